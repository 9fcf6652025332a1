/** Cells in a queue for each rank. A tie goes to one of those that have waited longest, at random. */
import { allocate } from '../arena';
import { DECIDED } from '../row-cache';
import { copyInPieces } from '../host';
import { randomBits } from '../random';

/**
 * A bucket is a ring: its address, its size less 1, and its first and next place. All are in bytes,
 * and places grow for ever.
 */
const RING: usize = 0;
const MASK: usize = 4;
const FIRST: usize = 8;
const END: usize = 12;
const FIRST_BYTES: u32 = 64;
const USED_BYTES: usize = (DECIDED + 1) / 8;

/** These lie at fixed addresses, which saves a register and an addition at every use. */
const BUCKETS: usize = memory.data(16 * DECIDED, 64);
/** A bit for each bucket that may hold cells. */
const USED: usize = memory.data(<i32>USED_BYTES, 8);
/** A bit for each word of those that may be set. */
let usedWords: u64 = 0;
/** By cell: its place. */
let places: usize = 0;

export function reserveBuckets(cells: i32): void {
  memory.fill(BUCKETS, 0, 16 * DECIDED);
  memory.fill(USED, 0, USED_BYTES);
  usedWords = 0;
  places = allocate(4 * cells);
}

export function addToBucket(cell: i32, rank: u32): void {
  const bucket: usize = 16 * rank;
  const end = load<u32>(bucket, BUCKETS + END);
  if (lacksRoom(bucket, end)) grow(bucket);
  put(cell, bucket, end);
  store<u32>(bucket, end + 4, BUCKETS + END);
  markUsed(rank);
}

export function addRunToBucket(firstCell: i32, endCell: i32, rank: u32): void {
  const bucket: usize = 16 * rank;
  let end = load<u32>(bucket, BUCKETS + END);
  while (lacksRoom(bucket, end + 4 * (endCell - firstCell - 1))) grow(bucket);
  for (let cell = firstCell; cell < endCell; cell++, end += 4) put(cell, bucket, end);
  store<u32>(bucket, end, BUCKETS + END);
  markUsed(rank);
}

/** The bucket's first cell moves into the gap. */
export function removeFromBucket(cell: i32, rank: u32): void {
  const bucket: usize = 16 * rank;
  const first = load<u32>(bucket, BUCKETS + FIRST);
  put(load<i32>(addressOf(bucket, first)), bucket, load<u32>(places + 4 * cell));
  store<u32>(bucket, first + 4, BUCKETS + FIRST);
}

/** One of the first `spread` cells of the lowest rank. There must be one. */
export function pickFromBuckets(spread: u32): i32 {
  while (true) {
    const word = 8 * <usize>ctz(usedWords);
    const bits = load<u64>(word, USED);
    const bucket = 16 * (8 * word + <usize>ctz(bits));
    const first = load<u32>(bucket, BUCKETS + FIRST);
    const count = min((load<u32>(bucket, BUCKETS + END) - first) / 4, spread);
    if (count > 0)
      return load<i32>(addressOf(bucket, first + 4 * <u32>((<u64>randomBits() * count) >> 32)));
    store<u64>(word, bits & (bits - 1), USED);
    usedWords &= usedWords - u64((bits & (bits - 1)) === 0);
  }
}

function lacksRoom(bucket: usize, place: u32): bool {
  return place - load<u32>(bucket, BUCKETS + FIRST) >= load<u32>(bucket, BUCKETS + MASK);
}

function put(cell: i32, bucket: usize, place: u32): void {
  store<i32>(addressOf(bucket, place), cell);
  store<u32>(places + 4 * cell, place);
}

function markUsed(rank: u32): void {
  const word: usize = 8 * (rank >> 6);
  store<u64>(word, load<u64>(word, USED) | ((<u64>1) << rank), USED);
  usedWords |= (<u64>1) << (rank >> 6);
}

function addressOf(bucket: usize, place: u32): usize {
  return load<u32>(bucket, BUCKETS + RING) + (place & load<u32>(bucket, BUCKETS + MASK));
}

/** Two copies of the ring, side by side, keep every cell at its place. */
function grow(bucket: usize): void {
  // A bucket that has no ring yet has a mask of 0.
  const bytes = (load<u32>(bucket, BUCKETS + MASK) + 1) & ~1;
  const size = max(FIRST_BYTES, 2 * bytes);
  const ring = allocate(size);
  copyInPieces(ring, load<u32>(bucket, BUCKETS + RING), bytes);
  copyInPieces(ring + bytes, ring, bytes);
  store<u32>(bucket, ring, BUCKETS + RING);
  store<u32>(bucket, size - 1, BUCKETS + MASK);
}
