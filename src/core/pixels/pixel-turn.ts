/** A turn or a mirror, as it moves the points of one picture to those of another. */
import type { Orientation } from '../grid/cell-type';
import { isQuarterTurn, SQUARE } from '../grid/square/square-cell';
import type { Point, Size } from '../points';

/** Less than any real difference, and more than the error of the sines. */
const PRECISION = 2 ** -20;

export class PixelTurn {
  /** Whether each pixel becomes just one pixel, so that the turn can be undone. */
  readonly isExact: boolean;
  /** Whether up stays up, which art that stands on the ground needs. */
  readonly isUpright: boolean;
  private readonly origin: Point;
  private readonly across: Point;
  private readonly down: Point;

  /** `move` must keep straight lines straight. */
  constructor(move: (point: Point) => Point) {
    const origin = (this.origin = move({ x: 0, y: 0 }));
    const step = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
    const [across, down] = [step(move({ x: 1, y: 0 })), step(move({ x: 0, y: 1 }))];
    [this.across, this.down] = [across, down];
    const [a, b, c, d] = [across.x, across.y, down.x, down.y].map(tidy);
    this.isExact = [a, b, c, d, tidy(origin.x), tidy(origin.y)].every(Number.isInteger);
    this.isUpright = c === 0 && d === 1;
  }

  /** Of a whole picture, as on squares. */
  static ofPicture({ width, height }: Size, orientation: Orientation): PixelTurn {
    const to = isQuarterTurn(orientation) ? { x: height, y: width } : { x: width, y: height };
    return new PixelTurn((point) => {
      const { x, y } = SQUARE.orientPoint({ x: point.x / width, y: point.y / height }, orientation);
      return { x: x * to.x, y: y * to.y };
    });
  }

  /** Where the middle of a pixel ends up. */
  forth(pixel: Point): Point {
    const { origin, across, down } = this;
    const [x, y] = [pixel.x + 0.5, pixel.y + 0.5];
    return {
      x: tidy(origin.x + x * across.x + y * down.x),
      y: tidy(origin.y + x * across.y + y * down.y),
    };
  }

  /** Where the middle of a pixel has come from. */
  back(pixel: Point): Point {
    const { origin, across, down } = this;
    const [x, y] = [pixel.x + 0.5 - origin.x, pixel.y + 0.5 - origin.y];
    const area = across.x * down.y - across.y * down.x;
    return {
      x: tidy((x * down.y - y * down.x) / area),
      y: tidy((y * across.x - x * across.y) / area),
    };
  }
}

function tidy(length: number): number {
  return Math.round(length / PRECISION) * PRECISION;
}

/** The pixel that a point is in. */
export function pixelOf({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Of the pixel under a point and the eight round it, the nearest that passes a test. */
export function nearestPixel(point: Point, test: (pixel: Point) => boolean): Point | undefined {
  const under = pixelOf(point);
  if (test(under)) return under;
  let nearest: Point | undefined;
  let least = Infinity;
  for (let y = under.y - 1; y <= under.y + 1; y++) {
    for (let x = under.x - 1; x <= under.x + 1; x++) {
      const distance = (x + 0.5 - point.x) ** 2 + (y + 0.5 - point.y) ** 2;
      if (distance < least && test({ x, y })) [nearest, least] = [{ x, y }, distance];
    }
  }
  return nearest;
}
