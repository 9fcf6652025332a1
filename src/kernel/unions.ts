/** Unites the supports in a row of one word a byte at a time, from a table of every byte's union. */
import { allocate } from './arena';
import { supportBytes, supports } from './options';

/** Supports are taken in parts of this size, so up to 24 bytes past their end are written. */
const PART: usize = 32;
const BITS: usize = 8;
const BYTE_STRIDE: usize = PART << BITS;

/** By part, then by byte of the row, then by its value. */
let table: usize = 0;
let partStride: usize = 0;

export function reserveUnions(options: usize): void {
  partStride = ((options + BITS - 1) / BITS) * BYTE_STRIDE;
  table = allocate(((supportBytes + PART - 1) / PART) * partStride);
  let unions = table;
  for (let part: usize = 0; part < supportBytes; part += PART) {
    for (let first: usize = 0; first < options; first += BITS, unions += BYTE_STRIDE) {
      v128.store(unions, i64x2.splat(0));
      v128.store(unions, i64x2.splat(0), 16);
      for (let bits: usize = 1; bits < 1 << BITS; bits++) {
        const support = supports + min(first + ctz(bits), options - 1) * supportBytes + part;
        const rest = unions + PART * (bits & (bits - 1));
        v128.store(unions + PART * bits, v128.or(v128.load(rest), v128.load(support)));
        v128.store(unions + PART * bits, v128.or(v128.load(rest, 16), v128.load(support, 16)), 16);
      }
    }
  }
}

export function uniteByNibbles(word: u64, united: usize): void {
  let unions = table;
  for (let part: usize = 0; part < supportBytes; part += PART) {
    let low = i64x2.splat(0);
    let high = low;
    const end = unions + partStride;
    for (let bits = word; unions < end; unions += BYTE_STRIDE, bits >>= BITS) {
      const union = unions + PART * (<usize>bits & ((1 << BITS) - 1));
      low = v128.or(low, v128.load(union));
      high = v128.or(high, v128.load(union, 16));
    }
    v128.store(united + part, low);
    v128.store(united + part, high, 16);
  }
}
