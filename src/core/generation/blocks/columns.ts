/**
 * Modifying in blocks (Merrell) for a map with levels, on a lattice or a mesh. It begins from strata,
 * and a block is some columns of cells, from the floor to the ceiling.
 */
import { NO_CELL } from '../../grid/grid';
import type { Grid } from '../../grid/grid';
import { Attempt } from '../../solver/attempt';
import { BitRows } from '../../solver/bit-rows';
import { Budget } from '../../solver/budget';
import { EMPTY } from '../../solver/problem';
import type { Problem } from '../../solver/problem';
import { Random } from '../../solver/random';
import { Backtrack } from '../../solver/recovery/backtrack';
import type { Running } from '../../solver/running';
import { REPAIR_STEPS_PER_CELL, Search } from '../../solver/search';
import type { SearchContext } from '../../solver/search';
import { Wave } from '../../solver/wave';
import { BLOCK_SIDE, blocksOf, cellsOf, columnsOf } from './column-plan';

/** The blocks of the second pass lie over the joints of the first. */
const OFFSETS = [0, BLOCK_SIDE / 2];
/** A block that fails is cut in four, down to this side. */
const LEAST_SIDE = 4;
/** In so small a space, starting again is quicker than searching on. */
const TRIES = 3;
const PATIENCE = 8;
const STEPS_PER_CELL = 60;

/** `strata` may have holes. Nothing if those cannot be mended. */
export function* modifyInColumns(
  problem: Problem,
  context: SearchContext,
  grid: Grid,
  strata: Int32Array,
): Running<Int32Array | undefined> {
  const cells = yield* mended(problem, context, strata);
  if (!cells) return undefined;
  const modifier = new Modifier(problem, context, grid, cells);
  for (const offset of OFFSETS) yield* modifier.modify(columnsOf(grid), BLOCK_SIDE, offset);
  return cells;
}

function* mended(
  problem: Problem,
  context: SearchContext,
  strata: Int32Array,
): Running<Int32Array | undefined> {
  if (!strata.includes(EMPTY)) return strata;
  const budget = context.budget.part(REPAIR_STEPS_PER_CELL * strata.length);
  const cells = yield* new Search(problem, { ...context, budget, recovery: 'repair' }).repairOnce(
    strata,
  );
  context.budget.spend(budget.spent);
  return cells;
}

class Modifier {
  private readonly random: Random;
  /** By option, then by direction. */
  private readonly supports: BitRows;
  /** By cell of the map: its number in the block at hand, or NO_CELL. */
  private readonly numbers: Int32Array;
  private columnsDone = 0;

  /** `cells` are a solution, and stay one as they are changed. */
  constructor(
    private readonly problem: Problem,
    private readonly context: SearchContext,
    private readonly grid: Grid,
    private readonly cells: Int32Array,
  ) {
    const { supports, directions, weights } = problem.kernel.options;
    this.random = new Random(context.seed);
    this.supports = new BitRows(weights.length * directions, weights.length, () => supports);
    this.numbers = new Int32Array(cells.length).fill(NO_CELL);
  }

  *modify(columns: readonly number[], side: number, offset: number): Running<void> {
    const { grid } = this;
    for (const block of blocksOf(grid, columns, side, offset)) {
      if (this.solve(cellsOf(grid, block)) || side <= LEAST_SIDE) this.columnsDone += block.length;
      else yield* this.modify(block, side / 2, offset);
      const progress = this.columnsDone / (OFFSETS.length * grid.plan.cellCount);
      yield { progress, cells: () => this.cells.slice() };
    }
  }

  private solve(places: Int32Array): boolean {
    const { order, budget, effort, createObserver } = this.context;
    const { random, cells } = this;
    const block = this.problemOf(places);
    for (let tries = 0; tries < TRIES; tries++) {
      const own = new Budget(STEPS_PER_CELL * places.length, budget.checkpoint);
      const wave = new Wave(block, own, { order, random });
      const attempt = new Attempt(
        wave,
        {
          random,
          isHeuristic: false,
          recovery: (_, propagators) => new Backtrack(wave, propagators, PATIENCE),
        },
        createObserver?.(wave, (cell) => places[cell]),
      );
      const outcome = attempt.advance(Infinity);
      budget.spend(own.spent);
      effort.observations += attempt.observations;
      effort.contradictions += attempt.contradictions;
      if (outcome !== 'solved') continue;
      const decisions = wave.viewDecisions();
      for (let cell = 0; cell < places.length; cell++) cells[places[cell]] = decisions[cell];
      return true;
    }
    return false;
  }

  /** Those cells alone, with the options that the cells round them leave, propagated. */
  private problemOf(places: Int32Array): Problem {
    const { problem, numbers, cells } = this;
    const { kernel, bias } = problem;
    const { directions, opposites } = kernel.options;
    const all = problem.neighbours();
    const neighbours = new Int32Array(places.length * directions);
    const start = new BitRows(places.length, problem.start.columns);
    const support = new BitRows(1, start.columns);
    const rim: number[] = [];
    for (let cell = 0; cell < places.length; cell++) numbers[places[cell]] = cell;
    for (let cell = 0; cell < places.length; cell++) {
      start.copyRow(cell, problem.start, places[cell]);
      for (let way = 0; way < directions; way++) {
        const other = all[places[cell] * directions + way];
        neighbours[cell * directions + way] = other === NO_CELL ? NO_CELL : numbers[other];
        if (other === NO_CELL || numbers[other] !== NO_CELL) continue;
        support.copyRow(0, this.supports, cells[other] * directions + opposites[way]);
        start.keep(cell, support);
        rim.push(cell);
      }
    }
    for (const place of places) numbers[place] = NO_CELL;

    const block = { kernel, start, neighbours: () => neighbours, constraints: [] };
    const wave = new Wave(block, this.context.budget);
    for (const cell of rim) wave.revisit(cell);
    // This cannot fail: every cell still has the option that it holds now.
    wave.propagate();
    start.words.set(wave.rows.words);
    if (!bias) return block;
    const { channels } = bias;
    const pulls = new Int16Array(places.length * channels).map(
      (_, at) => bias.pulls[places[Math.floor(at / channels)] * channels + (at % channels)],
    );
    return { ...block, bias: { ...bias, pulls } };
  }
}
