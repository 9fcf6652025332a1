import type { Checkpoint } from '../checkpoint';
import { NO_CELL } from '../grid/grid';
import { Budget } from './budget';
import { Kernel } from './kernel';
import { EMPTY } from './problem';
import type { Earlier, Problem } from './problem';
import type { Propagators } from './propagator';
import { Backtrack } from './recovery/backtrack';
import { Rings } from './recovery/rings';
import { soundPropagators } from './propagate-start';
import { Wave } from './wave';
import type { Choice } from './wave';

const STEPS_AT_LEAST = 2_000_000;
const STEPS_PER_CELL = 40;
/** How many dead ends may be met in making room for one cell. */
const PATIENCE = 16;

/**
 * Gives each cell of a solution its earlier option back, wherever the other changed cells can make
 * room for it. Within its budget, that leaves no change that could be done without.
 */
export function restoreEarlier(
  problem: Problem,
  earlier: Earlier,
  solution: Int32Array,
  checkpoint: Checkpoint,
): Int32Array {
  const wanted = earlier.cells.map((option, cell) =>
    option !== EMPTY && problem.start.has(cell, option) ? option : EMPTY,
  );
  if (wanted.every((option, cell) => option === EMPTY || option === solution[cell]))
    return solution;

  const budget = (): Budget =>
    new Budget(STEPS_AT_LEAST + STEPS_PER_CELL * solution.length, checkpoint);
  // A look at the constraints costs the whole map, so each step gets one only if the end fails it.
  const hopeful = new ChangeMinimiser(problem, wanted, solution.slice(), budget()).run(() => true);
  if (meetsConstraints(problem, hopeful, budget())) return hopeful;
  const shared = budget();
  return new ChangeMinimiser(problem, wanted, solution.slice(), shared).run((cells) =>
    meetsConstraints(problem, cells, shared),
  );
}

function meetsConstraints(problem: Problem, cells: Int32Array, budget: Budget): boolean {
  if (problem.constraints.length === 0) return true;
  const kernel = new Kernel(problem.kernel.options);
  const fault = soundPropagators(
    new Wave({ ...problem, kernel }, budget, { assumed: cells }),
  ).settle('audit');
  kernel.release();
  return fault === NO_CELL;
}

class ChangeMinimiser {
  /** The unchanged cells are decided in it, and the rest are open. */
  private readonly wave: Wave;
  private readonly propagators: Propagators;

  /** `cells` is a solution, and stays one as it is changed. */
  constructor(
    problem: Problem,
    private readonly wanted: Int32Array,
    private readonly cells: Int32Array,
    private readonly budget: Budget,
  ) {
    const assumed = cells.map((option, cell) => (option === wanted[cell] ? option : EMPTY));
    this.wave = new Wave({ ...problem, constraints: [] }, budget, { assumed });
    this.wave.propagate();
    this.propagators = soundPropagators(this.wave);
  }

  run(isAcceptable: (cells: Int32Array) => boolean): Int32Array {
    const { wave, wanted, cells } = this;
    for (const cell of this.changedFromOutsideIn()) {
      if (this.budget.isSpent) break;
      if (!wave.rows.has(cell, wanted[cell])) continue;
      wave.forgetHistory();
      const before = wave.trailMark;
      wave.choose(cell, wanted[cell]);
      const fits = wave.propagate() === NO_CELL;
      const restored = wave.trailMark;
      const displaced = fits ? this.makeRoom(cell) : undefined;
      const old = displaced?.map((other) => cells[other]);
      displaced?.forEach((other) => (cells[other] = wave.rows.members(other)[0]));
      const isRestored = displaced && (displaced.length === 0 || isAcceptable(cells));
      if (!isRestored) displaced?.forEach((other, at) => (cells[other] = old![at]));
      wave.undo(isRestored ? restored : before);
    }
    return cells;
  }

  /** So that the changes shrink towards what caused them. */
  private changedFromOutsideIn(): number[] {
    const { wanted, cells } = this;
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== wanted[cell]);
    const rings = new Rings(this.wave);
    rings.begin(changed.filter((cell) => wanted[cell] === EMPTY));
    const ranks = new Int32Array(cells.length);
    const reached = rings.cells.subarray(0, rings.widen(Infinity));
    reached.forEach((cell, rank) => (ranks[cell] = rank));
    return changed.filter((cell) => wanted[cell] !== EMPTY).sort((a, b) => ranks[b] - ranks[a]);
  }

  /**
   * Decides each cell that has lost its option of the solution, and gives those cells. Every other
   * cell still has its own, and so agrees with them. Nothing if they cannot be decided.
   */
  private makeRoom(origin: number): number[] | undefined {
    const backtrack = new Backtrack(this.wave, this.propagators, PATIENCE);
    for (;;) {
      const spread = this.spread(origin, backtrack);
      if (Array.isArray(spread)) return spread;
      if (backtrack.recover(spread) !== 'recovered') return undefined;
    }
  }

  /**
   * A cell loses its option only after a neighbour has, so one flood finds them all. It gives
   * them, or the choice that ended in a contradiction.
   */
  private spread(origin: number, backtrack: Backtrack): number[] | Choice {
    const { wave, wanted, cells } = this;
    const isDisplaced = (cell: number): boolean =>
      cell !== NO_CELL && !wave.rows.has(cell, cells[cell]);
    const found = new Set([origin].filter(isDisplaced));
    for (const cell of found) {
      const options = wave.rows.members(cell);
      if (options.length > 1) {
        const option = options.includes(wanted[cell]) ? wanted[cell] : wave.draw(cell);
        const choice = { cell, option, trailMark: wave.trailMark };
        wave.choose(cell, option);
        if (wave.propagate() !== NO_CELL) return choice;
        backtrack.remember(choice);
      }
      for (let slot = cell * wave.directions; slot < (cell + 1) * wave.directions; slot++) {
        if (isDisplaced(wave.neighbours[slot])) found.add(wave.neighbours[slot]);
      }
      this.budget.spend(1);
    }
    return [...found];
  }
}
