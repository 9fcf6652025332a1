/** An orthographic camera. Its x runs right and its y down, and depth away from it, all in pixels. */
import type { Vector } from '../models/model';
import { cross, dot, vectorFrom } from '../models/space';
import type { Box3 } from '../models/space';
import { ORIGIN } from '../points';
import type { Point } from '../points';

/** Where something is seen or lit from, in degrees. */
export interface Bearing {
  /** Clockwise from north, as on a compass. */
  readonly azimuth: number;
  /** Above the horizon. */
  readonly elevation: number;
}

/** With north at the top. */
export const FROM_ABOVE: Bearing = { azimuth: 180, elevation: 90 };

export function towards({ azimuth, elevation }: Bearing): Vector {
  const [round, up] = [azimuth, elevation].map((it) => (it * Math.PI) / 180);
  return [Math.sin(round) * Math.cos(up), Math.sin(up), -Math.cos(round) * Math.cos(up)];
}

export class Camera {
  /** Right, down and ahead, each of length 1. */
  readonly axes: readonly Vector[];

  /** `scale` is the pixels in one unit, and `corner` where the picture begins. */
  constructor(
    readonly bearing: Bearing,
    readonly scale: number = 1,
    readonly corner: Point = ORIGIN,
  ) {
    const back = towards(bearing);
    const ahead = vectorFrom((axis) => -back[axis]);
    const right = towards({ azimuth: bearing.azimuth - 90, elevation: 0 });
    this.axes = [right, cross(ahead, right), ahead];
  }

  /** The same picture with more pixels, from another corner among them. */
  zoomed(factor: number, from: Point = ORIGIN): Camera {
    const { x, y } = this.corner;
    const corner = { x: x * factor + from.x, y: y * factor + from.y };
    return new Camera(this.bearing, this.scale * factor, corner);
  }

  /** A direction, in the camera's axes. */
  turn(direction: Vector): Vector {
    return vectorFrom((axis) => dot(this.axes[axis], direction));
  }

  project(point: Vector): Vector {
    const [x, y, depth] = this.turn(point);
    const { scale, corner } = this;
    return [x * scale - corner.x, y * scale - corner.y, depth * scale];
  }

  /** The reverse of `project`. */
  unproject([x, y, depth]: Vector): Vector {
    const { axes, scale, corner } = this;
    const seen: Vector = [x + corner.x, y + corner.y, depth];
    return vectorFrom((axis) => dot(seen, [axes[0][axis], axes[1][axis], axes[2][axis]]) / scale);
  }

  /** The box round all that a box covers. */
  projectBox({ min, max }: Box3): Box3 {
    const { axes, scale, corner } = this;
    const low: [number, number, number] = [-corner.x, -corner.y, 0];
    const high: [number, number, number] = [-corner.x, -corner.y, 0];
    for (let seen = 0; seen < 3; seen++) {
      for (let axis = 0; axis < 3; axis++) {
        const step = scale * axes[seen][axis];
        low[seen] += step * (step > 0 ? min : max)[axis];
        high[seen] += step * (step > 0 ? max : min)[axis];
      }
    }
    return { min: low, max: high };
  }
}
