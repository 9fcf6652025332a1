/**
 * Modifying in blocks (Merrell): begins from a dull legal map, and solves one block of it after another
 * again. A block that fails keeps what it had, so the map stays legal, and the search always ends.
 */
import { staggerOf, tilingOf } from '../../grid/grids';
import { periodOf } from '../../grid/staggered/stagger';
import { ORIGIN } from '../../points';
import type { Size } from '../../points';
import { BitRows } from '../../solver/bit-rows';
import { Budget } from '../../solver/budget';
import { EMPTY } from '../../solver/problem';
import type { Problem } from '../../solver/problem';
import { Random } from '../../solver/random';
import type { Running } from '../../solver/running';
import { REPAIR_STEPS_PER_CELL, Search } from '../../solver/search';
import type { SearchContext } from '../../solver/search';
import type { WindowLattice } from '../lattice';
import { findBackground, PERIODS, repeatOver, sizeOfPeriod } from './background';
import { Patch } from './patch';
import type { BlockContext } from './patch';
import type { Block, Span } from './plan';

/** The blocks of each pass lie over the joints of the one before. The last are small, and seldom fail. */
const PASSES = [
  { side: 40, offset: 0 },
  { side: 40, offset: 20 },
  { side: 20, offset: 10 },
];

/** Nothing if no legal map to begin from is found. `usual` are the options of a free cell. */
export function* modifyInBlocks(
  problem: Problem,
  searchContext: SearchContext,
  grid: WindowLattice,
  usual: readonly number[],
): Running<Int32Array | undefined> {
  const { order, stride, effort, budget, createObserver } = searchContext;
  const { checkpoint } = budget;
  const cells = yield* mendedBackground(problem, searchContext, grid, usual);
  if (!cells) return undefined;

  const { kernel, start, bias } = problem;
  const shapes = new Map<string, Int32Array>();
  for (const [pass, { side, offset }] of PASSES.entries()) {
    const seed = new Random(searchContext.seed, -2, pass).bits();
    const context: BlockContext = {
      grid,
      seed,
      order,
      kernel,
      start,
      bias,
      cells,
      checkpoint,
      shapes,
      createObserver,
    };
    const blocks = spans(grid.height, grid.wrapsY, side, offset).flatMap((rows) =>
      spans(grid.width, grid.wrapsX, side, offset).map((columns): Block => ({
        columns,
        rows,
        after: [],
      })),
    );
    for (const [done, block] of blocks.entries()) {
      const places = placesIn(block, grid);
      const before = places.map((place) => cells[place]);
      for (const place of places) cells[place] = EMPTY;
      const patch = new Patch(context, block, 1);
      const progress = (pass + done / blocks.length) / PASSES.length;
      let outcome = patch.attempt.advance(stride);
      for (; !outcome; outcome = patch.attempt.advance(stride))
        yield { progress, cells: () => cells.slice() };
      if (outcome === 'solved') patch.writeTo();
      else places.forEach((place, at) => (cells[place] = before[at]));
      effort.observations += patch.attempt.observations;
      effort.contradictions += patch.attempt.contradictions;
      yield { progress, cells: () => cells.slice() };
    }
  }
  return cells;
}

/** A background, mended round the presets, borders and zones that it does not suit. */
function* mendedBackground(
  problem: Problem,
  context: SearchContext,
  grid: WindowLattice,
  usual: readonly number[],
): Running<Int32Array | undefined> {
  const { kernel, start } = problem;
  const { checkpoint } = context.budget;
  const [tiling, unit] = [tilingOf(grid), periodOf(staggerOf(grid))];
  const dividing = (length: number, side: keyof Size, wraps: boolean): number =>
    wraps && grid[side] % length !== 0 ? dividing(length - unit[side], side, wraps) : length;
  const sizes = PERIODS.map((period) => sizeOfPeriod(period, tiling)).map(({ width, height }) => ({
    width: dividing(width, 'width', grid.wrapsX),
    height: dividing(height, 'height', grid.wrapsY),
  }));
  const allowed = BitRows.single(start.columns, usual);
  const background = findBackground({ kernel, allowed, tiling }, sizes, checkpoint);
  if (!background) return undefined;
  const cells = repeatOver(background, { ...ORIGIN, width: grid.width, height: grid.height }).map(
    (option, cell) => (start.has(cell, option) ? option : EMPTY),
  );
  if (!cells.includes(EMPTY)) return cells;
  const budget = new Budget(REPAIR_STEPS_PER_CELL * cells.length, checkpoint);
  return yield* new Search(problem, { ...context, budget, recovery: 'repair' }).repairOnce(cells);
}

/** Where the axis wraps, a block leaves room for a rim, and the last may run past the end. */
function spans(length: number, wraps: boolean, side: number, offset: number): Span[] {
  const count = Math.max(wraps && length > 3 ? 2 : 1, Math.round(length / side));
  const shift = Math.floor((offset / side) * (length / count));
  const edge = (index: number): number => Math.round((index * length) / count) + shift;
  const all = Array.from({ length: count }, (_, at) => ({ start: edge(at), end: edge(at + 1) }));
  if (wraps) return count > 1 ? all : [{ start: 0, end: length }];
  return [{ start: 0, end: shift }, ...all]
    .map(({ start, end }) => ({ start, end: Math.min(end, length) }))
    .filter(({ start, end }) => start < end);
}

function placesIn({ columns, rows }: Block, { width, height }: Size): number[] {
  const places: number[] = [];
  for (let y = rows.start; y < rows.end; y++)
    for (let x = columns.start; x < columns.end; x++)
      places.push((x % width) + (y % height) * width);
  return places;
}
