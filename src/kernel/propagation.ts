/** Keeps neighbours in agreement (AC-3). */
import { countSteps, step } from './host';
import { directions, isSparse, rowBytes } from './options';
import { dequeue, head, isPropagated, isQueued, makeRoomInQueue, moveQueue, queueLimit, revisit, tail } from './queue';
import { countIn, entryOf, entryOfWord, supportIn } from './row-cache';
import { uniteByLinks } from './sparse';
import { makeRoom, moveTrailTop, trailTop } from './trail';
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

/**
 * The same, for up to 64 options. Whether a neighbour changes is too even a bet for a branch, so its
 * entries are always written to the trail and the queue, which then move on by one or by nothing.
 */
function propagateInOneWord(): i32 {
  while (!isPropagated()) {
    makeRoom(directions * 128);
    makeRoomInQueue();
    const words = rows;
    const flags = isQueued;
    const count: usize = 4 * directions;
    let top = trailTop;
    let next = head;
    let end = tail;
    const stop = next + 4 * 128;
    do {
      const source = load<i32>(next);
      next += 4;
      store<u8>(flags + source, 0);
      const entry = entryOfWord(words + 8 * source);
      let support = entry;
      let slot = neighbours + source * count;
      const last = slot + count;
      do {
        const cell = load<i32>(slot);
        if (cell !== NONE) {
          const before = load<u64>(words + 8 * cell);
          const kept = before & load<u64>(support, 24);
          if (kept === 0) {
            moveTrailTop(top);
            countSteps((next - head) / 4 - 1);
            moveQueue(next, end);
            revisit((lastSource = source));
            return cell;
          }
          const changes = u32(kept !== before);
          const waits = <u32>load<u8>(flags + cell);
          store<u64>(words + 8 * cell, kept);
          store<i32>(top, cell);
          store<u64>(top, before, 8);
          top += 16 * changes;
          store<u8>(flags + cell, waits | changes);
          store<i32>(end, cell);
          end += 4 * (changes & ~waits);
        }
        support += 8;
      } while ((slot += 4) < last);
      notice(source, entry);
    } while (next < end && next < stop && end <= queueLimit);
    moveTrailTop(top);
    countSteps((next - head) / 4);
    moveQueue(next, end);
  }
  return NONE;
}

