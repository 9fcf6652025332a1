import { NO_CELL } from '../grid/grid';
import { Budget } from './budget';
import { supportsItself } from './options';
import { EMPTY } from './problem';
import type { Problem } from './problem';
import { Propagators } from './propagator';
import { Random } from './random';
import { Wave } from './wave';

export interface PartialSolution {
  /** The option in each cell. Without a solution, the nearest miss, with EMPTY for the rest. */
  readonly cells: Int32Array;
  /** In a near miss, the cells that were left with no option. */
  readonly emptied: readonly number[];
}

/** Makes the starting rows arc consistent, before any choice. A contradiction here proves that there is no solution. */
export function propagateStart(problem: Problem, budget: Budget): Problem | PartialSolution {
  const { start, kernel, constraints } = problem;
  if (problem.isUniform && constraints.length === 0 && supportsItself(kernel.options, start, 0))
    return problem;

  const wave = new Wave(problem, budget);
  for (let cell = 0; cell < wave.size; cell++) {
    if (start.isEmpty(cell)) return partialSolutionOf(wave, cell);
    wave.revisit(cell);
    budget.spend(1);
  }
  // Constraints that were made before this would have to read every cell a second time.
  const clash = wave.propagate();
  const fault = clash === NO_CELL ? soundPropagators(wave).settle('audit') : clash;
  return fault === NO_CELL
    ? { ...problem, start: wave.rows.clone(budget.checkpoint), isUniform: false }
    : partialSolutionOf(wave, fault);
}

/** For checking a wave and not filling it: whatever they refuse is proved impossible. */
export function soundPropagators(wave: Wave): Propagators {
  return new Propagators(wave, { random: new Random(0), isHeuristic: false });
}

export function partialSolutionOf(wave: Wave, emptied: number): PartialSolution {
  const cells = wave.decisions();
  if (emptied === NO_CELL) return { cells, emptied: [] };
  cells[emptied] = EMPTY;
  return { cells, emptied: [emptied] };
}

/**
 * The options that a cell loses at the start, and those whose choice would fail at once. None if
 * the problem fails whatever the cell holds. The budget bounds only the trying of options.
 */
export function failingOptions(problem: Problem, cell: number, budget: Budget): Set<number> {
  const unbounded = new Budget(Infinity, budget.checkpoint);
  const settled = propagateStart(problem, unbounded);
  if (!('start' in settled)) return new Set();

  const wave = new Wave(settled, unbounded);
  const propagators = soundPropagators(wave);
  const failing = new Set(problem.kernel.options.weights.keys());
  for (const option of settled.start.members(cell)) {
    const [trailMark, spent] = [wave.trailMark, unbounded.spent];
    if (!budget.isSpent) wave.choose(cell, option);
    if (propagators.settle('review') === NO_CELL) failing.delete(option);
    wave.undo(trailMark);
    budget.spend(unbounded.spent - spent);
  }
  return failing;
}
