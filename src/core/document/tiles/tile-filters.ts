/** Which tiles a subset, a search, a tag or a count selects. */
import { describeBounds } from '../bounds';
import type { Count, MapLayer, RuleSource, Subset, Tile } from '../model';
import { isLeading } from './variants';
import type { Variant } from './variants';

type Source = Pick<RuleSource, 'subsets'>;
type Choice = Pick<MapLayer, 'subset'>;

export function subsetOf({ subsets }: Source, map: Choice): Subset | undefined {
  return subsets?.find(({ id }) => id === map.subset);
}

/** Tells whether a tile is on in a map. One that is off stands only where a preset names it. */
export function switchesOf(source: Source, map: Choice): (tileId: string) => boolean {
  return switchesIn(subsetOf(source, map));
}

/** Like `switchesOf`, but a tile that only a zone has is on too. */
export function switchesWithZones(
  source: Source,
  map: Pick<MapLayer, 'subset' | 'zones'>,
): (tileId: string) => boolean {
  const choices = [map, ...map.zones.filter(({ subset }) => subset !== undefined)];
  const switches = choices.map((choice) => switchesOf(source, choice));
  return (tileId) => switches.some((isOn) => isOn(tileId));
}

export function switchesIn(subset?: Subset): (tileId: string) => boolean {
  const on = subset && new Set(subset.tiles);
  return (tileId) => on?.has(tileId) ?? true;
}

/** The tiles that have each word of the query in their name, a tag or their own group. */
export function searchTiles(tiles: readonly Tile[], query: string): readonly Tile[] {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return tiles;
  return tiles.filter(({ id, tags = [], group }) => {
    const text = [id, ...tags, group].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export function tagsOf(tiles: readonly Tile<unknown>[]): string[] {
  return [...new Set(tiles.flatMap(({ tags = [] }) => tags))].sort();
}

/** The tags that every one of the tiles has. */
export function sharedTags(tiles: readonly Tile<unknown>[]): string[] {
  return (tiles.at(0)?.tags ?? []).filter((tag) => tiles.every(({ tags }) => tags?.includes(tag)));
}

export function isCounted({ tile, tag }: Count, variant: Variant): boolean {
  return (
    isLeading(variant) && (tag === undefined ? variant.tileId === tile : variant.tags.includes(tag))
  );
}

/** Such as `exactly 1 of "boss"`, or `2 to 5 tagged "chest"`. */
export function describeCount(count: Count): string {
  return `${describeBounds(count)} ${describeCounted(count)}`;
}

/** In words that follow a number. */
export function describeCounted({ tile, tag, zone, each }: Count): string {
  const what = tag === undefined ? `of "${tile}"` : `tagged "${tag}"`;
  const where = zone === undefined ? '' : ` in ${each ? 'each part of ' : ''}the zone "${zone}"`;
  return `${what}${where}`;
}
