/** Where the bounds cross, as they do for the indices of an empty list, `least` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

/** In bits, of chances that add up to 1. */
export function entropyOf(chances: readonly number[]): number {
  return sumOf(chances.map((chance) => (chance > 0 ? -chance * Math.log2(chance) : 0)));
}

/** Total variation: the share of the cells that would have to change tile to make one into the other. */
export function distanceBetween(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, share, tile) => sum + Math.abs(share - b[tile]), 0) / 2;
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** MurmurHash3's finishing step: every input bit affects every output bit. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** To so many decimals, which drops the error of sines and divisions. Never -0. */
export function roundedTo(decimals: number, value: number): number {
  const scale = 10 ** decimals;
  return Math.round(value * scale) / scale + 0;
}
