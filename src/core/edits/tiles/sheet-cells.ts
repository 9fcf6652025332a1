/** Where the tiles lie on the editor's sheet. Places are in cells. */
import { mapById } from '../../collections';
import { boundsOf, shifted, whole } from '../../document/areas';
import type { SheetLink, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { coveredCells, footprintOf } from '../../document/tiles/footprint';
import { parseVariantName } from '../../document/tiles/variants';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { samePoint } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { placeOf } from '../../words';

export interface SheetArrangement extends Size {
  /** By the tile's index. */
  readonly places: readonly Rect[];
  /** The index of the tile that covers a cell, by `placeOf`. */
  readonly occupants: ReadonlyMap<string, number>;
}

type Sheeted = Pick<Tileset<unknown>, 'grid' | 'tiles' | 'sheetColumns'>;

const known = new WeakMap<Sheeted['tiles'], SheetArrangement & Pick<Sheeted, 'sheetColumns'>>();

/** A tile lies at its `sheetCell`. Those without one, or whose cell is taken, fill the rows below. */
export function arrangeSheet({ grid, tiles, sheetColumns }: Sheeted): SheetArrangement {
  const earlier = known.get(tiles);
  if (earlier && earlier.sheetColumns === sheetColumns) return earlier;
  const places: Rect[] = [];
  const occupants = new Map<string, number>();
  // Only a square tile's holes are cells of the sheet, in which other tiles can lie.
  const { fillsBox } = cellTypeOf({ grid });
  const shapes = tiles.map((tile) => coveredCells(fillsBox ? tile : { size: tile.size }));
  const claim = (index: number, { x, y }: Point): boolean => {
    const keys = shifted(shapes[index], { x, y }).map(placeOf);
    if (keys.some((key) => occupants.has(key))) return false;
    for (const key of keys) occupants.set(key, index);
    const { width, height } = footprintOf(tiles[index]);
    places[index] = { x, y, width, height };
    return true;
  };
  const extent = (): Rect => boundsOf([whole({ width: 0, height: 0 }), ...Object.values(places)]);

  const loose = [...tiles.keys()].filter((index) => {
    const { sheetCell } = tiles[index];
    return !sheetCell || !claim(index, sheetCell);
  });
  const fixed = extent();
  const width = Math.max(
    sheetColumns ?? Math.ceil(Math.sqrt(sumOf(shapes.map(({ length }) => length)))),
    fixed.width,
    1,
    ...tiles.map((tile) => footprintOf(tile).width),
  );
  let next = fixed.height * width;
  for (const index of loose) {
    const fitsAt = (place: Point): boolean =>
      place.x + footprintOf(tiles[index]).width <= width && claim(index, place);
    while (!fitsAt({ x: next % width, y: Math.floor(next / width) })) next++;
  }
  const arrangement = {
    width,
    height: Math.max(1, extent().height),
    places,
    occupants,
    sheetColumns,
  };
  known.set(tiles, arrangement);
  return arrangement;
}

/** Gives each tile the cell where it lies now, so that it stays there when others come and go. */
export function withSheetCells(tileset: Tileset): Tileset {
  const { places } = arrangeSheet(tileset);
  const tiles = revise(tileset.tiles, (tile, index) => {
    const { x, y } = places[index];
    const isThere = tile.sheetCell && samePoint(tile.sheetCell, { x, y });
    return isThere || y > LIMITS.sheetCells ? tile : { ...tile, sheetCell: { x, y } };
  });
  return patch(tileset, { tiles });
}

/** How many rows down the editor's sheet a linked sheet begins, as most of its tiles have it. */
export function firstRowOfLink({ tiles }: Tileset, { cells }: SheetLink): number | undefined {
  const byId = mapById(tiles);
  const votes = new Map<number, number>();
  for (const { x, y, variant = '' } of cells) {
    const { tileId, offset = { x: 0, y: 0 } } = parseVariantName(variant);
    const place = byId.get(tileId)?.sheetCell;
    if (!place || place.x + offset.x !== x) continue;
    const row = place.y + offset.y - y;
    if (row >= 0) votes.set(row, (votes.get(row) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/** The ids of the tiles that take their art from the sheet. */
export function linkedTiles({ cells }: SheetLink): Set<string> {
  return new Set(cells.flatMap(({ variant }) => (variant ? parseVariantName(variant).tileId : [])));
}
