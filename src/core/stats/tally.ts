/** Tallies keep one size however many runs they hold, and add up alike however those were shared out. */
import type { MapSpec } from '../document/model';
import type { Outcome } from '../solver/problem';
import { emptyHeatMap } from './heat';
import type { HeatMap } from './heat';
import { accumulatorOf, joinAccumulators } from './spread';
import type { Accumulator } from './spread';

/** What one seed gave. The optional figures need a map, and the last three a walkable tile. */
export interface Sample {
  readonly seed: number;
  readonly outcome: Outcome;
  readonly observations: number;
  readonly contradictions: number;
  readonly milliseconds: number;
  readonly diversity?: number;
  readonly largestPatch?: number;
  /** Only of a learned set: see `patternDistance`. */
  readonly patternDistance?: number;
  readonly isConnected?: boolean;
  /** In steps from the entrance to the exit, if there is a way. */
  readonly routeLength?: number;
  readonly deadEnds?: number;
}

const METRICS = [
  'milliseconds',
  'diversity',
  'largestPatch',
  'patternDistance',
  'routeLength',
  'deadEnds',
] as const;
const MOST_FAILED_SEEDS = 20;

const NO_COUNTS = {
  solved: 0,
  impossible: 0,
  budget: 0,
  firstTryFailures: 0,
  connected: 0,
  observations: 0,
  contradictions: 0,
};

export type Metric = (typeof METRICS)[number];
type Counts = typeof NO_COUNTS;

interface LayerTally {
  /** The runs in which it was the first to fail. */
  failures: number;
  /** By tile: its cells in the solved maps. */
  readonly uses: Float64Array;
}

export interface Tally {
  readonly counts: Counts;
  readonly accumulators: Partial<Record<Metric, Accumulator>>;
  /** The lowest few. */
  failedSeeds: readonly number[];
  readonly layers: readonly LayerTally[];
  /** Of contradictions. */
  readonly heat: HeatMap;
}

export function emptyTally(tiles: number, map: MapSpec): Tally {
  return {
    counts: { ...NO_COUNTS },
    accumulators: {},
    failedSeeds: [],
    layers: map.layers.map(() => ({ failures: 0, uses: new Float64Array(tiles) })),
    heat: emptyHeatMap(map),
  };
}

export function failsFirstTry({ outcome, contradictions }: Sample): boolean {
  return outcome !== 'solved' || contradictions > 0;
}

export function addSample(tally: Tally, sample: Sample): void {
  const { counts, accumulators } = tally;
  counts[sample.outcome]++;
  counts.observations += sample.observations;
  counts.contradictions += sample.contradictions;
  if (failsFirstTry(sample)) counts.firstTryFailures++;
  if (sample.isConnected) counts.connected++;
  if (sample.outcome !== 'solved') tally.failedSeeds = lowest(tally.failedSeeds, [sample.seed]);
  for (const name of METRICS) {
    const value = sample[name];
    if (value !== undefined)
      accumulators[name] = joinAccumulators(accumulators[name], accumulatorOf(value, sample.seed));
  }
}

export function joinTallies(a: Tally, b: Tally): Tally {
  const [counts, accumulators] = [{ ...a.counts }, { ...a.accumulators }];
  for (const name of Object.keys(counts) as (keyof Counts)[]) counts[name] += b.counts[name];
  for (const name of METRICS) {
    if (b.accumulators[name])
      accumulators[name] = joinAccumulators(accumulators[name], b.accumulators[name]);
  }
  return {
    counts,
    accumulators,
    failedSeeds: lowest(a.failedSeeds, b.failedSeeds),
    layers: a.layers.map(({ failures, uses }, at) => ({
      failures: failures + b.layers[at].failures,
      uses: uses.map((count, tile) => count + b.layers[at].uses[tile]),
    })),
    heat: { ...a.heat, counts: a.heat.counts.map((count, at) => count + b.heat.counts[at]) },
  };
}

function lowest(seeds: readonly number[], more: readonly number[]): number[] {
  return [...seeds, ...more].sort((a, b) => a - b).slice(0, MOST_FAILED_SEEDS);
}
