/** Unites the supports in a row of one word a byte at a time, from a table of every byte's union. */
import { allocate } from './arena';
import { supportBytes, supports } from './options';

/** Supports are taken in parts of four directions. Those past the last direction allow everything. */
const PART_BYTES: usize = 32;
const BYTES_BY_BYTE: usize = 256 * PART_BYTES;

/** By part, then by byte of the row, then by that byte's value. */
let table: usize = 0;
let bytesByPart: usize = 0;

export function reserveUnions(options: usize): void {
  bytesByPart = ((options + 7) / 8) * BYTES_BY_BYTE;
  table = allocate(((supportBytes + PART_BYTES - 1) / PART_BYTES) * bytesByPart);
  let unions = table;
  for (let part: usize = 0; part < supportBytes; part += PART_BYTES) {
    for (let first: usize = 0; first < options; first += 8, unions += BYTES_BY_BYTE) {
      for (let at: usize = 0; at < PART_BYTES; at += 8)
        store<i64>(unions + at, part + at < supportBytes ? 0 : -1);
      const values: usize = 1 << min(8, options - first);
      for (let bits: usize = 1; bits < values; bits++) {
        const support = supports + (first + ctz(bits)) * supportBytes + part;
        const rest = unions + PART_BYTES * (bits & (bits - 1));
        const union = unions + PART_BYTES * bits;
        v128.store(union, v128.or(v128.load(rest), v128.load(support)));
        v128.store(union, v128.or(v128.load(rest, 16), v128.load(support, 16)), 16);
      }
    }
  }
}

export function uniteByBytes(word: u64, united: usize): void {
  let unions = table;
  for (let part: usize = 0; part < supportBytes; part += PART_BYTES) {
    let low = i64x2.splat(0);
    let high = low;
    const end = unions + bytesByPart;
    for (let bits = word; unions < end; unions += BYTES_BY_BYTE, bits >>= 8) {
      const union = unions + PART_BYTES * <usize>(bits & 255);
      low = v128.or(low, v128.load(union));
      high = v128.or(high, v128.load(union, 16));
    }
    v128.store(united + part, low);
    v128.store(united + part, high, 16);
  }
}
