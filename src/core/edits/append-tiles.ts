import type { Tile, Tileset } from '../document/model';
import { freeId } from '../document/names';
import { checkLimits } from './update';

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
