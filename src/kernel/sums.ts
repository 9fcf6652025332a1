/** Adds up the weights in a row a byte at a time, from a table of every byte's sums. */
import { allocate } from './arena';
import { rowBytes } from './options';

/** An entry is two f64: the weights, and each of them times its logarithm. */
const ENTRY_BITS: usize = 4;
const BYTE_BITS: usize = 8 + ENTRY_BITS;

let table: usize = 0;

/** `terms` has such an entry for each option. */
export function reserveSums(options: i32, terms: usize): void {
  table = allocate(rowBytes << BYTE_BITS);
  for (let byte: usize = 0; byte < rowBytes; byte++) {
    const sums = table + (byte << BYTE_BITS);
    v128.store(sums, f64x2.splat(0));
    for (let bits: usize = 1; bits < 256; bits++) {
      const option: usize = 8 * byte + <usize>ctz(bits);
      const term =
        option < <usize>options ? v128.load(terms + (option << ENTRY_BITS)) : f64x2.splat(0);
      const rest = v128.load(sums + ((bits & (bits - 1)) << ENTRY_BITS));
      v128.store(sums + (bits << ENTRY_BITS), f64x2.add(rest, term));
    }
  }
}

export function sumsOf(row: usize): v128 {
  let total = f64x2.splat(0);
  for (let at: usize = 0; at < rowBytes; at += 8) {
    if (load<u64>(row + at) === 0) continue;
    total = f64x2.add(total, f64x2.add(sumsOfFour(row, at), sumsOfFour(row, at + 4)));
  }
  return total;
}

function sumsOfFour(row: usize, at: usize): v128 {
  const first = f64x2.add(sumsOfByte(row, at), sumsOfByte(row, at + 1));
  return f64x2.add(first, f64x2.add(sumsOfByte(row, at + 2), sumsOfByte(row, at + 3)));
}

function sumsOfByte(row: usize, at: usize): v128 {
  return v128.load(table + (at << BYTE_BITS) + ((<usize>load<u8>(row + at)) << ENTRY_BITS));
}
