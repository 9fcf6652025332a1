/** Convex polygons on a raster. Of two that share a side, just one has each pixel along it. */
import type { Point, Size } from '../points';
import { over } from './color';
import type { Color } from './color';
import type { Raster } from './raster';

/** By rows: the pixels whose centres are in the polygon, from one column up to another. */
export function forSpans(
  { width, height }: Size,
  corners: readonly Point[],
  visit: (y: number, from: number, to: number) => void,
): void {
  // Each side runs downwards, so that its two polygons round it alike.
  const sides = corners.map((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const [top, bottom] = from.y < to.y ? [from, to] : [to, from];
    return { top, end: bottom.y, slope: (bottom.x - top.x) / (bottom.y - top.y) };
  });
  const first = Math.max(0, Math.ceil(Math.min(...corners.map(({ y }) => y)) - 0.5));
  const end = Math.min(height, Math.ceil(Math.max(...corners.map(({ y }) => y)) - 0.5));
  for (let y = first; y < end; y++) {
    let left = Infinity;
    let right = -Infinity;
    for (const { top, end, slope } of sides) {
      if (y + 0.5 < top.y || y + 0.5 >= end) continue;
      const x = top.x + slope * (y + 0.5 - top.y);
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    visit(y, Math.max(0, Math.ceil(left - 0.5)), Math.min(width, Math.ceil(right - 0.5)));
  }
}

export function fillConvex(target: Raster, corners: readonly Point[], color: Color): void {
  const { width, pixels } = target;
  forSpans(target, corners, (y, from, to) => {
    for (let at = from + y * width; at < to + y * width; at++) pixels[at] = over(color, pixels[at]);
  });
}
