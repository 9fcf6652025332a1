import type { Rule } from '../document/model';
import type { Variant, Variants } from '../document/variants';
import { compose, opposite, ORIENTATIONS, orientSide, SIDES } from '../grid/orientation';
import type { Side } from '../grid/orientation';

/** `to` lying on the given side of `from`. */
export interface Pair {
  readonly from: Variant;
  readonly side: Side;
  readonly to: Variant;
}

/** Every pair that a rule covers, some of them more than once. */
export function pairsOf(variants: Variants, rule: Omit<Rule, 'kind'>): Pair[] {
  const pairs: Pair[] = [];
  for (const near of variants.named(rule.from)) {
    for (const far of variants.named(rule.to)) {
      for (const turn of rule.exact ? ([0] as const) : ORIENTATIONS) {
        const from = variants.find(near.tileId, compose(near.orientation, turn));
        const to = variants.find(far.tileId, compose(far.orientation, turn));
        if (!from || !to) continue;
        for (const side of rule.side ? [rule.side] : SIDES) {
          pairs.push({ from, side: orientSide(side, turn), to });
        }
      }
    }
  }
  return pairs;
}

/** The same for a pair whichever of its two variants it is seen from. */
export function pairKey({ from, side, to }: Pair): string {
  return side === 'east' || side === 'south'
    ? `${from.index} ${side} ${to.index}`
    : `${to.index} ${opposite(side)} ${from.index}`;
}

export function describePair({ from, side, to }: Pair): string {
  return `${to.name} ${side} of ${from.name}`;
}
