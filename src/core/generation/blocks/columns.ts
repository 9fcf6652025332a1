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
/** The steps from a hole to the edge of its block, which is widened until it can be solved. */
const REACHES = [2, 4, 6, 9, 13, 18];
const MENDING_TRIES = 12;

/** `strata` may have holes. Nothing if those cannot be mended. */
export function* modifyInColumns(
  problem: Problem,
  context: SearchContext,
  grid: Grid,
  strata: Int32Array,
): Running<Int32Array | undefined> {
  const modifier = new Modifier(problem, context, grid, strata);
  if (!(yield* modifier.mend())) return undefined;
  for (const offset of OFFSETS) yield* modifier.modify(columnsOf(grid), BLOCK_SIDE, offset);
  return modifier.cells;
}

/** Fills the holes among cells that agree, by solving a block round each. Nothing if one stays. */
export function* mendInColumns(
  problem: Problem,
  context: SearchContext,
  grid: Grid,
  cells: Int32Array,
): Running<Int32Array | undefined> {
  const modifier = new Modifier(problem, context, grid, cells);
  return (yield* modifier.mend()) ? modifier.cells : undefined;
}

class Modifier {
  /** They agree, and go on doing so as they are changed. */
  readonly cells: Int32Array;
  private readonly random: Random;
  /** By option, then by direction. */
  private readonly supports: BitRows;
  /** By cell of the map: its number in the block at hand, or NO_CELL. */
  private readonly numbers: Int32Array;
  private columnsDone = 0;

  constructor(
    private readonly problem: Problem,
    private readonly context: SearchContext,
    private readonly grid: Grid,
    cells: Int32Array,
  ) {
    this.cells = cells.slice();
    const { supports, directions, weights } = problem.kernel.options;
    this.random = new Random(context.seed);
    this.supports = new BitRows(weights.length * directions, weights.length, () => supports);
    this.numbers = new Int32Array(cells.length).fill(NO_CELL);
  }

  /** Whether every hole was filled. */
  *mend(): Running<boolean> {
    const { grid, cells, context } = this;
    for (let hole = cells.indexOf(EMPTY); hole >= 0; hole = cells.indexOf(EMPTY, hole)) {
      const isFilled = REACHES.some((reach) => {
        const columns = grid.plan.stepsFrom([hole % grid.plan.cellCount], reach).keys();
        return (
          !context.budget.isSpent && this.solve(cellsOf(grid, [...columns]), MENDING_TRIES, true)
        );
      });
      if (!isFilled) return false;
      yield { progress: 0, cells: () => cells.slice() };
    }
    return true;
  }

  *modify(columns: readonly number[], side: number, offset: number): Running<void> {
    const { grid } = this;
    for (const block of blocksOf(grid, columns, side, offset)) {
      if (this.solve(cellsOf(grid, block), TRIES, false) || side <= LEAST_SIDE)
        this.columnsDone += block.length;
      else yield* this.modify(block, side / 2, offset);
      const progress = this.columnsDone / (OFFSETS.length * grid.plan.cellCount);
      yield { progress, cells: () => this.cells.slice() };
    }
  }

  /** If `isSparing`, a cell keeps its option where it can. */
  private solve(places: Int32Array, mostTries: number, isSparing: boolean): boolean {
    const { order, budget, effort, createObserver } = this.context;
    const { random, cells } = this;
    const block = this.problemOf(places);
    if (!block) return false;
    const preferred = isSparing ? places.map((place) => cells[place]) : undefined;
    for (let tries = 0; tries < mostTries; tries++) {
      const own = new Budget(STEPS_PER_CELL * places.length, budget.checkpoint);
      const wave = new Wave(block, own, { order, random, preferred });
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

  /** Those cells alone, with the options that the cells round them leave. Nothing if that is too few. */
  private problemOf(places: Int32Array): Problem | undefined {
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
        if (other === NO_CELL || numbers[other] !== NO_CELL || cells[other] === EMPTY) continue;
        support.copyRow(0, this.supports, cells[other] * directions + opposites[way]);
        start.keep(cell, support);
        rim.push(cell);
      }
    }
    for (const place of places) numbers[place] = NO_CELL;

    if (rim.some((cell) => start.isEmpty(cell))) return undefined;
    const block = { kernel, start, neighbours: () => neighbours, constraints: [] };
    const wave = new Wave(block, this.context.budget);
    for (const cell of rim) wave.revisit(cell);
    if (wave.propagate() !== NO_CELL) return undefined;
    start.words.set(wave.rows.words);
    if (!bias) return block;
    const { channels } = bias;
    const pulls = new Int16Array(places.length * channels).map(
      (_, at) => bias.pulls[places[Math.floor(at / channels)] * channels + (at % channels)],
    );
    return { ...block, bias: { ...bias, pulls } };
  }
}
