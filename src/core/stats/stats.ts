import { sumOf } from '../numbers';
import type { HeatMap } from './heat';
import { spreadOf } from './spread';
import type { Spread } from './spread';
import type { Metric, Tally } from './tally';

export interface TileShare {
  readonly id: string;
  /** Of the cells of the solved maps. */
  readonly share: number;
  /** What its weight asks for. In a learned set, its share of the examples. */
  readonly asked: number;
}

export interface LayerStats {
  readonly id: string;
  /** The runs in which it was the first layer to fail. */
  readonly failures: number;
  readonly tiles: readonly TileShare[];
}

/** What a map's settings give over many seeds. It is the JSON of `stats`; docs/command-line.md has each field. */
export interface Stats extends Readonly<Record<Metric, Spread | null>> {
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
  /** Of the first drawn layer. */
  readonly tiles: readonly TileShare[];
  /** Only of a map with several. */
  readonly layers?: readonly LayerStats[];
  /** The tiles that are asked for, and are in no solved map. */
  readonly neverPlaced: readonly string[];
  readonly heat: HeatMap;
}

export function summarise(
  { counts, accumulators, failedSeeds, layers: tallies, heat }: Tally,
  targets: readonly { id: string; tiles: readonly Omit<TileShare, 'share'>[] }[],
  ground: number,
  joins?: 'markers' | 'all',
): Stats {
  const { solved, impossible, budget, firstTryFailures, observations, contradictions } = counts;
  const runs = solved + impossible + budget;
  const layers = targets.map(({ id, tiles }, at) => {
    const { failures, uses } = tallies[at];
    const shares = sharesOf(uses);
    return {
      id,
      failures,
      tiles: tiles.map(({ id, asked }, tile) => ({ id, share: shares[tile], asked })),
    };
  });
  const { tiles } = layers[ground];
  const isAnywhere = (figure: 'share' | 'asked', tile: number): boolean =>
    layers.some((layer) => layer.tiles[tile][figure] > 0);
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
    milliseconds: spreadOf(accumulators.milliseconds),
    diversity: spreadOf(accumulators.diversity),
    largestPatch: spreadOf(accumulators.largestPatch),
    patternDistance: spreadOf(accumulators.patternDistance),
    connected: joins ? counts.connected : null,
    joins: joins ?? null,
    routeLength: spreadOf(accumulators.routeLength),
    deadEnds: spreadOf(accumulators.deadEnds),
    tiles,
    ...(layers.length > 1 && { layers }),
    neverPlaced: tiles
      .filter((_, tile) => isAnywhere('asked', tile) && !isAnywhere('share', tile))
      .map(({ id }) => id),
    heat,
  };
}

export function sharesOf(uses: Float64Array): number[] {
  const cells = sumOf(uses);
  return Array.from(uses, (count) => count && count / cells);
}

/** What the window will ask of the background. The command line has only `LIMITS.runs`. */
export const REPORT_LIMITS = {
  /** The panel keeps every seed's figures. */
  runs: 10_000,
  /** Of a map whose other seeds are shown as thumbnails. */
  thumbnailCells: 512 * 512,
} as const;

/** Three digits, or all of a larger whole number. */
export function figure(value: number): string {
  const digits = value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en', digits);
}

/** Only none is "0%", and only all is "100%". */
export function percent(share: number): string {
  const value = 100 * share;
  if (value > 0 && value < 0.01) return '<0.01%';
  if (value > 99.9 && value < 100 - 1e-9) return '>99.9%';
  return `${Number(value.toFixed(value < 1 ? 2 : 1))}%`;
}

export const JOINS = {
  markers: 'one walkable region touches every marker',
  all: 'all that can be walked is one region',
} as const;
