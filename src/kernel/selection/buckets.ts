/** Cells in a queue for each rank. A tie goes to one of those that have waited longest, at random. */
import { allocate, allocateZeros } from '../arena';
import { RANKS } from '../row-cache';
import { copyInPieces } from '../host';
import { randomBits } from '../random';

/** A bucket is a ring: its address, its size, and the ever-growing numbers of its first and next place. */
const RING: usize = 0;
const SIZE: usize = 4;
const FIRST: usize = 8;
const END: usize = 12;
const FIRST_SIZE: u32 = 16;

let buckets: usize = 0;
/** By cell: the number of its place. */
let places: usize = 0;
/** A bit for each bucket that may hold cells, and a bit for each word of those that may be set. */
let used: usize = 0;
let usedWords: u64 = 0;

export function reserveBuckets(cells: i32): void {
  buckets = allocateZeros(16 * RANKS);
  places = allocate(4 * cells);
  used = allocateZeros(RANKS / 8);
  usedWords = 0;
}

export function addToBucket(cell: i32, rank: u32): void {
  const bucket = buckets + 16 * rank;
  const end = load<u32>(bucket, END);
  if (end - load<u32>(bucket, FIRST) === load<u32>(bucket, SIZE)) grow(bucket);
  store<i32>(addressOf(bucket, end), cell);
  store<u32>(places + 4 * cell, end);
  store<u32>(bucket, end + 1, END);
  const word = used + 8 * (rank >> 6);
  store<u64>(word, load<u64>(word) | ((<u64>1) << rank));
  usedWords |= (<u64>1) << (rank >> 6);
}

/** The bucket's first cell moves into the gap. */
export function removeFromBucket(cell: i32, rank: u32): void {
  const bucket = buckets + 16 * rank;
  const first = load<u32>(bucket, FIRST);
  const moved = load<i32>(addressOf(bucket, first));
  const gap = load<u32>(places + 4 * cell);
  store<i32>(addressOf(bucket, gap), moved);
  store<u32>(places + 4 * moved, gap);
  store<u32>(bucket, first + 1, FIRST);
}

/** One of the first `spread` cells of the lowest rank. There must be one. */
export function pickFromBuckets(spread: u32): i32 {
  while (true) {
    const word = used + 8 * <usize>ctz(usedWords);
    const bits = load<u64>(word);
    const bucket = buckets + 16 * (8 * (word - used) + <usize>ctz(bits));
    const first = load<u32>(bucket, FIRST);
    const count = min(load<u32>(bucket, END) - first, spread);
    if (count > 0)
      return load<i32>(addressOf(bucket, first + <u32>((<u64>randomBits() * count) >> 32)));
    store<u64>(word, bits & (bits - 1));
    usedWords &= usedWords - u64((bits & (bits - 1)) === 0);
  }
}

function addressOf(bucket: usize, place: u32): usize {
  return load<u32>(bucket, RING) + 4 * (place & (load<u32>(bucket, SIZE) - 1));
}

/** Two copies of the full ring, side by side, keep every cell at its place. */
function grow(bucket: usize): void {
  const bytes = 4 * load<u32>(bucket, SIZE);
  const size = max(FIRST_SIZE, bytes / 2);
  const ring = allocate(4 * size);
  copyInPieces(ring, load<u32>(bucket, RING), bytes);
  copyInPieces(ring + bytes, ring, bytes);
  store<u32>(bucket, ring, RING);
  store<u32>(bucket, size, SIZE);
}
