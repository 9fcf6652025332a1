/** A row is a set of options, as bits in 64-bit words. Most tilesets need one word. */
import { countOptions, rowBytes } from './options';

export function copyRow(to: usize, from: usize): void {
  store<u64>(to, load<u64>(from));
  for (let at: usize = 8; at < rowBytes; at += 8) store<u64>(to + at, load<u64>(from + at));
}

export function sameRows(a: usize, b: usize): bool {
  let difference = load<u64>(a) ^ load<u64>(b);
  for (let at: usize = 8; at < rowBytes; at += 8)
    difference |= load<u64>(a + at) ^ load<u64>(b + at);
  return difference === 0;
}

export function keepOnly(row: usize, option: i32): void {
  if (rowBytes > 8) for (let at: usize = 0; at < rowBytes; at += 8) store<u64>(row + at, 0);
  store<u64>(row + 8 * (option >> 6), (<u64>1) << option);
}

/** -1 unless there is just one. */
export function onlyOption(row: usize): i32 {
  if (countOptions(row) !== 1) return -1;
  let at: usize = 0;
  while (load<u64>(row + at) === 0) at += 8;
  return 8 * <i32>at + <i32>ctz(load<u64>(row + at));
}

/** The same for a row of one word. */
export function onlyBit(word: u64): i32 {
  return popcnt(word) === 1 ? <i32>ctz(word) : -1;
}
