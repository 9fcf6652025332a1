/** Names the tiles of a Wang set for their labels, as in "Dirt edge N". */
import { shapeName } from '../../document/tiles/terrain-names';
import type { CellType } from '../../grid/cell-type';
import { listed, uniqueNamer } from '../../words';
import type { ImportedTile, WangSet } from './model';

/** Only for the tiles that go by their number. */
export function wangNames(
  cellType: CellType,
  tiles: readonly ImportedTile[],
  { type, colors, labels }: WangSet,
): Map<ImportedTile, string> {
  const isLabelled = (slot: number): boolean => type !== (slot % 2 ? 'edge' : 'corner');
  const slotsById = new Map(labels.map(({ tile, slots }) => [tile, slots]));
  /** In the order of the set, in which the ground mostly comes first. */
  const colorsOf = (slots: readonly number[]): number[] =>
    [...new Set(slots.filter((_, slot) => isLabelled(slot)))].sort((a, b) => a - b);
  const grounds = colors.map(() => new Set<number>());
  for (const [ground, top, third] of labels.map(({ slots }) => colorsOf(slots)))
    if (top !== undefined && third === undefined) grounds[top].add(ground);

  const nameOf = (slots: readonly number[]): string => {
    const all = colorsOf(slots);
    if (all.length !== 2) return listed(all.map((color) => colors[color].id));
    const [ground, top] = all;
    const { noun, bearing } = shapeName(
      cellType,
      slots.map((color) => color === top),
    );
    const over = grounds[top].size > 1 && ground > 0 && `on ${colors[ground].id}`;
    return [colors[top].id, noun, bearing, over].filter(Boolean).join(' ');
  };
  const unique = uniqueNamer(tiles.map(({ name }) => name));
  return new Map(
    tiles.flatMap((tile) => {
      const slots = slotsById.get(tile.id);
      const isNumbered = !tile.variant && tile.name === `tile ${tile.id}`;
      return slots && isNumbered ? [[tile, unique(nameOf(slots).replaceAll('@', '_'))]] : [];
    }),
  );
}
