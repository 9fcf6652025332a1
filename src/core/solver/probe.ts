import { Budget } from './budget';
import { NO_CELL } from './problem';
import type { Problem } from './problem';
import { plainConstraints, settleStart } from './settle';
import { Wave } from './wave';

/**
 * The options that a cell loses at the start, and those whose choice would fail at once. None if
 * the problem fails whatever the cell holds. The budget bounds only the trying of options.
 */
export function failingOptions(problem: Problem, cell: number, budget: Budget): Set<number> {
  const unbounded = new Budget(Infinity, budget.checkpoint);
  const settled = settleStart(problem, unbounded);
  if (!('start' in settled)) return new Set();

  const wave = new Wave(settled, unbounded);
  const constraints = plainConstraints(wave);
  const failing = new Set(problem.kernel.options.weights.keys());
  for (const option of settled.start.members(cell)) {
    const [moment, spent] = [wave.moment, unbounded.spent];
    if (!budget.isSpent) wave.choose(cell, option);
    if (constraints.settle('review') === NO_CELL) failing.delete(option);
    wave.undo(moment);
    budget.spend(unbounded.spent - spent);
  }
  return failing;
}
