/** Keeps neighbours in agreement (AC-3). */
import { step } from './host';
import { directions, isSparse, rowBytes } from './options';
import { dequeue, isPropagated, revisit, revisitIf } from './queue';
import { countIn, entryOfLongRow, entryOfWord, supportIn, supportOfWordIn } from './row-cache';
import { uniteByLinks } from './sparse';
import { recordWord } from './trail';
import { horizon, neighbours, NONE, notice, rowOf, rows, willChange } from './wave';

let lastSource = NONE;

/**
 * Removes options that have no support, until none is left to remove or a cell would be emptied.
 * It returns that cell, left as it was, or NONE. Another call would go on from the same place.
 */
export function propagate(): i32 {
  while (!isPropagated()) {
    const source = dequeue();
    const emptied = rowBytes === 8 ? visitWord(source) : visitLongRow(source);
    if (emptied !== NONE) {
      revisit((lastSource = source));
      return emptied;
    }
    step();
  }
  return NONE;
}

/** After a contradiction, the neighbour that left the cell without an option. */
export function culprit(): i32 {
  return lastSource;
}

function visitLongRow(source: i32): i32 {
  const entry = entryOfLongRow(rowOf(source));
  let emptied = NONE;
  if (!isSparse) emptied = narrow(source, supportIn(entry));
  else if (countIn(entry) <= horizon) emptied = narrow(source, uniteByLinks(rowOf(source)));
  if (emptied === NONE) notice(source, entry);
  return emptied;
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

/** Up to 64 options. Most neighbours lose nothing, so they are first tested four at a time. */
function visitWord(source: i32): i32 {
  const entry = entryOfWord(rows + 8 * source);
  // A decided cell's neighbours are always ranked afresh, or the order would lose its front.
  const most: u32 = countIn(entry) === 1 ? 64 : horizon;
  let slots = neighbours + 4 * source * directions;
  let support = supportOfWordIn(entry);
  for (let left = directions; ; left -= 4, slots += 16, support += 32) {
    for (let losers = losersAmongFour(slots, support); losers !== 0; losers &= losers - 1) {
      const cell = load<i32>(slots + 4 * ctz(losers));
      if (!narrowWord(cell, load<u64>(support + 8 * ctz(losers)), most)) return cell;
    }
    if (left <= 4) break;
  }
  notice(source, entry);
  return NONE;
}

/** False if nothing would be left. The cell is queued if it keeps at most `most` options. */
function narrowWord(cell: i32, allowed: u64, most: u32): bool {
  const row = rows + 8 * cell;
  const before = load<u64>(row);
  const kept = before & allowed;
  // On a narrow wrapped map, one cell may be the neighbour on two sides.
  if (kept === before) return true;
  if (kept === 0) return false;
  store<u64>(row, kept);
  revisitIf(cell, <u32>popcnt(kept) <= most);
  recordWord(cell, before);
  return true;
}

/** A bit for each of four neighbours that has an option outside its support. */
function losersAmongFour(slots: usize, support: usize): u32 {
  const first = v128.andnot(rowsOfTwo(slots), v128.load(support));
  const last = v128.andnot(rowsOfTwo(slots + 8), v128.load(support, 16));
  const lows = i32x4.shuffle(first, last, 0, 2, 4, 6);
  const highs = i32x4.shuffle(first, last, 1, 3, 5, 7);
  return i32x4.bitmask(i32x4.eq(v128.or(lows, highs), i32x4.splat(0))) ^ 15;
}

function rowsOfTwo(slots: usize): v128 {
  const words = rows;
  const first = v128.load64_zero(words + 8 * load<i32>(slots));
  return v128.load64_lane(words + 8 * load<i32>(slots, 4), first, 1);
}
