import { NO_CELL } from '../grid/grid';
import { Budget } from './budget';
import { mayLieBeside } from './options';
import { EMPTY } from './problem';
import type { Earlier, Problem } from './problem';
import { Random } from './random';
import type { Running } from './running';
import { REPAIR_STEPS_PER_CELL, Search } from './search';
import type { SearchContext, Strategy } from './search';
import { propagateStart } from './propagate-start';

/** Beside its holes, a fenced repair may look at every cell this often, to check constraints. */
const FENCED_STEPS_PER_CELL = 60;
/** With a `Staging`, a repair that needs more than this is likely to spread over the whole map. */
const BRIEF_STEPS_PER_CELL = 5;
const STEPS_AT_LEAST = 100_000;
/** With more than this share of its cells open, a map gets the whole search, guide and all. */
const MOST_REPAIRED = 0.25;

/**
 * Solves a settled problem by filling what an earlier solution leaves open, and repairing round it.
 * It has a budget of its own, so that after a failure the usual search goes as it always does.
 */
export function* solveIncrementally(
  problem: Problem,
  earlier: Earlier,
  {
    seed,
    order,
    stride,
    effort,
    createObserver,
    blockwise,
    staging,
    budget: { checkpoint, limit },
  }: Strategy & SearchContext,
): Running<Int32Array | undefined> {
  const sound = soundCells(problem, earlier.cells, new Budget(Infinity, checkpoint));
  const context = {
    seed: new Random(seed, earlier.roll).bits(),
    order,
    stride,
    effort,
    createObserver,
  };
  const repair = (
    problem: Problem,
    steps: number,
    assumed?: Int32Array,
  ): ReturnType<typeof solveIncrementally> => {
    const budget = new Budget(STEPS_AT_LEAST + steps, checkpoint);
    return new Search(problem, { ...context, budget, recovery: 'repair' }).repairOnce(assumed);
  };

  // A repair that is free to roam may meet a constraint anywhere, though the holes could have met it.
  const start = problem.start.clone(checkpoint);
  let holes = 0;
  sound.forEach((option, cell) => (option === EMPTY ? holes++ : start.setOnly(cell, option)));
  const fenced = propagateStart(
    { ...problem, start, isUniform: false },
    new Budget(Infinity, checkpoint),
  );
  const open = earlier.cells.reduce((count, option) => count + Number(option === EMPTY), 0);
  if ('start' in fenced && open > MOST_REPAIRED * start.rows) {
    const budget = new Budget(limit, checkpoint);
    const found = yield* new Search(fenced, {
      ...context,
      budget,
      blockwise,
      staging,
      recovery: 'repair',
    }).run();
    if (found.outcome === 'solved') return found.cells;
  }
  const steps = 2 * REPAIR_STEPS_PER_CELL * holes + FENCED_STEPS_PER_CELL * start.rows;
  const filled = 'start' in fenced ? yield* repair(fenced, steps) : undefined;
  if (filled) return filled;
  const roaming = 2 * REPAIR_STEPS_PER_CELL * start.rows;
  if (!staging) return yield* repair(problem, roaming, sound);

  const free = { ...problem, constraints: [] };
  const mended =
    (yield* repair(free, BRIEF_STEPS_PER_CELL * start.rows, sound)) ??
    (yield* staging.mend(free, { ...context, budget: new Budget(roaming, checkpoint) }, sound));
  if (mended && problem.constraints.length === 0) return mended;
  return yield* repair(problem, roaming, mended ?? sound);
}

/** The earlier cells, less those that may no longer stand, and one of each pair that now clashes. */
function soundCells(problem: Problem, earlier: Int32Array, budget: Budget): Int32Array {
  const { options } = problem.kernel;
  const neighbours = problem.neighbours();
  const cells = earlier.map((option, cell) =>
    option !== EMPTY && problem.start.has(cell, option) ? option : EMPTY,
  );
  for (let cell = 0; cell < cells.length; cell++) {
    for (let direction = 0; direction < options.directions && cells[cell] !== EMPTY; direction++) {
      const other = neighbours[cell * options.directions + direction];
      if (other === NO_CELL || cells[other] === EMPTY) continue;
      if (!mayLieBeside(options, cells[cell], direction, cells[other])) cells[cell] = EMPTY;
    }
    budget.spend(1);
  }
  return cells;
}
