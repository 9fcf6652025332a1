/**
 * Support among many options that each fit only a few, as learned patterns do. Their rows seldom
 * recur and their supports are mostly zeros, so only the other words are kept.
 */
import { allocate } from './arena';
import { rowBytes, supportBytes, supports } from './options';

/** A link is a word of an option's support, then its place in the support as a u32. */
const PLACE: usize = 8;
const LINK_BYTES: usize = 16;

/** By option, and one more: the address of its first link. */
let firstLinks: usize = 0;
let united: usize = 0;

export function reserveLinks(options: usize): void {
  let count: usize = 0;
  for (let at: usize = 0; at < options * supportBytes; at += 8) {
    count += usize(load<u64>(supports + at) !== 0);
  }
  united = allocate(supportBytes);
  firstLinks = allocate(4 * (options + 1));
  let link = allocate(LINK_BYTES * count);
  for (let option: usize = 0; option < options; option++) {
    store<u32>(firstLinks + 4 * option, link);
    for (let place: usize = 0; place < supportBytes; place += 8) {
      const word = load<u64>(supports + option * supportBytes + place);
      if (word === 0) continue;
      store<u64>(link, word);
      store<u32>(link, place, PLACE);
      link += LINK_BYTES;
    }
  }
  store<u32>(firstLinks + 4 * options, link);
}

/** The union of the supports of a row's options. It holds until the next call. */
export function uniteByLinks(row: usize): usize {
  const support = united;
  // Too short for `memory.fill`, which calls out of the compiled code.
  for (let at: usize = 0; at < supportBytes; at += 16) v128.store(support + at, i64x2.splat(0));
  for (let at: usize = 0; at < rowBytes; at += 8) {
    for (let bits = load<u64>(row + at); bits !== 0; bits &= bits - 1) {
      const first = firstLinks + 4 * (8 * at + <usize>ctz(bits));
      const end = load<u32>(first, 4);
      for (let link = load<u32>(first); link < end; link += LINK_BYTES) {
        const target = support + load<u32>(link, PLACE);
        store<u64>(target, load<u64>(target) | load<u64>(link));
      }
    }
  }
  return support;
}
