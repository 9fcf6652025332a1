/** How often each pattern ought to occur in a map, and how near a map comes to that. */
import type { MapLayer } from '../../document/model';
import { latticeOf } from '../../grid/grids';
import { sumOf } from '../../numbers';
import type { Patterns } from './patterns';
import { wholeWindows, WindowReader } from './windows';

/** By pattern: its share of the weights, among those that `ground` leaves some row of this map. */
export function wantedShares(patterns: Patterns, map: MapLayer): number[] {
  let levels = 0;
  const { height } = wholeWindows(latticeOf(map), patterns.n);
  for (let y = 0; y < height; y++) levels |= patterns.levelsAt(y, map.height);
  const weights = patterns.list.map((pattern) => (pattern.levels & levels ? pattern.weight : 0));
  const total = sumOf(weights);
  return weights.map((weight) => weight / (total || 1));
}

/**
 * The total variation between the wanted shares and those of the map's windows: the share of its
 * windows that would have to change. It is 0 for a map that has none.
 */
export function patternDistance(patterns: Patterns, map: MapLayer, cells: Int32Array): number {
  const counts = new Int32Array(patterns.list.length);
  let windows = 0;
  new WindowReader(latticeOf(map), cells, patterns.n).forEachFull((window) => {
    windows++;
    const pattern = patterns.find(window);
    if (pattern) counts[pattern.index]++;
  });
  if (windows === 0) return 0;
  const shares = wantedShares(patterns, map);
  return Math.max(
    0,
    shares.reduce((rest, share, at) => rest - Math.min(share, counts[at] / windows), 1),
  );
}

/** Added to both counts, so that a rare pattern's first few uses do not swing its weight. */
const SLACK = 2;

/** Above 1 for a pattern that a map has too seldom. */
export function shortfall(wanted: number, found: number): number {
  return (wanted + SLACK) / (found + SLACK);
}
