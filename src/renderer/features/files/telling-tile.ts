import type { Tile } from '../../../core/document/model';
import { socketsOn } from '../../../core/grid/orientation';

/** The tile that best shows how a set works: the one with most sockets, and then most segments. */
export function richestTile(tiles: readonly Tile[]): Tile | undefined {
  const ranked = tiles.map((tile) => {
    const segments = socketsOn(tile.edges);
    return { tile, sockets: new Set(segments).size, segments: segments.length };
  });
  return ranked.sort((a, b) => b.sockets - a.sockets || b.segments - a.segments).at(0)?.tile;
}
