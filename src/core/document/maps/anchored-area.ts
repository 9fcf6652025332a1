import { planSizeOf } from '../../grid/grids';
import type { StackedSize } from '../../grid/levels';
import { areaOf, clipped, flagsOf } from '../areas';
import type { Area, ZoneAnchor } from '../model';

/** For a column, row or level of the new size: the old one that it copies. */
type Source = (at: number, was: number, is: number) => number;

const SOURCES: Record<ZoneAnchor, Source> = {
  // As in nine-slice scaling: lines come and go in the middle.
  edges(at, was, is) {
    const middle = Math.floor((was - 1) / 2);
    return 2 * at < is ? Math.min(at, middle) : was - 1 - Math.min(is - 1 - at, middle);
  },
  // Both halves are treated alike, so that a symmetric area stays so at an odd size.
  middle(at, was, is) {
    const away = Math.floor(Math.abs(2 * at + 1 - is) / 2);
    const inset = Math.max(0, Math.floor((was - 1) / 2) - away);
    return 2 * at < is ? inset : was - 1 - inset;
  },
};

/** New levels copy the top one. Levels go from the middle, so that roofs still have room. */
const sourceLevel: Source = (at, was, is) =>
  is < was ? SOURCES.edges(at, was, is) : Math.min(at, was - 1);

/** An area on a map of another size. That of an endless map may reach past `from`. */
export function anchoredArea(
  area: Area,
  anchor: ZoneAnchor,
  from: StackedSize,
  to: StackedSize,
): Area {
  const [was, is, sourceOf] = [planSizeOf(from), planSizeOf(to), SOURCES[anchor]];
  const [old, flags] = [flagsOf(from, clipped(area, from)), new Uint8Array(to.width * to.height)];
  for (let y = 0; y < to.height; y++) {
    const level = sourceLevel(Math.floor(y / is.height), from.levels ?? 1, to.levels ?? 1);
    const row = level * was.height + sourceOf(y % is.height, was.height, is.height);
    for (let x = 0; x < is.width; x++)
      flags[y * is.width + x] = old[row * was.width + sourceOf(x, was.width, is.width)];
  }
  return areaOf(to, flags);
}
