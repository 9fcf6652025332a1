import type { Tile } from './model';

/** The tiles that have each word of the query in their name or in a tag. */
export function searchTiles(tiles: readonly Tile[], query: string): readonly Tile[] {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return tiles;
  return tiles.filter(({ id, tags = [] }) => {
    const text = [id, ...tags].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
