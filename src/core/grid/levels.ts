/** A place counts rows through all the levels. People, games and arithmetic take `z` apart. */
import type { Point, Rect, Size } from '../points';
import type { Tiling } from './grid';

/** Its `height` counts the rows of all levels. */
export type StackedSize = Size & Pick<Tiling, 'levels'>;

/** Its `y` is a row of one level. Without a `z`, that is the lowest. */
export interface LevelPlace extends Point {
  readonly z?: number;
}

/** It lies in no map. */
export const NOWHERE: Point = { x: -1, y: -1 };

/** It has a `z` only if there are several levels. */
export function unfolded({ height, levels = 1 }: StackedSize, { x, y }: Point): LevelPlace {
  if (levels === 1) return { x, y };
  const rows = height / levels;
  const z = Math.floor(y / rows);
  return { x, y: y - z * rows, z };
}

/** What lies outside stays outside, and does not come round to another level. */
export function folded({ height, levels = 1 }: StackedSize, { x, y, z = 0 }: LevelPlace): Point {
  if (levels === 1 && z === 0) return { x, y };
  const rows = height / levels;
  return y >= 0 && y < rows && z >= 0 && z < levels ? { x, y: y + z * rows } : NOWHERE;
}

/** What a rectangle has on each level that it reaches, in that level's own `rows`. */
export function splitByLevel(places: Rect, rows: number): { level: number; part: Rect }[] {
  const bottom = places.y + places.height;
  const parts = [];
  for (let level = Math.floor(places.y / rows); level * rows < bottom; level++) {
    const y = Math.max(0, places.y - level * rows);
    const height = Math.min(rows, bottom - level * rows) - y;
    parts.push({ level, part: { ...places, y, height } });
  }
  return parts;
}

export function sameStackedSize(a: StackedSize, b: StackedSize): boolean {
  return a.width === b.width && a.height === b.height && (a.levels ?? 1) === (b.levels ?? 1);
}

/** Whether the one is at least as large as the other, each way. */
export function holdsSize(outer: StackedSize, inner: StackedSize): boolean {
  const [levels, needed] = [outer.levels ?? 1, inner.levels ?? 1];
  return (
    inner.width <= outer.width && inner.height / needed <= outer.height / levels && needed <= levels
  );
}

/** "2×3", or "2×3×4" with levels. */
export function nameStackedSize({ width, height, levels = 1 }: StackedSize): string {
  return levels === 1 ? `${width}×${height}` : `${width}×${height / levels}×${levels}`;
}
