/**
 * Edits are pure functions from one document to the next. One that changes nothing returns the
 * very same document, which is how the editor knows that there is nothing to undo or save.
 */
import { exceededLimit } from '../document/limits';
import type { MapLayer, Tile, Tileset } from '../document/model';
import { InputError } from '../errors';

interface Named {
  readonly id: string;
}

export function patch<T extends object>(value: T, changes: Partial<NoInfer<T>>): T {
  const keys = Object.keys(changes) as (keyof T)[];
  return keys.every((key) => changes[key] === value[key]) ? value : { ...value, ...changes };
}

/** Maps a list, dropping items that become undefined. */
export function revise<T>(items: readonly T[], change: (item: T) => T | undefined): readonly T[] {
  const changed = items.map((item) => change(item));
  if (changed.every((item, index) => item === items[index])) return items;
  return changed.filter((item) => item !== undefined);
}

export function reviseOne<T extends Named>(
  items: readonly T[],
  id: string,
  change: (item: T) => T | undefined,
): readonly T[] {
  return revise(items, (item) => (item.id === id ? change(item) : item));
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
  change: (map: MapLayer) => MapLayer,
): Tileset {
  return patch(tileset, { maps: reviseOne(tileset.maps, id, change) });
}

/** Puts `item` after the one called `afterId`, or last. */
export function inserted<T extends Named>(items: readonly T[], item: T, afterId?: string): T[] {
  const index = items.findIndex(({ id }) => id === afterId);
  return items.toSpliced(index < 0 ? items.length : index + 1, 0, item);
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
