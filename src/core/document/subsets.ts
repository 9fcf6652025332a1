import type { MapLayer, RuleSource, Subset } from './model';

type Source = Pick<RuleSource, 'subsets'>;
type Choice = Pick<MapLayer, 'subset'>;

export function subsetOf({ subsets }: Source, map: Choice): Subset | undefined {
  return subsets?.find(({ id }) => id === map.subset);
}

/** Tells whether a tile is on in a map. One that is off stands only where a preset names it. */
export function switchesOf(source: Source, map: Choice): (tileId: string) => boolean {
  return switchesIn(subsetOf(source, map));
}

export function switchesIn(subset?: Subset): (tileId: string) => boolean {
  const on = subset && new Set(subset.tiles);
  return (tileId) => on?.has(tileId) ?? true;
}
