/** Tallies keep one size however many runs they hold, and add up alike however those were shared out. */
import type { Size } from '../points';
import type { Outcome } from '../solver/problem';
import { coldMap } from './heat';
import type { Heat } from './heat';
import { gaugeOf, joinGauges } from './spread';
import type { Gauge } from './spread';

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

const GAUGED = [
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

export type Gauged = (typeof GAUGED)[number];
type Counts = typeof NO_COUNTS;

export interface Tally {
  readonly counts: Counts;
  readonly gauges: Partial<Record<Gauged, Gauge>>;
  /** The lowest few. */
  failedSeeds: readonly number[];
  /** By tile: its cells in the solved maps. */
  readonly uses: Float64Array;
  /** Of contradictions. */
  readonly heat: Heat;
}

export function emptyTally(tiles: number, map: Size): Tally {
  const uses = new Float64Array(tiles);
  return { counts: { ...NO_COUNTS }, gauges: {}, failedSeeds: [], uses, heat: coldMap(map) };
}

export function failsFirstTry({ outcome, contradictions }: Sample): boolean {
  return outcome !== 'solved' || contradictions > 0;
}

export function addSample(tally: Tally, sample: Sample): void {
  const { counts, gauges } = tally;
  counts[sample.outcome]++;
  counts.observations += sample.observations;
  counts.contradictions += sample.contradictions;
  if (failsFirstTry(sample)) counts.firstTryFailures++;
  if (sample.isConnected) counts.connected++;
  if (sample.outcome !== 'solved') tally.failedSeeds = lowest(tally.failedSeeds, [sample.seed]);
  for (const name of GAUGED) {
    const value = sample[name];
    if (value !== undefined) gauges[name] = joinGauges(gauges[name], gaugeOf(value, sample.seed));
  }
}

export function joinTallies(a: Tally, b: Tally): Tally {
  const [counts, gauges] = [{ ...a.counts }, { ...a.gauges }];
  for (const name of Object.keys(counts) as (keyof Counts)[]) counts[name] += b.counts[name];
  for (const name of GAUGED) {
    if (b.gauges[name]) gauges[name] = joinGauges(gauges[name], b.gauges[name]);
  }
  return {
    counts,
    gauges,
    failedSeeds: lowest(a.failedSeeds, b.failedSeeds),
    uses: a.uses.map((count, tile) => count + b.uses[tile]),
    heat: { ...a.heat, counts: a.heat.counts.map((count, at) => count + b.heat.counts[at]) },
  };
}

function lowest(seeds: readonly number[], more: readonly number[]): number[] {
  return [...seeds, ...more].sort((a, b) => a - b).slice(0, MOST_FAILED_SEEDS);
}
