import type { Point } from '../../../../core/points';

/** Points after `from` and up to `to`, at most `step` apart, so that a fast drag skips nothing. */
export function pointsAlong(from: Point, to: Point, step: number): Point[] {
  const count = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / step));
  return Array.from({ length: count }, (_, index) => ({
    x: from.x + ((to.x - from.x) * (index + 1)) / count,
    y: from.y + ((to.y - from.y) * (index + 1)) / count,
  }));
}
