import { clamp } from './numbers';

/** `x` grows east and `y` south. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const ORIGIN: Point = { x: 0, y: 0 };

/** The pixels or cells from one corner to the other, both included. */
export function rectBetween(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function isInside(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/** The nearest pixel or cell that a grid has. */
export function clamped({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** The pixel or cell that a point comes to, in a grid whose opposite edges join. */
export function wrapped({ width, height }: Size, { x, y }: Point): Point {
  return { x: ((x % width) + width) % width, y: ((y % height) + height) % height };
}

export function contains({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function sameRect(a: Rect, b: Rect): boolean {
  return samePoint(a, b) && sameSize(a, b);
}

/** Cells and pixels are numbered by rows. */
export function indexAt({ width }: Size, { x, y }: Point): number {
  return x + y * width;
}

export function pointAt({ width }: Size, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

/** The grid points from `from` to `to`, both included, without gaps. */
export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (steps === 0) return [to];
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * step) / steps),
    y: from.y + Math.round(((to.y - from.y) * step) / steps),
  }));
}

/** The cells that hold some of a rectangle, in a grid whose cells are `scale` times as wide. */
export function coarsened(rect: Rect, scale: number): Rect {
  const [x, y] = [Math.floor(rect.x / scale), Math.floor(rect.y / scale)];
  return {
    x,
    y,
    width: Math.ceil((rect.x + rect.width) / scale) - x,
    height: Math.ceil((rect.y + rect.height) / scale) - y,
  };
}

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Nothing if they do not overlap. */
/** Of rectangles that are not empty. It is far quicker than `intersection`. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function intersection(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Copies what two rectangles of one grid have in common. A cell is `stride` numbers. */
export function blit(
  from: Rect,
  source: Int16Array | Int32Array,
  to: Rect,
  target: Int16Array | Int32Array,
  stride: number = 1,
): void {
  const common = intersection(from, to);
  if (!common) return;
  for (let y = common.y; y < common.y + common.height; y++) {
    const first = stride * (common.x - from.x + (y - from.y) * from.width);
    target.set(
      source.subarray(first, first + stride * common.width),
      stride * (common.x - to.x + (y - to.y) * to.width),
    );
  }
}
