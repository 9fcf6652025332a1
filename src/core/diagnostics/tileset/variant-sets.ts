/** Sets of variants, as views of the rows of bit tables. */
import { groupsOf } from '../../collections';
import { presetVariants } from '../../document/maps/presets';
import type { MapLayer } from '../../document/model';
import type { Rules } from '../../rules/rules';
import type { BitRows } from '../../solver/bit-rows';

export type VariantSet = Int32Array;

export function rowOf({ words, wordsPerRow }: BitRows, row: number = 0): VariantSet {
  return words.subarray(row * wordsPerRow, (row + 1) * wordsPerRow);
}

/** The lowest member of both sets that passes the test. Most searches end at the first. */
export function findInBoth(
  a: VariantSet,
  b: VariantSet,
  test: (variant: number) => boolean = () => true,
): number | undefined {
  for (let word = 0; word < a.length; word++) {
    for (let bits = a[word] & b[word]; bits !== 0; bits &= bits - 1) {
      const variant = word * 32 + 31 - Math.clz32(bits & -bits);
      if (test(variant)) return variant;
    }
  }
  return undefined;
}

export function countInBoth(a: VariantSet, b: VariantSet): number {
  let count = 0;
  for (let word = 0; word < a.length; word++) {
    let bits = a[word] & b[word];
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** The variants that some preset of the map allows. Thousands of presets may be alike. */
export function presetVariantsOf({ variants }: Rules, { presets }: MapLayer): Set<number> {
  const alike = groupsOf(presets, ({ tiles, tag }) => JSON.stringify([tiles, tag]));
  return new Set(alike.flatMap(([preset]) => presetVariants(variants, preset)));
}
