/** Every cell's row, and the propagation that keeps neighbours in agreement. One wave at a time. */
import { enter, reserveSelection } from './selection/selection';
import { allocate, allocateZeros, releaseFrom } from './arena';
import { clearBias } from './bias';
import { countIn, decisionIn, cacheEnd, entryOf, supportIn } from './row-cache';
import { checkpoint, resetSteps, step } from './host';
import { directions, isSparse, rowBytes } from './options';
import { copyRow, keepOnly } from './rows';
import { uniteByLinks } from './sparse';
import { makeRoom, trailMark, moveTrailTop, reserveTrail, trailTop } from './trail';

const NONE = -1;

let cells = 0;
export let rows: usize = 0;
/** By cell, then by direction: an i32, or NONE. */
export let neighbours: usize = 0;
/** An i32 for each cell, for passing decisions in and out. */
export let assumed: usize = 0;
/** A byte for each cell: 1 if it is never to be picked. */
export let passive: usize = 0;

/** A ring of the cells whose neighbours have yet to hear of a change, and a flag for each cell. */
let queue: usize = 0;
let queueEnd: usize = 0;
let head: usize = 0;
let tail: usize = 0;
let isQueued: usize = 0;

/** A list of the cells that have changed, and a flag for each cell. Kept only if asked for. */
export let touched: usize = 0;
let isTouched: usize = 0;
let touches = 0;

let lastSource = NONE;
/** With sparse options, a cell that has more than this many left does not narrow its neighbours. */
let horizon: u32 = 0;

export function reserveWave(cellCount: i32, listsTouched: bool): void {
  cells = cellCount;
  releaseFrom(cacheEnd);
  rows = allocate(cells * rowBytes);
  neighbours = allocate(cells * directions * 4);
  assumed = allocate(cells * 4);
  passive = allocateZeros(cells);
  head = tail = queue = allocate((cells + 1) * 4);
  queueEnd = queue + (cells + 1) * 4;
  isQueued = allocateZeros(cells);
  touched = allocate(listsTouched ? cells * 4 : 0);
  isTouched = listsTouched ? allocateZeros(cells) : 0;
  touches = 0;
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
    for (let direction = 0; direction < directions; direction++) {
      const other = load<i32>(neighbours + 4 * (cell * directions + direction));
      if (other !== NONE && load<i32>(assumed + 4 * other) === NONE) revisit(cell);
    }
    step();
  }
}

/** Enters the undecided cells for selection. */
export function begin(measure: usize, tieSpread: u32): void {
  reserveSelection(cells, measure, tieSpread);
  for (let cell = 0; cell < cells; cell++) {
    if (!load<u8>(passive + cell)) enter(cell, entryOf(rowOf(cell)));
    step();
  }
}

export function revisit(cell: i32): void {
  if (load<u8>(isQueued + cell)) return;
  store<u8>(isQueued + cell, 1);
  store<i32>(tail, cell);
  tail = after(tail);
}

/** Call this just before writing to a cell's row. */
export function willChange(cell: i32): void {
  makeRoom(1);
  store<i32>(trailTop, cell);
  copyRow(trailTop + 8, rowOf(cell));
  moveTrailTop(trailTop + 8 + rowBytes);
  revisit(cell);
}

export function choose(cell: i32, option: i32): void {
  willChange(cell);
  keepOnly(rowOf(cell), option);
}

/**
 * Removes options that have no support, until none is left to remove or a cell would be emptied.
 * It returns that cell, left as it was, or NONE. Another call would go on from the same place.
 */
export function propagate(): i32 {
  while (head !== tail) {
    const source = load<i32>(head);
    head = after(head);
    store<u8>(isQueued + source, 0);
    const entry = entryOf(rowOf(source));
    makeRoom(directions);
    let emptied = NONE;
    if (rowBytes === 8) emptied = narrowInOneWord(source, supportIn(entry));
    else if (!isSparse) emptied = narrow(source, supportIn(entry));
    else if (countIn(entry) <= horizon) emptied = narrow(source, uniteByLinks(rowOf(source)));
    if (emptied !== NONE) {
      revisit((lastSource = source));
      return emptied;
    }
    notice(source, entry);
    step();
  }
  return NONE;
}

/** Cuts the source's neighbours down to `support`. */
function narrow(source: i32, support: usize): i32 {
  const bytes = rowBytes;
  for (let direction = 0; direction < directions; direction++) {
    const cell = load<i32>(neighbours + 4 * (source * directions + direction));
    if (cell === NONE) continue;
    const row = rowOf(cell);
    const allowed = support + direction * bytes;
    let lost: u64 = 0;
    let kept: u64 = 0;
    for (let at: usize = 0; at < bytes; at += 8) {
      lost |= load<u64>(row + at) & ~load<u64>(allowed + at);
      kept |= load<u64>(row + at) & load<u64>(allowed + at);
    }
    if (lost === 0) continue;
    if (kept === 0) return cell;
    willChange(cell);
    for (let at: usize = 0; at < bytes; at += 8) {
      store<u64>(row + at, load<u64>(row + at) & load<u64>(allowed + at));
    }
  }
  return NONE;
}

/**
 * The same, for up to 64 options. Whether a neighbour changes is too even a bet for a branch, so its
 * entries are always written to the trail and the queue, which then move on by one or by nothing.
 */
function narrowInOneWord(source: i32, support: usize): i32 {
  const first = neighbours + 4 * source * directions;
  let top = trailTop;
  let end = tail;
  let emptied = NONE;
  for (let direction = 0; direction < directions; direction++) {
    const cell = load<i32>(first + 4 * direction);
    if (cell === NONE) continue;
    const before = load<u64>(rows + 8 * cell);
    const kept = before & load<u64>(support + 8 * direction);
    if (kept === 0) {
      emptied = cell;
      break;
    }
    const changes = u32(kept !== before);
    const waits = <u32>load<u8>(isQueued + cell);
    store<u64>(rows + 8 * cell, kept);
    store<i32>(top, cell);
    store<u64>(top, before, 8);
    top += 16 * changes;
    store<u8>(isQueued + cell, waits | changes);
    store<i32>(end, cell);
    end += 4 * (changes & ~waits);
    if (end === queueEnd) end = queue;
  }
  moveTrailTop(top);
  tail = end;
  return emptied;
}

export function undo(toMark: usize): void {
  for (; head !== tail; head = after(head)) store<u8>(isQueued + load<i32>(head), 0);
  while (trailMark() > toMark) {
    moveTrailTop(trailTop - 8 - rowBytes);
    const cell = load<i32>(trailTop);
    copyRow(rowOf(cell), trailTop + 8);
    notice(cell, entryOf(rowOf(cell)));
    step();
  }
}

export function isPropagated(): bool {
  return head === tail;
}

/** After a contradiction, the neighbour that left the cell without an option. */
export function culprit(): i32 {
  return lastSource;
}

/** Writes to `assumed` each cell's only option, or NONE. */
export function writeDecisions(): void {
  for (let cell = 0; cell < cells; cell++) {
    const option = load<u8>(passive + cell) ? NONE : decisionIn(entryOf(rowOf(cell)));
    store<i32>(assumed + 4 * cell, option);
    // Not steps, since looking at a search must not change its course.
    if ((cell & 0x3fff) === 0x3fff) checkpoint();
  }
}

export function touchedCount(): i32 {
  return touches;
}

export function clearTouched(): void {
  while (touches > 0) store<u8>(isTouched + load<i32>(touched + 4 * --touches), 0);
}

/** Passes a change on to cell selection and the list of touched cells. */
function notice(cell: i32, entry: usize): void {
  if (!load<u8>(passive + cell)) enter(cell, entry);
  if (isTouched === 0 || load<u8>(isTouched + cell)) return;
  store<u8>(isTouched + cell, 1);
  store<i32>(touched + 4 * touches++, cell);
}

function after(place: usize): usize {
  return place + 4 === queueEnd ? queue : place + 4;
}

export function rowOf(cell: i32): usize {
  return rows + cell * rowBytes;
}
