/** Points a camera so that some boxes fill its picture. */
import { boxRound } from '../models/space';
import type { Box3 } from '../models/space';
import type { Size } from '../points';
import { Camera } from './camera';
import type { Bearing } from './camera';

export interface Framing {
  readonly camera: Camera;
  readonly size: Size;
}

/** Round what is shown, as a share of the picture's shorter side. */
const MARGIN = 0.02;

/** In the middle of a picture of that size. There must be a box. */
export function fittedShot(boxes: readonly Box3[], bearing: Bearing, size: Size): Framing {
  const { min, max } = extentOf(boxes, bearing);
  const margin = MARGIN * Math.min(size.width, size.height);
  const scale = Math.min(
    (size.width - 2 * margin) / (max[0] - min[0]),
    (size.height - 2 * margin) / (max[1] - min[1]),
  );
  const corner = {
    x: ((min[0] + max[0]) * scale - size.width) / 2,
    y: ((min[1] + max[1]) * scale - size.height) / 2,
  };
  return { camera: new Camera(bearing, scale, corner), size };
}

/** The same in the largest picture within `room` that has their shape. */
export function croppedShot(boxes: readonly Box3[], bearing: Bearing, room: Size): Framing {
  const { min, max } = extentOf(boxes, bearing);
  const [across, down] = [max[0] - min[0], max[1] - min[1]];
  const scale = Math.min(room.width / across, room.height / down);
  const [width, height] = [across, down].map((it) => Math.max(1, Math.round(it * scale)));
  return fittedShot(boxes, bearing, { width, height });
}

function extentOf(boxes: readonly Box3[], bearing: Bearing): Box3 {
  const camera = new Camera(bearing);
  return boxRound(boxes.map((it) => camera.projectBox(it)));
}
