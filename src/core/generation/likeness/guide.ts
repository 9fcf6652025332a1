/** A layer's `like`: leads the solver to a map that resembles the examples, and is none of them. */
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer } from '../../document/model';
import { predictionsFor, samplesOf } from '../../layers/samples';
import { sumOf } from '../../numbers';
import type { Rules } from '../../rules/rules';
import { weightsByZone } from '../../rules/zones';
import { Budget } from '../../solver/budget';
import type { Guide } from '../../solver/problem';
import { Random } from '../../solver/random';
import { REPAIR_STEPS_PER_CELL } from '../../solver/search';
import { Wave } from '../../solver/wave';
import type { OptionTable } from '../option-table';
import { Analogy } from './analogy';
import { Patches } from './patches';
import { quilt } from './quilt';
import { Refiner } from './refine';

/** Drafts that cannot be mended are made anew this often. */
const DRAFTS = 4;

export function likenessGuide(
  rules: Rules,
  map: MapLayer,
  table: OptionTable,
  checkpoint: Checkpoint,
): Guide | undefined {
  const samples = samplesOf(rules, map);
  if (!samples) return undefined;
  const predictions = predictionsFor(rules, map, checkpoint);
  const analogy = new Analogy(samples, table, predictions, checkpoint);
  return {
    picker: (wave, random) => analogy.picker(wave, random),
    *outline(constrained, seed, repair) {
      if (predictions) return undefined;
      const problem = { ...constrained, constraints: [] };
      const random = new Random(seed, -1);
      const patches = new Patches(samples, table, random);
      let cells: Int32Array | undefined;
      for (let draft = 0; !cells && draft < DRAFTS; draft++) {
        const budget = new Budget(REPAIR_STEPS_PER_CELL * problem.start.rows, checkpoint);
        cells = yield* repair(problem, quilt(problem, table, samples, patches, random), budget);
      }
      if (!cells) return undefined;
      const wave = new Wave(problem, new Budget(Infinity, checkpoint), { assumed: cells });
      const [shares, pick] = [wantedShares(rules, map), analogy.picker(wave, random)];
      return yield* new Refiner(wave, cells, {
        samples,
        table,
        patches,
        shares,
        pick,
        random,
      }).run();
    },
  };
}

/** By variant. */
export function wantedShares(rules: Rules, map: MapLayer): number[] {
  const [weights] = weightsByZone(rules, map);
  const total = sumOf(weights) || 1;
  return weights.map((weight) => weight / total);
}
