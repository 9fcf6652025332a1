/** The earlier rows of cells that have changed, newest last. */
import { allocate } from './arena';
import { copyInPieces } from './host';
import { rowBytes } from './options';

const FIRST_BYTES: usize = 4096;

let first: usize = 0;
let end: usize = 0;
/** Where the next entry goes: a cell as a u64, then its row. */
export let trailTop: usize = 0;

export function reserveTrail(): void {
  trailTop = first = allocate(FIRST_BYTES);
  end = first + FIRST_BYTES;
}

export function makeRoom(entries: i32): void {
  const needed = entries * (8 + rowBytes);
  if (trailTop + needed > end) grow(2 * (trailMark() + needed));
}

export function recordWord(cell: i32, word: u64): void {
  if (trailTop + 16 > end) grow(2 * (trailMark() + 16));
  const top = trailTop;
  store<i32>(top, cell);
  store<u64>(top, word, 8);
  trailTop = top + 16;
}

export function moveTrailTop(address: usize): void {
  trailTop = address;
}

export function trailMark(): usize {
  return trailTop - first;
}

/** The cell of the nth entry since a trail mark, or -1 past the last. */
export function changedCell(since: usize, nth: i32): i32 {
  const entry = first + since + nth * (8 + rowBytes);
  return entry < trailTop ? load<i32>(entry) : -1;
}

export function forgetHistory(): void {
  trailTop = first;
}

function grow(bytes: usize): void {
  const moved = allocate(bytes);
  copyInPieces(moved, first, trailMark());
  trailTop = moved + trailMark();
  first = moved;
  end = moved + bytes;
}
