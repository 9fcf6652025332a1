/** The options: what each weighs, and what may lie beside it. */
import { allocate, arenaEnd, releaseAll } from './arena';
import { randomBits } from './random';

export let directions: i32 = 0;
export let rowBytes: usize = 0;
/** A support is a row for each direction: all that may lie that way. */
export let supportBytes: usize = 0;

/** An f64 for each option. */
export let weights: usize = 0;
/** A support for each option. */
export let supports: usize = 0;
/** For each edge: its direction as a u64, the row of the options that have it, and what it fits. */
export let edges: usize = 0;
let edgesEnd: usize = 0;
let edgeCount = 0;
/** Whether sparse.ts works out the support. */
export let isSparse = false;

export function reserveOptions(
  options: i32,
  directionCount: i32,
  edgesInAll: i32,
  areSparse: bool,
): void {
  releaseAll();
  directions = directionCount;
  rowBytes = ((options + 63) >> 6) << 3;
  supportBytes = rowBytes * directions;
  edgeCount = edgesInAll;
  isSparse = areSparse;
  weights = allocate(8 * options);
  supports = allocate(supportBytes * options);
  edges = allocate(edgeCount * (8 + 2 * rowBytes));
  edgesEnd = arenaEnd;
}

export function countOptions(row: usize): i32 {
  let count: u64 = 0;
  for (let at: usize = 0; at < rowBytes; at += 8) count += popcnt(load<u64>(row + at));
  return <i32>count;
}

/** Writes the union of the supports of a long row's options, by whichever way is shorter. */
export function unite(row: usize, united: usize): void {
  if (edgeCount > 0 && edgeCount < countOptions(row) * directions) uniteByEdges(row, united);
  else uniteByOptions(row, united);
}

/** Takes 32 bytes at a time, so it may write 16 past the support's end. */
function uniteByOptions(row: usize, united: usize): void {
  const bytes = supportBytes;
  for (let part: usize = 0; part < bytes; part += 32) {
    let low = i64x2.splat(0);
    let high = low;
    for (let at: usize = 0; at < rowBytes; at += 8) {
      for (let bits = load<u64>(row + at); bits !== 0; bits &= bits - 1) {
        const support = supports + (8 * at + <usize>ctz(bits)) * bytes + part;
        low = v128.or(low, v128.load(support));
        high = v128.or(high, v128.load(support, 16));
      }
    }
    v128.store(united + part, low);
    v128.store(united + part, high, 16);
  }
}

function uniteByEdges(row: usize, united: usize): void {
  const bytes = rowBytes;
  memory.fill(united, 0, supportBytes);
  for (let edge = edges; edge < edgesEnd; edge += 8 + 2 * bytes) {
    let at: usize = 0;
    while (at < bytes && (load<u64>(row + at) & load<u64>(edge + 8 + at)) === 0) at += 8;
    if (at === bytes) continue;
    const target = united + load<u32>(edge) * bytes;
    for (at = 0; at < bytes; at += 8) {
      store<u64>(target + at, load<u64>(target + at) | load<u64>(edge + 8 + bytes + at));
    }
  }
}

/** One of the row's options, by weight. `total` is what they weigh together. */
export function draw(row: usize, total: f64): i32 {
  let remaining = (total * <f64>randomBits()) / 4294967296.0;
  let option = 0;
  for (let at: usize = 0; at < rowBytes; at += 8) {
    for (let bits = load<u64>(row + at); bits !== 0; bits &= bits - 1) {
      option = 8 * <i32>at + <i32>ctz(bits);
      remaining -= load<f64>(weights + 8 * option);
      if (remaining < 0) return option;
    }
  }
  return option;
}
