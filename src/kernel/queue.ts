/** The cells whose neighbours have yet to hear of a change, each at most once, oldest first. */
import { allocate, allocateZeros } from './arena';
import { directions } from './options';

/** A byte for each cell. */
export let isQueued: usize = 0;
export let head: usize = 0;
export let tail: usize = 0;
/** Once the tail is past this, the queue moves back to the start. That is cheaper than a ring. */
export let queueLimit: usize = 0;
let first: usize = 0;

export function reserveQueue(cells: i32): void {
  isQueued = allocateZeros(cells);
  const bytes: usize = 4 * (cells + (cells >> 1));
  head = tail = first = allocate(bytes + 4 * (directions + 1));
  queueLimit = first + bytes;
}

export function revisit(cell: i32): void {
  if (load<u8>(isQueued + cell)) return;
  makeRoomInQueue();
  store<u8>(isQueued + cell, 1);
  store<i32>(tail, cell);
  tail += 4;
}

export function dequeue(): i32 {
  const cell = load<i32>(head);
  head += 4;
  store<u8>(isQueued + cell, 0);
  return cell;
}

/** For one cell's neighbours. */
export function makeRoomInQueue(): void {
  if (tail > queueLimit) rewind();
}

function rewind(): void {
  memory.copy(first, head, tail - head);
  moveQueue(first, first + tail - head);
}

export function moveQueue(newHead: usize, newTail: usize): void {
  const isEmpty = newHead === newTail;
  head = isEmpty ? first : newHead;
  tail = isEmpty ? first : newTail;
}

export function isPropagated(): bool {
  return head === tail;
}
