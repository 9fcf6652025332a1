import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { clamp, sumOf } from '../numbers';
import type { Effort } from './attempt';
import { Budget } from './budget';
import { solveIncrementally } from './incremental';
import type { Outcome, Problem } from './problem';
import { Random } from './random';
import { restoreEarlier } from './restore-earlier';
import type { Running } from './running';
import { Search } from './search';
import type { SearchContext, Strategy } from './search';
import { propagateStart } from './propagate-start';
import type { PartialSolution } from './propagate-start';

export interface SolveOptions extends Strategy, Omit<SearchContext, 'budget' | 'effort'> {
  readonly checkpoint: Checkpoint;
}

export interface Solution extends Effort, PartialSolution {
  readonly outcome: Outcome;
  readonly steps: number;
}

const STEPS_PER_CELL = 2000;
/** Beside those. They are fewer on a tiny map, so that one that cannot be made is soon given up. */
const BASE_STEPS = { perCell: 40_000, least: 1_500_000, most: 8_000_000 };
/** The shares of a larger map hardly vary from seed to seed. */
const SAMPLED_CELLS = 8192;
const MOST_SAMPLES = 12;

export function* solve(problem: Problem, options: SolveOptions): Running<Solution> {
  const { rows } = problem.start;
  const base = clamp(BASE_STEPS.perCell * rows, BASE_STEPS.least, BASE_STEPS.most);
  const budget = new Budget(base + STEPS_PER_CELL * rows, options.checkpoint);
  const effort = { observations: 0, contradictions: 0 };
  const settled = propagateStart(problem, budget);
  const found =
    'start' in settled
      ? yield* solveSettled(settled, { ...options, budget, effort })
      : { outcome: 'impossible' as const, ...settled };
  return { ...found, ...effort, steps: budget.spent };
}

/** Whether it is impossible for reasons that need no choice, which is quick to tell. */
export function isPlainlyImpossible(problem: Problem): boolean {
  return !('start' in propagateStart(problem, new Budget(Infinity, UNINTERRUPTED)));
}

function* solveSettled(
  problem: Problem,
  options: Strategy & SearchContext,
): Running<PartialSolution & { outcome: Outcome }> {
  const { earlier } = problem;
  const repaired = earlier && (yield* solveIncrementally(problem, earlier, options));
  const found = repaired
    ? { outcome: 'solved' as const, cells: repaired, emptied: [] }
    : yield* new Search(problem, { ...options, seed: yield* fullestSeed(problem, options) }).run();
  if (!earlier || found.outcome !== 'solved') return found;
  return {
    ...found,
    cells: restoreEarlier(problem, earlier, found.cells, options.budget.checkpoint),
  };
}

/**
 * Where all the constraints only take away, a small map may come out nearly bare. So a few are made,
 * and the one whose options' shares are nearest to their weights is made again in earnest.
 */
function* fullestSeed(problem: Problem, options: Strategy & SearchContext): Running<number> {
  const { constraints, start, guide, bias, kernel } = problem;
  const tries = Math.min(MOST_SAMPLES, Math.floor(SAMPLED_CELLS / start.rows));
  const mayBeBare = constraints.length > 0 && constraints.every((it) => it.isMetByBareMaps);
  if (!mayBeBare || guide || bias || tries < 2 || options.recovery !== 'repair')
    return options.seed;
  const { weights } = kernel.options;
  const total = sumOf(weights);
  let [best, least] = [options.seed, Infinity];
  for (let sample = 0; sample < tries; sample++) {
    const seed = new Random(options.seed, -1, sample).bits();
    const cells = yield* new Search(problem, {
      ...options,
      seed,
      createObserver: undefined,
    }).repairOnce();
    if (!cells) break;
    const misses = Array.from(weights, (weight) => weight / total);
    for (const option of cells) misses[option] -= 1 / cells.length;
    const distance = sumOf(misses.map(Math.abs));
    if (distance < least) [best, least] = [seed, distance];
  }
  return best;
}
