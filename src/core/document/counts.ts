import type { Count, Tile } from './model';
import type { Variant } from './variants';

export function tagsOf(tiles: readonly Tile<unknown>[]): string[] {
  return [...new Set(tiles.flatMap(({ tags = [] }) => tags))].sort();
}

/** The tags that every one of the tiles has. */
export function sharedTags(tiles: readonly Tile<unknown>[]): string[] {
  return (tiles.at(0)?.tags ?? []).filter((tag) => tiles.every(({ tags }) => tags?.includes(tag)));
}

export function isCounted({ tile, tag }: Count, { tileId, tags }: Variant): boolean {
  return tag === undefined ? tileId === tile : tags.includes(tag);
}

/** Such as `exactly 1 of "boss"`, or `2 to 5 tagged "chest"`. */
export function describeCount({ tile, tag, min = 0, max }: Count): string {
  const what = tag === undefined ? `of "${tile}"` : `tagged "${tag}"`;
  if (max === undefined) return `at least ${min} ${what}`;
  if (min === max) return `exactly ${min} ${what}`;
  return min === 0 ? `at most ${max} ${what}` : `${min} to ${max} ${what}`;
}
