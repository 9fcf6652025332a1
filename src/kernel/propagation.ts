/** Keeps neighbours in agreement (AC-3). */
import { step } from './host';
import { directions, isSparse, rowBytes } from './options';
import { dequeue, isPropagated, revisit, revisitIf } from './queue';
import { countIn, entryOf, entryOfWord, supportIn } from './row-cache';
import { uniteByLinks } from './sparse';
import { recordWord } from './trail';
import { horizon, neighbours, NONE, notice, rowOf, rows, willChange } from './wave';

let lastSource = NONE;

/**
 * Removes options that have no support, until none is left to remove or a cell would be emptied.
 * It returns that cell, left as it was, or NONE. Another call would go on from the same place.
 */
export function propagate(): i32 {
  return rowBytes === 8 ? propagateInOneWord() : propagateInWords();
}

/** After a contradiction, the neighbour that left the cell without an option. */
export function culprit(): i32 {
  return lastSource;
}

function propagateInWords(): i32 {
  while (!isPropagated()) {
    const source = dequeue();
    const entry = entryOf(rowOf(source));
    let emptied = NONE;
    if (!isSparse) emptied = narrow(source, supportIn(entry));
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

function propagateInOneWord(): i32 {
  while (!isPropagated()) {
    const source = dequeue();
    const entry = entryOfWord(rows + 8 * source);
    const most: u32 = countIn(entry) === 1 ? 64 : horizon;
    let direction = 0;
    do {
      const slots = neighbours + 4 * (source * directions + direction);
      const support = entry + 24 + 8 * direction;
      let losing = losersAmongFour(slots, support) & ((1 << min(directions - direction, 4)) - 1);
      for (; losing !== 0; losing &= losing - 1) {
        const cell = load<i32>(slots + 4 * ctz(losing));
        const row = rows + 8 * cell;
        const before = load<u64>(row);
        const kept = before & load<u64>(support + 8 * ctz(losing));
        if (kept === before) continue;
        if (kept === 0) {
          revisit((lastSource = source));
          return cell;
        }
        store<u64>(row, kept);
        recordWord(cell, before);
        revisitIf(cell, <u32>popcnt(kept) <= most);
      }
    } while ((direction += 4) < directions);
    notice(source, entry);
    step();
  }
  return NONE;
}

function losersAmongFour(slots: usize, support: usize): u32 {
  const low = v128.andnot(rowsOfTwo(slots), v128.load(support));
  const high = v128.andnot(rowsOfTwo(slots + 8), v128.load(support, 16));
  const lost = v128.or(i32x4.shuffle(low, high, 0, 2, 4, 6), i32x4.shuffle(low, high, 1, 3, 5, 7));
  return i32x4.bitmask(i32x4.eq(lost, i32x4.splat(0))) ^ 15;
}

function rowsOfTwo(slots: usize): v128 {
  const first = v128.load64_zero(rows + 8 * load<i32>(slots));
  return v128.load64_lane(rows + 8 * load<i32>(slots, 4), first, 1);
}
