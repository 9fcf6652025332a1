/** The earlier rows of cells that have changed, newest last. */
import { allocate } from './arena';
import { copyInPieces } from './host';
import { rowBytes } from './options';
import { copyRow } from './rows';

const FIRST_BYTES: usize = 4096;

let first: usize = 0;
let end: usize = 0;
/** Where the next entry goes: a cell as a u64, then its row. */
let top: usize = 0;

export function reserveTrail(): void {
  top = first = allocate(FIRST_BYTES);
  end = first + FIRST_BYTES;
}

export function record(cell: i32, row: usize): void {
  if (rowBytes === 8) recordWord(cell, load<u64>(row));
  else copyRow(push(cell, rowBytes), row);
}

export function recordWord(cell: i32, word: u64): void {
  store<u64>(push(cell, 8), word);
}

/** Takes off the newest entry, writes its row back among `rows`, and gives its cell. */
export function restore(rows: usize): i32 {
  top -= 8 + rowBytes;
  const cell = load<i32>(top);
  copyRow(rows + cell * rowBytes, top + 8);
  return cell;
}

export function trailMark(): usize {
  return top - first;
}

/** The cell of the nth entry since a trail mark, or -1 past the last. */
export function changedCell(since: usize, nth: i32): i32 {
  const entry = first + since + nth * (8 + rowBytes);
  return entry < top ? load<i32>(entry) : -1;
}

export function forgetHistory(): void {
  top = first;
}

/** Gives the place for the cell's row. */
function push(cell: i32, bytes: usize): usize {
  if (top + 8 + bytes > end) grow(2 * (trailMark() + 8 + bytes));
  const entry = top;
  top = entry + 8 + bytes;
  store<i32>(entry, cell);
  return entry + 8;
}

function grow(bytes: usize): void {
  const moved = allocate(bytes);
  copyInPieces(moved, first, trailMark());
  top = moved + trailMark();
  first = moved;
  end = moved + bytes;
}
