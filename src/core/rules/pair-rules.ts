import type { Rule } from '../document/model';
import type { Variant, Variants } from '../document/variants';
import { compose, opposite, ORIENTATIONS, orientSide } from '../grid/orientation';
import type { Side } from '../grid/orientation';

/** `to` lies on the given side of `from`. */
export interface Pair {
  readonly from: Variant;
  readonly side: Side;
  readonly to: Variant;
}

/** Rules for just these pairs. One rule stands for all turns of a pair, where all are listed. */
export function rulesForPairs(
  variants: Variants,
  kind: Rule['kind'],
  pairs: readonly Pair[],
): Rule[] {
  const listed = new Set(pairs.map(keyOf));
  const covered = new Set<string>();
  const rules: Rule[] = [];
  for (const pair of pairs) {
    if (covered.has(keyOf(pair))) continue;
    const turns = turnsOf(variants, pair).map(keyOf);
    const exact = !turns.every((key) => listed.has(key));
    for (const key of exact ? [keyOf(pair)] : turns) covered.add(key);
    rules.push({ kind, from: pair.from.name, side: pair.side, to: pair.to.name, exact });
  }
  return rules;
}

function turnsOf(variants: Variants, { from, side, to }: Pair): Pair[] {
  return ORIENTATIONS.flatMap((turn) => {
    const [near, far] = [from, to].map(({ tileId, orientation }) =>
      variants.find(tileId, compose(orientation, turn)),
    );
    return near && far ? [{ from: near, side: orientSide(side, turn), to: far }] : [];
  });
}

function keyOf({ from, side, to }: Pair): string {
  if (side === 'east' || side === 'south') return `${from.index} ${side} ${to.index}`;
  return `${to.index} ${opposite(side)} ${from.index}`;
}
