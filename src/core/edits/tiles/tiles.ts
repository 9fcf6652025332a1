import { drawnArt, ownArtKey, withStoredArt } from '../../art/art';
import { TILE_DEFAULTS } from '../../document/defaults';
import type { Tile, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { footprintOn } from '../../document/tiles/footprint';
import { projectionOf } from '../../document/tiles/projection';
import { sharedTags } from '../../document/tiles/tile-filters';
import {
  canonicalOrientation,
  parseVariantName,
  variantOrientations,
} from '../../document/tiles/variants';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { clamp } from '../../numbers';
import { sameRaster } from '../../pixels/raster';
import {
  checkLimits,
  checkNewId,
  freeId,
  inserted,
  updateLayers,
  updateTile,
  updateTiles,
} from '../update';
import { renamer, rewriteNames, rewritePresets, rewriteStamps } from './references';

/** A tile with the first socket all round, so that it has a place in the map from the start. */
export function addTile(tileset: Tileset, id: string, afterId?: string): Tileset {
  const edges = cellTypeOf(tileset).bySide(() => [tileset.sockets.at(0)?.id ?? null]);
  return insertTile(tileset, { id, ...TILE_DEFAULTS, edges }, afterId);
}

/** The copy gets the original's exceptions and subsets, so that it stands wherever the original does. */
export function duplicateTile(tileset: Tileset, original: Tile, id: string): Tileset {
  const toCopy = renamer(original.id, id);
  const both = (name: string): string[] => [...new Set([name, toCopy(name)])];
  const copiedRules = tileset.rules.flatMap((rule) =>
    both(rule.from)
      .flatMap((from) => both(rule.to).map((to) => ({ ...rule, from, to })))
      .slice(1),
  );
  const rules = [...tileset.rules, ...copiedRules];
  const subsets = tileset.subsets?.map((subset) =>
    subset.tiles.includes(original.id) ? { ...subset, tiles: subset.tiles.flatMap(both) } : subset,
  );
  return insertTile(
    patch(tileset, { rules, subsets }),
    patch(original, { id, sheetCell: undefined }),
    original.id,
  );
}

export function renameTile(tileset: Tileset, id: string, newId: string): Tileset {
  if (newId === id) return tileset;
  checkTileId(tileset, newId);
  const renamed = updateTile(tileset, id, (tile) => ({ ...tile, id: newId }));
  return checkLimits(rewriteNames(renamed, renamer(id, newId)));
}

export function deleteTile(tileset: Tileset, id: string): Tileset {
  return deleteTiles(tileset, [id]);
}

/** Their rules, presets and counts go with them, and they leave holes in kept maps, examples and stamps. */
export function deleteTiles(tileset: Tileset, ids: Iterable<string>): Tileset {
  const gone = new Set(ids);
  const tiles = revise(tileset.tiles, (tile) => (gone.has(tile.id) ? undefined : tile));
  return rewriteNames(patch(tileset, { tiles }), (name) =>
    gone.has(parseVariantName(name).tileId) ? undefined : name,
  );
}

export function moveTile(tileset: Tileset, id: string, toIndex: number): Tileset {
  const { tiles } = tileset;
  const from = tiles.findIndex((tile) => tile.id === id);
  const to = clamp(toIndex, 0, tiles.length - 1);
  if (from < 0 || from === to) return tileset;
  return { ...tileset, tiles: tiles.toSpliced(from, 1).toSpliced(to, 0, tiles[from]) };
}

export function setSheetColumns(tileset: Tileset, sheetColumns?: number): Tileset {
  return patch(tileset, { sheetColumns });
}

/** The sheet then shows the tiles in the order of the list, without gaps. */
export function packSheet(tileset: Tileset): Tileset {
  const tiles = revise(tileset.tiles, (tile) => patch(tile, { sheetCell: undefined }));
  return patch(tileset, { tiles });
}

export function setWeight(tileset: Tileset, id: string, weight: number): Tileset {
  return setWeights(tileset, [id], weight);
}

export function setWeights(tileset: Tileset, ids: Iterable<string>, weight: number): Tileset {
  return updateTiles(tileset, ids, (tile) => patch(tile, { weight }));
}

export function setGroups(
  tileset: Tileset,
  ids: Iterable<string>,
  groupOf: (tile: Tile) => string | undefined,
): Tileset {
  return updateTiles(tileset, ids, (tile) => patch(tile, { group: groupOf(tile) }));
}

export function setTags(tileset: Tileset, id: string, tags: readonly string[]): Tileset {
  return setSharedTags(tileset, [id], tags);
}

/** Replaces the tags that all of the tiles have. Each keeps those that only some have. */
export function setSharedTags(
  tileset: Tileset,
  ids: Iterable<string>,
  tags: readonly string[],
): Tileset {
  const chosen = new Set(ids);
  const shared = sharedTags(tileset.tiles.filter(({ id }) => chosen.has(id)));
  return updateTiles(tileset, chosen, (tile) => {
    const own = (tile.tags ?? []).filter((tag) => !shared.includes(tag));
    const distinct = [...new Set([...tags, ...own])].filter((tag) => tag !== '');
    return JSON.stringify(distinct) === JSON.stringify(tile.tags ?? [])
      ? tile
      : { ...tile, tags: distinct.length > 0 ? distinct : undefined };
  });
}

type ShapeChanges = Partial<Pick<Tile, 'symmetry' | 'orientations'>>;

/** A preset or a stamp whose variant no longer exists takes the tile in any orientation instead. */
export function reshapeTiles(
  tileset: Tileset,
  ids: Iterable<string>,
  changes: ShapeChanges,
): Tileset {
  const shapes = new Map<string, Tile>();
  const reshaped = updateTiles(tileset, ids, (tile) => {
    const shape = withSameArt(tileset, tile, patch(tile, changes));
    if (!projectionOf(tileset).canTake(shape.orientations))
      throw new InputError('Only square tiles can take quarter turns.');
    checkFootprint(tileset, shape);
    shapes.set(tile.id, shape);
    return shape;
  });
  const surviving = (name: string): string => {
    const { tileId, orientation } = parseVariantName(name);
    const shape = shapes.get(tileId);
    if (!shape || orientation === undefined) return name;
    return canonicalOrientation(cellTypeOf(tileset), shape, orientation) === undefined
      ? tileId
      : name;
  };
  // A big tile's cells would each become the whole tile, so those are left out when it is placed.
  const restamped = rewriteStamps(reshaped, (name) =>
    parseVariantName(name).offset ? name : surviving(name),
  );
  return checkLimits(updateLayers(restamped, (map) => rewritePresets(map, surviving)));
}

/**
 * Variants that a symmetry merges share their separate art. The one that remains gets a copy of its
 * art, so that it looks the same. The other's art is kept unused, and lowering the symmetry again
 * drops the copy.
 */
function withSameArt(tileset: Tileset, old: Tile, tile: Tile): Tile {
  const cellType = cellTypeOf(tileset);
  if (!old.images || old.symmetry === tile.symmetry) return tile;
  const without = (from: Tile, key: number): Tile => ({
    ...from,
    images: Object.fromEntries(Object.entries(from.images!).filter(([it]) => it !== String(key))),
  });
  const looksAlike = (a: Tile, b: Tile, orientation: Orientation): boolean => {
    const [one, other] = [drawnArt(tileset, a, orientation), drawnArt(tileset, b, orientation)];
    return !!one && !!other && sameRaster(one, other);
  };
  let result = tile;
  for (const orientation of variantOrientations(cellType, { ...tile, orientations: 'all' })) {
    const art = drawnArt(tileset, old, orientation);
    if (
      !art ||
      canonicalOrientation(cellType, { ...old, orientations: 'all' }, orientation) !== orientation
    )
      continue;
    const hidOtherArt =
      old.images[orientation] &&
      ownArtKey(tileset, without(old, orientation), orientation) !== undefined;
    const bare = without(result, orientation);
    if (hidOtherArt && looksAlike(old, bare, orientation)) result = bare;
    else if (!looksAlike(old, result, orientation))
      result = withStoredArt(result, orientation, art);
  }
  return result;
}

export function checkFootprint(tileset: Tileset, tile: Tile): Tile {
  const fault = footprintOn(tileset, tile).faultWith(tile.symmetry);
  if (fault) throw new InputError(`“${tile.id}” cannot be like that: ${fault}.`);
  return tile;
}

function insertTile(tileset: Tileset, tile: Tile, afterId?: string): Tileset {
  checkTileId(tileset, tile.id);
  return checkLimits({ ...tileset, tiles: inserted(tileset.tiles, tile, afterId) });
}

export function checkTileId({ tiles }: Tileset, id: string): void {
  if (id.includes('@')) throw new InputError('A tile’s name cannot contain “@”.');
  checkNewId(tiles, id, 'tile');
}

/** Puts tiles last, each under the nearest id to its own that is legal and free. */
export function appendTiles(tileset: Tileset, added: readonly Tile[]): Tileset {
  if (added.length === 0) return tileset;
  checkLimits({ ...tileset, tiles: [...tileset.tiles, ...added] });
  const tiles = [...tileset.tiles];
  const taken = new Set(tiles.map(({ id }) => id));
  for (const tile of added) {
    const wanted = tile.id.replaceAll('@', '_') || 'tile';
    const id = taken.has(wanted) ? freeId(wanted, tiles) : wanted;
    taken.add(id);
    tiles.push({ ...tile, id });
  }
  return { ...tileset, tiles };
}
