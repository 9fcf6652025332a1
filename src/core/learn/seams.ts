import { UNINTERRUPTED } from '../checkpoint';
import { currentCells } from '../document/maps/layout';
import { forEachSeam } from '../document/maps/seam-visitor';
import type { Example } from '../document/model';
import type { Variants } from '../document/tiles/variants';
import { pairKey, straightened } from '../rules/pairs';
import type { Pair } from '../rules/pairs';

/** Visits each seam of the example for which `judge` gives a verdict. */
export function forEachExampleSeam<Verdict>(
  variants: Variants,
  example: Example,
  judge: (pair: Pair) => Verdict | undefined,
  visit: (verdict: Verdict, cell: number, side: Pair['side']) => void,
): void {
  const { list } = variants;
  forEachSeam(
    { ...example, wrap: 'none' },
    currentCells(variants, example, example),
    {
      variants: list.length,
      judge: (near, side, far, facing) =>
        judge(straightened(variants, { from: list[near], side, to: list[far], facing })),
      visit,
    },
    UNINTERRUPTED,
  );
}

export function shownPairKeys(variants: Variants, examples: readonly Example[]): Set<string> {
  const keys = new Set<string>();
  for (const example of examples) {
    forEachExampleSeam(variants, example, pairKey, (key) => keys.add(key));
  }
  return keys;
}
