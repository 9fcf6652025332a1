/** What a map's settings give over many seeds. */
import { finish } from '../solver/running';
import { reseeded } from '../tileset/edits/maps';
import type { MapSpec } from '../tileset/model';
import type { Rules } from '../tileset/rules';
import { solveMap } from './generate';

/** Whole numbers only, so that tallies add up alike however the runs were shared out. */
export interface Tally {
  solved: number;
  impossible: number;
  budget: number;
  observations: number;
  contradictions: number;
  /** By variant: its cells in the solved maps. */
  readonly uses: Float64Array;
}

export interface Stats {
  readonly runs: number;
  readonly solved: number;
  readonly impossible: number;
  readonly budget: number;
  readonly meanObservations: number;
  readonly meanContradictions: number;
  /** Each tile's share of the cells of the solved maps. */
  readonly tiles: readonly { readonly id: string; readonly share: number }[];
}

/** Run `n` has the map's seed plus `n`. */
export function tallyRuns(rules: Rules, map: MapSpec, runs: Iterable<number>): Tally {
  const uses = new Float64Array(rules.variants.list.length);
  const tally = { solved: 0, impossible: 0, budget: 0, observations: 0, contradictions: 0, uses };
  for (const run of runs) {
    const solution = finish(solveMap(rules, reseeded(map, map.seed + run)));
    tally[solution.outcome]++;
    tally.observations += solution.observations;
    tally.contradictions += solution.contradictions;
    if (solution.outcome === 'solved') solution.cells.forEach((variant) => uses[variant]++);
  }
  return tally;
}

export function summarise(rules: Rules, map: MapSpec, tallies: readonly Tally[]): Stats {
  const total = (part: (tally: Tally) => number): number =>
    tallies.reduce((sum, tally) => sum + part(tally), 0);
  const solved = total((tally) => tally.solved);
  const impossible = total((tally) => tally.impossible);
  const budget = total((tally) => tally.budget);
  const runs = solved + impossible + budget;

  const uses = new Map<string, number>();
  for (const { tileId, index } of rules.variants.list) {
    uses.set(tileId, (uses.get(tileId) ?? 0) + total((tally) => tally.uses[index]));
  }
  const cells = solved * map.width * map.height;
  return {
    runs,
    solved,
    impossible,
    budget,
    meanObservations: total((tally) => tally.observations) / runs,
    meanContradictions: total((tally) => tally.contradictions) / runs,
    tiles: Array.from(uses, ([id, count]) => ({ id, share: count && count / cells })),
  };
}
