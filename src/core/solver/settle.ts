import type { Budget } from './budget';
import { Constraints } from './constraints/constraint';
import { supportsItself } from './options';
import { EMPTY, NO_CELL } from './problem';
import type { Problem } from './problem';
import { Random } from './random';
import { Wave } from './wave';

export interface Miss {
  /** The option in each cell. Without a solution, the nearest miss, with EMPTY for the rest. */
  readonly cells: Int32Array;
  /** In a near miss, the cells that were left with no option. */
  readonly emptied: readonly number[];
}

/** Draws every conclusion that needs no choice. A miss here proves that there is no solution. */
export function settleStart(problem: Problem, budget: Budget): Problem | Miss {
  const { start, kernel, demands } = problem;
  if (problem.isUniform && demands.length === 0 && supportsItself(kernel.options, start, 0))
    return problem;

  const wave = new Wave(problem, budget);
  for (let cell = 0; cell < wave.size; cell++) {
    if (start.isEmpty(cell)) return missAt(wave, cell);
    wave.revisit(cell);
    budget.spend(1);
  }
  // Constraints that were made before this would have to read every cell a second time.
  const clash = wave.propagate();
  const fault = clash === NO_CELL ? plainConstraints(wave).settle('audit') : clash;
  return fault === NO_CELL
    ? { ...problem, start: wave.rows.clone(budget.checkpoint), isUniform: false }
    : missAt(wave, fault);
}

/** For checking a wave and not filling it: whatever they refuse is proved impossible. */
export function plainConstraints(wave: Wave): Constraints {
  return new Constraints(wave, { random: new Random(0), isChoosy: false });
}

export function missAt(wave: Wave, emptied: number): Miss {
  const cells = wave.decisions();
  if (emptied === NO_CELL) return { cells, emptied: [] };
  cells[emptied] = EMPTY;
  return { cells, emptied: [emptied] };
}
