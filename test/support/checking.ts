import { digestTileset } from '../../src/core/diagnostics/tileset/art-digest';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { tileset } from './tilesets';

export function check(set, kind?: string) {
  return checkTileset(digestTileset(set)).filter((found) => !kind || found.kind === kind);
}

/** A tileset in which the tiles that `art` names have those rasters. */
export function drawn(tiles, art, fields = {}) {
  const [{ width, height }] = Object.values<{ width: number; height: number }>(art);
  const set = tileset(tiles, { tileSize: { width, height }, ...fields });
  return { ...set, tiles: set.tiles.map((tile) => ({ ...tile, image: art[tile.id] })) };
}
