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

/** The pixels or cells from one corner to the other, both included. */
export function rectBetween(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function isInside(rect: Rect, { x, y }: Point): boolean {
  return contains(rect, { x: x - rect.x, y: y - rect.y });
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
