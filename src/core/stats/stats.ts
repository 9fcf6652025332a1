import { sumOf } from '../numbers';
import type { Heat } from './heat';
import { spreadOf } from './spread';
import type { Spread } from './spread';
import type { Gauged, Tally } from './tally';

export interface TileShare {
  readonly id: string;
  /** Of the cells of the solved maps. */
  readonly share: number;
  /** What its weight asks for. In a learned set, its share of the examples. */
  readonly asked: number;
}

/** What a map's settings give over many seeds. It is the JSON of `stats`; docs/reports.md has each field. */
export interface Stats extends Readonly<Record<Gauged, Spread | null>> {
  readonly runs: number;
  readonly solved: number;
  readonly impossible: number;
  readonly budget: number;
  readonly failedSeeds: readonly number[];
  readonly firstTryFailures: number;
  readonly meanObservations: number;
  readonly meanContradictions: number;
  readonly repairsPerChoice: number;
  /** How many of the solved maps join what `joins` names. Both are null if no tile can be walked. */
  readonly connected: number | null;
  readonly joins: 'markers' | 'all' | null;
  readonly tiles: readonly TileShare[];
  /** The tiles that are asked for, and are in no solved map. */
  readonly neverPlaced: readonly string[];
  readonly heat: Heat;
}

export function summarise(
  { counts, gauges, failedSeeds, uses, heat }: Tally,
  asks: readonly Omit<TileShare, 'share'>[],
  joins?: 'markers' | 'all',
): Stats {
  const { solved, impossible, budget, firstTryFailures, observations, contradictions } = counts;
  const runs = solved + impossible + budget;
  const shares = sharesOf(uses);
  const tiles = asks.map(({ id, asked }, tile) => ({ id, share: shares[tile], asked }));
  return {
    runs,
    solved,
    impossible,
    budget,
    failedSeeds,
    firstTryFailures,
    meanObservations: observations / runs,
    meanContradictions: contradictions / runs,
    repairsPerChoice: observations && contradictions / observations,
    milliseconds: spreadOf(gauges.milliseconds),
    diversity: spreadOf(gauges.diversity),
    largestPatch: spreadOf(gauges.largestPatch),
    patternDistance: spreadOf(gauges.patternDistance),
    connected: joins ? counts.connected : null,
    joins: joins ?? null,
    routeLength: spreadOf(gauges.routeLength),
    deadEnds: spreadOf(gauges.deadEnds),
    tiles,
    neverPlaced: tiles.filter(({ share, asked }) => share === 0 && asked > 0).map(({ id }) => id),
    heat,
  };
}

export function sharesOf(uses: Float64Array): number[] {
  const cells = sumOf(uses);
  return Array.from(uses, (count) => count && count / cells);
}
