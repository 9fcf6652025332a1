/** The pixels that make up a shape. */
import { line } from '../points';
import type { Point, Rect } from '../points';

/** Drops each pixel that only turns the corner between two others, so that a line stays one thick. */
export function pixelPerfect(path: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of path) {
    const [before, corner] = [kept.at(-2), kept.at(-1)];
    const isDiagonal =
      before && Math.abs(point.x - before.x) === 1 && Math.abs(point.y - before.y) === 1;
    if (isDiagonal && corner && stepsBetween(before, corner) + stepsBetween(corner, point) === 2)
      kept.pop();
    kept.push(point);
  }
  return kept;
}

/** The nearest end that gives a line of even steps: level, upright, or at 1:2, 1:1 or 2:1. */
export function evenLineEnd(from: Point, to: Point): Point {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [long, short] = [Math.max(across, down), Math.min(across, down)];
  const half = Math.floor(long / 2);
  const [run, rise] =
    short < long / 4 ? [long, 0] : short < (3 * long) / 4 ? [2 * half + 1, half] : [long, long];
  const [x, y] = across >= down ? [run, rise] : [rise, run];
  return { x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) };
}

export function squareCorner(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

/** A straight line whose runs of pixels are as equal as they can be, the first and last included. */
export function evenLine(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const count = Math.max(Math.abs(dx), Math.abs(dy)) + 1;
  const offset = (step: number, span: number): number =>
    Math.sign(span) * Math.floor(((step + 0.5) * (Math.abs(span) + 1)) / count);
  return Array.from({ length: count }, (_, step) => ({
    x: from.x + offset(step, dx),
    y: from.y + offset(step, dy),
  }));
}

export function rectangle(rect: Rect, isFilled: boolean): Point[] {
  return symmetricShape(rect, isFilled, () => 0);
}

export function ellipse(rect: Rect, isFilled: boolean): Point[] {
  const { width, height } = rect;
  const mostInset = (width - 1) >> 1;
  return symmetricShape(rect, isFilled, (row) => {
    if (Math.abs(2 * row + 1 - height) <= 1) return 0;
    // A little inside the true curve, or small circles would be squares.
    const up = (2 * row + 1 - height) / (height - 0.3);
    const half = ((width - 0.3) / 2) * Math.sqrt(1 - up * up);
    return Math.min(mostInset, Math.max(0, Math.ceil(width / 2 - half - 0.5)));
  });
}

/** A round brush, as offsets from the pixel under the pointer. */
export function brushTip(size: number): Point[] {
  const corner = -((size - 1) >> 1);
  return ellipse({ x: corner, y: corner, width: size, height: size }, true);
}

/** Each row is a run of pixels, set in from both ends by `insetOf`. */
function symmetricShape(
  { x, y, width, height }: Rect,
  isFilled: boolean,
  insetOf: (row: number) => number,
): Point[] {
  const inset = (row: number): number => (row < 0 || row >= height ? width : insetOf(row));
  return Array.from({ length: height }, (_, row) => {
    const first = inset(row);
    const hollow = isFilled ? width : Math.max(first + 1, inset(row - 1), inset(row + 1));
    const run = (from: number, to: number): Point[] =>
      line({ x: x + from, y: y + row }, { x: x + to, y: y + row });
    if (2 * hollow >= width) return run(first, width - 1 - first);
    return [...run(first, hollow - 1), ...run(width - hollow, width - 1 - first)];
  }).flat();
}

function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
