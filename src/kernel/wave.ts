/** Every cell's row. One wave at a time. */
import {
  enter,
  enterRun,
  include,
  EXCLUDED,
  rankFor,
  reserveSelection,
} from './selection/selection';
import { allocate, allocateZeros, releaseFrom } from './arena';
import { clearBias } from './bias';
import { cacheEnd, entryOf } from './row-cache';
import { checkpoint, countSteps, resetSteps, step } from './host';
import { directions, rowBytes } from './options';
import { dequeue, isPropagated, reserveQueue, revisit } from './queue';
import { keepOnly, onlyBit, onlyOption } from './rows';
import { reserveTouched, touch } from './touched';
import { record, reserveTrail, restore, trailMark } from './trail';

export const NONE = -1;
/** How many cells are gone through between calls to the host. */
const LONGEST_RUN = 4096;

let cells = 0;
export let rows: usize = 0;
/** By cell, then by direction: an i32, or NONE. */
export let neighbours: usize = 0;
/** An i32 for each cell, for passing decisions in and out. */
export let assumed: usize = 0;
/** A byte for each cell: 1 if it is never to be picked. */
export let passive: usize = 0;
/**
 * A cell with more options than this seldom removes much, so it does not narrow its neighbours. In
 * rows of one word it keeps its old rank too, unless a decided neighbour has narrowed it. Long rows
 * heed this only if they are sparse.
 */
export let horizon: u32 = 0;

export function reserveWave(cellCount: i32, listsTouched: bool): void {
  cells = cellCount;
  releaseFrom(cacheEnd);
  // Before the rows lies an empty one for NONE, which has nothing to lose.
  rows = allocate(8 + cells * rowBytes) + 8;
  store<u64>(rows - 8, 0);
  // Neighbours are read four at a time, which may run past the last.
  neighbours = allocate(cells * directions * 4 + 16);
  v128.store(neighbours + cells * directions * 4, i32x4.splat(NONE));
  assumed = allocate(cells * 4);
  passive = allocateZeros(cells);
  reserveQueue(cells);
  reserveTouched(cells, listsTouched);
  horizon = u32.MAX_VALUE;
  clearBias();
  resetSteps();
  reserveTrail();
}

export function setHorizon(options: u32): void {
  horizon = options;
}

/** Decides the cells that have an option in `assumed`. They are trusted to agree with each other. */
export function assume(): void {
  for (let cell = 0; cell < cells; cell++) {
    const option = load<i32>(assumed + 4 * cell);
    if (option === NONE) continue;
    keepOnly(rowOf(cell), option);
    store<u8>(passive + cell, 0);
    if (facesOpenCell(cell)) revisit(cell);
    step();
  }
}

function facesOpenCell(cell: i32): bool {
  const first = neighbours + 4 * cell * directions;
  const end = first + 4 * directions;
  for (let slot = first; slot < end; slot += 4) {
    const other = load<i32>(slot);
    if (other === NONE) continue;
    if (load<i32>(assumed + 4 * other) === NONE) return true;
  }
  return false;
}

/** Enters the undecided cells for selection. */
export function begin(measure: usize, tieSpread: u32): void {
  reserveSelection(cells, measure, tieSpread);
  for (let first = 0; first < cells;) {
    const end = endOfRun(first);
    enterRun(first, end, load<u8>(passive + first) ? EXCLUDED : rankFor(entryOf(rowOf(first))));
    countSteps(end - first);
    first = end;
  }
}

/** Most cells begin like the one before them, so they are taken in runs. */
function endOfRun(first: i32): i32 {
  if (rowBytes > 8) return first + 1;
  const words = rows;
  const flags = passive;
  const word = load<u64>(words + 8 * first);
  const flag = load<u8>(flags + first);
  const limit = min(cells, first + LONGEST_RUN);
  let cell = first + 1;
  for (; cell < limit; cell++) {
    if (load<u64>(words + 8 * cell) !== word) break;
    if (load<u8>(flags + cell) !== flag) break;
  }
  return cell;
}

/** Call this just before writing to a cell's row. */
export function willChange(cell: i32): void {
  record(cell, rowOf(cell));
  revisit(cell);
}

export function choose(cell: i32, option: i32): void {
  willChange(cell);
  keepOnly(rowOf(cell), option);
}

export function undo(toMark: usize): void {
  while (!isPropagated()) dequeue();
  while (trailMark() > toMark) {
    const cell = restore(rows);
    notice(cell, entryOf(rowOf(cell)));
    step();
  }
}

/** Writes to `assumed` each cell's only option, or NONE. */
export function writeDecisions(): void {
  for (let first = 0; first < cells; first += LONGEST_RUN) {
    // Not steps, since looking at a search must not change its course.
    if (first > 0) checkpoint();
    const end = min(cells, first + LONGEST_RUN);
    if (rowBytes === 8) {
      for (let cell = first; cell < end; cell++)
        writeDecision(cell, onlyBit(load<u64>(rows + 8 * cell)));
    } else {
      for (let cell = first; cell < end; cell++) writeDecision(cell, onlyOption(rowOf(cell)));
    }
  }
}

function writeDecision(cell: i32, option: i32): void {
  store<i32>(assumed + 4 * cell, load<u8>(passive + cell) ? NONE : option);
}

/** Passes a change on to cell selection and the list of touched cells. */
export function notice(cell: i32, entry: usize): void {
  enter(cell, rankFor(entry));
  touch(cell);
}

export function rowOf(cell: i32): usize {
  return rows + cell * rowBytes;
}

/** Lets a passive cell be picked from now on. */
export function activate(cell: i32): void {
  if (!load<u8>(passive + cell)) return;
  store<u8>(passive + cell, 0);
  include(cell, rankFor(entryOf(rowOf(cell))));
}
