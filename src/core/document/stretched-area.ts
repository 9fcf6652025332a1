import { planSizeOf } from '../grid/grids';
import type { StackedSize } from '../grid/levels';
import { areaOf, flagsOf } from './areas';
import type { Area } from './model';

/**
 * An area on a map of another size, as in nine-slice scaling: columns and rows come and go in the
 * middle, and levels at the top.
 */
export function stretchedArea(area: Area, from: StackedSize, to: StackedSize): Area {
  const [was, is] = [planSizeOf(from), planSizeOf(to)];
  const [old, flags] = [flagsOf(from, area), new Uint8Array(to.width * to.height)];
  for (let y = 0; y < to.height; y++) {
    const level = Math.min(Math.floor(y / is.height), (from.levels ?? 1) - 1);
    const row = level * was.height + sourceOf(y % is.height, was.height, is.height);
    for (let x = 0; x < is.width; x++)
      flags[y * is.width + x] = old[row * was.width + sourceOf(x, was.width, is.width)];
  }
  return areaOf(to, flags);
}

/** The old line that lies as far from the same end, or else the middle one. */
function sourceOf(at: number, was: number, is: number): number {
  const middle = Math.floor((was - 1) / 2);
  return 2 * at < is ? Math.min(at, middle) : was - 1 - Math.min(is - 1 - at, middle);
}
