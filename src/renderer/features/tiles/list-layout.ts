/** How large the tile list's entries are. */
import type { Size } from '../../../core/points';
import type { LayoutName } from '../../../protocol/calls';
import { HEADING_HEIGHT } from '../../ui/virtual-rows';

/** Cards have the name under the picture, rows beside it, and the dense view has none. */
export type ListStyle = 'cards' | 'tall cards' | 'rows' | 'dense';

export const ENTRY_SIZES: Record<Exclude<ListStyle, 'dense'>, Size> = {
  cards: { width: 62, height: 83 },
  'tall cards': { width: 62, height: 95 },
  rows: { width: 190, height: 42 },
};

/** About how many letters a line of a card holds. */
const CARD_LINE = 11;
/** The dense view takes the largest entries of which this many are in sight. */
const DENSE_COUNT = 100;
const LARGEST_DENSE = 44;
/** Beside a level the list is all that shows of the tiles, so they must be told apart in it. */
export const LEAST_DENSE: Record<LayoutName, number> = { tiles: 18, level: 24 };

/** The one in which the names can be read. A few long ones do not change it. */
export function styleForNames(names: readonly string[]): ListStyle {
  const shareOver = (letters: number): number =>
    names.filter(({ length }) => length > letters).length / names.length;
  if (shareOver(1.7 * CARD_LINE) > 0.1) return 'rows';
  return shareOver(CARD_LINE) > 0.1 ? 'tall cards' : 'cards';
}

/** `groups` has the number of tiles in each. A lone group has no heading. */
export function denseSide(
  room: Size,
  groups: readonly number[],
  least = LEAST_DENSE.tiles,
): number {
  const heightAt = (side: number): number => {
    const columns = Math.max(1, Math.floor(room.width / side));
    let [height, left] = [0, DENSE_COUNT];
    for (const size of groups) {
      if (left <= 0) break;
      if (groups.length > 1) height += HEADING_HEIGHT;
      height += side * Math.ceil(Math.min(size, left) / columns);
      left -= size;
    }
    return height;
  };
  let side = LARGEST_DENSE;
  while (side > least && heightAt(side) > room.height) side--;
  return side;
}
