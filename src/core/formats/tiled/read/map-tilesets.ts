/** Reads the tilesets that a map's cells and objects use. */
import { InputError, within } from '../../../errors';
import type { CellType } from '../../../grid/cell-type';
import { LIMITS } from '../../../limits';
import { laidOn } from '../../import/convert';
import { fromGid, hasTiles, NO_TILE } from '../../import/model';
import type { ImportedTileset, MapTileset } from '../../import/model';
import { PixelBudget } from '../../import/sizes';
import type { ListedLayer } from './layers';
import type { NamedTileset, References, TilesetEntry } from './references';
import { lossesOf, tilesetOf } from './tileset';

const NO_TILES: ImportedTileset = {
  name: '',
  tiles: [],
  orientations: 'fixed',
  wangSets: [],
  warnings: [],
};

/** Only art that a visible cell shows must be readable, and none is read that the map does not use. */
export function readTilesets(
  references: References,
  cells: ReadonlyMap<ListedLayer, Uint32Array>,
  cellType: CellType,
): MapTileset[] {
  const visible = [...cells].flatMap(([{ isShown }, gids]) => (isShown ? [gids] : []));
  const used = idsIn([...cells.values()]);
  const shown = visible.some(hasTiles) ? idsIn(visible) : used;
  const [needed, wanted] = [shown, used].map(
    (ids) => new Set([...ids].map((id) => references.entryOf(id))),
  );
  const budget = new PixelBudget();
  const known = new Map<NamedTileset, ImportedTileset>();

  const read = (entry: TilesetEntry): MapTileset => {
    const source = references.sourceOfTileset(entry);
    try {
      const named = references.tileset(entry);
      const isNeeded = (id: number): boolean => needed.has(entry) && shown.has(entry.firstgid + id);
      const earlier = known.get(named);
      const tileset =
        earlier ?? within(named.place, () => tilesetOf(named.data, named.file, budget, isNeeded));
      if (earlier) budget.count(earlier.tiles.length);
      known.set(named, tileset);
      const losses = references.isReferable(entry) ? [] : lossesOf(named.data, cellType);
      return {
        ...laidOn(cellType, { ...tileset, warnings: [...tileset.warnings, ...losses] }),
        source,
      };
    } catch (error) {
      if (needed.has(entry) || !(error instanceof InputError)) throw error;
      return { ...NO_TILES, source, fault: error.message };
    }
  };
  const numbered = references.entries.map((entry): MapTileset => ({
    ...(wanted.has(entry) ? read(entry) : NO_TILES),
    firstGid: entry.firstgid,
  }));
  const others = [...references.ofObjects].filter(
    ([id]) => !numbered.some((it) => it.source === id),
  );
  return [...numbered, ...others.map(([, entry]) => read(entry))];
}

/** Global ids without their flips. */
function idsIn(layers: readonly Uint32Array[]): Set<number> {
  const ids = new Set<number>();
  for (const gids of layers) {
    gids.forEach((gid, cell) => {
      // More than this are refused when the cells are looked up.
      if (gid === NO_TILE || gid === gids[cell - 1] || ids.size > LIMITS.tiledTiles) return;
      ids.add(fromGid(gid).id);
    });
  }
  return ids;
}
