/**
 * Edits are pure functions from one document to the next. One that changes nothing returns the
 * very same document, which is how the editor knows that there is nothing to undo or save.
 */
import { requireEndless } from '../constraints/edge-demands';
import { requireFit } from '../document/grid-demands';
import { reviseLayers } from '../document/layers';
import { exceededLimit } from '../document/limits';
import { revisePiece } from '../document/maps/pieces';
import type { LayerRef, MapLayer, MapSpec, Tile, Tileset } from '../document/model';
import { patch, revise, reviseOne } from '../document/patch';
import { InputError } from '../errors';

/** An edit that may cost something. Each note is a sentence for the author. */
export interface NotedEdit {
  readonly tileset: Tileset;
  readonly notes: readonly string[];
}

interface Named {
  readonly id: string;
}

export function updateTile(tileset: Tileset, id: string, change: (tile: Tile) => Tile): Tileset {
  return patch(tileset, { tiles: reviseOne(tileset.tiles, id, change) });
}

export function updateTiles(
  tileset: Tileset,
  ids: Iterable<string>,
  change: (tile: Tile) => Tile,
): Tileset {
  const chosen = new Set(ids);
  const tiles = revise(tileset.tiles, (tile) => (chosen.has(tile.id) ? change(tile) : tile));
  return patch(tileset, { tiles });
}

export function updateMap(
  tileset: Tileset,
  id: string,
  change: (map: MapSpec) => MapSpec,
): Tileset {
  const maps = reviseOne(tileset.maps, id, (map) => {
    const after = change(map);
    return after === map ? map : requireFit(after, tileset);
  });
  return patch(tileset, { maps });
}

export function updateLayer(
  tileset: Tileset,
  { id, layerId, piece }: LayerRef,
  change: (map: MapLayer) => MapLayer,
): Tileset {
  const changed = (map: MapSpec): MapSpec =>
    reviseLayers(map, (layer) => (layer.layerId === layerId ? change(layer) : layer));
  return updateMap(tileset, id, (map) => {
    const after = piece && map.endless ? revisePiece(map, piece, changed) : changed(map);
    requireEndless(tileset, after, map);
    return after;
  });
}

/** Changes every layer of every map. */
export function updateLayers(tileset: Tileset, change: (map: MapLayer) => MapLayer): Tileset {
  return patch(tileset, { maps: revise(tileset.maps, (map) => reviseLayers(map, change)) });
}

/** Puts `item` after the one called `afterId`, or last. */
export function inserted<T extends Named>(items: readonly T[], item: T, afterId?: string): T[] {
  const index = items.findIndex(({ id }) => id === afterId);
  return items.toSpliced(index < 0 ? items.length : index + 1, 0, item);
}

const NAME_ORDER = new Intl.Collator('en', { numeric: true });

/** Puts `item` before the first that has a later key. */
export function insertedInOrder<T>(items: readonly T[], item: T, keyOf: (item: T) => string): T[] {
  const key = keyOf(item);
  const later = items.findIndex((it) => NAME_ORDER.compare(keyOf(it), key) > 0);
  return items.toSpliced(later < 0 ? items.length : later, 0, item);
}

export function checkNewId(items: readonly Named[], id: string, noun: string): void {
  if (id === '') throw new InputError(`A ${noun} needs a name.`);
  if (items.some((item) => item.id === id)) {
    throw new InputError(`There is already a ${noun} named “${id}”.`);
  }
}

export function checkLimits(tileset: Tileset): Tileset {
  const excess = exceededLimit(tileset);
  if (excess) throw new InputError(`That would make ${excess}.`);
  return tileset;
}

/** `wanted` if it is free; otherwise the same with the lowest free number at its end. */
export function freeId(wanted: string, taken: readonly { id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  const stem = wanted.replace(/ \d+$/, '');
  let id = wanted;
  for (let number = 2; ids.has(id); number++) id = `${stem} ${number}`;
  return id;
}
