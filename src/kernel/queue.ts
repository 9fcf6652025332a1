/** The cells whose neighbours have yet to hear of a change, each at most once, oldest first. */
import { allocate, allocateZeros } from './arena';

/** A ring with room for every cell and one more. */
let first: usize = 0;
let end: usize = 0;
let head: usize = 0;
let tail: usize = 0;
/** A byte for each cell. */
let isQueued: usize = 0;

export function reserveQueue(cells: i32): void {
  head = tail = first = allocate(4 * (cells + 1));
  end = first + 4 * (cells + 1);
  isQueued = allocateZeros(cells);
}

export function revisit(cell: i32): void {
  revisitIf(cell, true);
}

/** Too even a bet for a branch, so the cell is always written, and the tail moves by one or by none. */
export function revisitIf(cell: i32, isWanted: bool): void {
  const flag = isQueued + cell;
  const waits = <u32>load<u8>(flag);
  const place = tail;
  store<u8>(flag, waits | u32(isWanted));
  store<i32>(place, cell);
  tail = wrapped(place + 4 * (u32(isWanted) & ~waits));
}

export function dequeue(): i32 {
  const cell = load<i32>(head);
  head = wrapped(head + 4);
  store<u8>(isQueued + cell, 0);
  return cell;
}

export function isPropagated(): bool {
  return head === tail;
}

function wrapped(place: usize): usize {
  return place === end ? first : place;
}
