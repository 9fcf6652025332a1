import type { Rule } from '../document/model';
import { isInnerSide } from '../document/tiles/parts';
import { labelOf } from '../document/tiles/variant-labels';
import type { Variant, Variants } from '../document/tiles/variants';
import type { Side } from '../grid/cell-type';
import { nameRelation } from '../grid/names';

/** `to` lying on the given side of `from`. */
export interface Pair {
  readonly from: Variant;
  readonly side: Side;
  readonly to: Variant;
  /** The side that `to` turns to `from`, where that need not be the opposite one. */
  readonly facing?: Side;
}

/** The same seam with `to` turned so that it faces with the opposite side, as rules speak of it. */
export function straightened(variants: Variants, { from, side, to, facing }: Pair): Pair {
  const usual = variants.cellType.opposite(side);
  return { from, side, to: withSideMoved(variants, to, facing ?? usual, usual) };
}

/** The variant turned so that one of its sides comes to lie on another. Itself if it cannot turn. */
export function withSideMoved(variants: Variants, variant: Variant, from: Side, to: Side): Variant {
  if (from === to) return variant;
  const { cellType } = variants;
  const turn = cellType.orientationSets.rotate.find((it) => cellType.orientSide(from, it) === to)!;
  return variants.turned(variant, turn) ?? variant;
}

/** Every pair that a rule covers, some of them more than once. */
export function pairsOf(variants: Variants, rule: Omit<Rule, 'kind'>): Pair[] {
  const { cellType } = variants;
  const pairs: Pair[] = [];
  const turns = rule.exact ? ([0] as const) : cellType.orientations;
  const sides = rule.side ? [rule.side] : cellType.sides;
  const turnedSides = turns.map((turn) => sides.map((side) => cellType.orientSide(side, turn)));
  const [nears, fars] = [rule.from, rule.to].map((name) =>
    variants.named(name).map((variant) => turns.map((turn) => variants.turned(variant, turn))),
  );
  for (const near of nears) {
    for (const far of fars) {
      for (let at = 0; at < turns.length; at++) {
        const from = near[at];
        const to = far[at];
        if (!from || !to) continue;
        for (const side of turnedSides[at]) pairs.push({ from, side, to });
      }
    }
  }
  return pairs;
}

/** Of whole tiles as placed: the pairs of their cells that could meet. */
export function facingPairs(variants: Variants, { from, side, to }: Pair): Pair[] {
  const facing = variants.cellType.opposite(side);
  const outer = ({ tileId, orientation }: Variant, on: Side): Variant[] =>
    variants.placed(tileId, orientation).filter((part) => !isInnerSide(part, on));
  return outer(from, side).flatMap((near) =>
    outer(to, facing).map((far) => ({ from: near, side, to: far })),
  );
}

/** The same for a pair whichever of its two variants it is seen from. */
export function pairKey({ from, side, to }: Pair): string {
  return from.cellType.forwardSides.includes(side)
    ? `${from.index} ${side} ${to.index}`
    : `${to.index} ${from.cellType.opposite(side)} ${from.index}`;
}

/** Whether one of the two has another part of its own tile there. No rule has any say in that. */
export function partsBigTile({ from, side, to, facing }: Pair): boolean {
  return isInnerSide(from, side) || isInnerSide(to, facing ?? from.cellType.opposite(side));
}

/** Whether one of the two lacks the part of its own tile that belongs there. */
export function breaksBigTile(pair: Pair): boolean {
  const { from, side, to } = pair;
  const { facing = from.cellType.opposite(side) } = pair;
  const [[near], [far]] = [from.edges[side], to.edges[facing]];
  return (
    partsBigTile(pair) && (near.socket !== far.socket || facing !== from.cellType.opposite(side))
  );
}

export function describePair({ from, side, to }: Pair): string {
  return `${labelOf(to)} ${nameRelation(side)} ${labelOf(from)}`;
}

/** The pair itself, and its turned and mirrored copies: all that one rule about it covers. */
export function turnedCopies(variants: Variants, { from, side, to }: Pair): Pair[] {
  return pairsOf(variants, { from: from.name, side, to: to.name, exact: false });
}

/** Rules for just these pairs. One rule stands for all turns of a pair, where all are listed. */
export function rulesForPairs(
  variants: Variants,
  kind: Rule['kind'],
  pairs: readonly Pair[],
): Rule[] {
  const listed = new Set(pairs.map(pairKey));
  const covered = new Set<string>();
  const rules: Rule[] = [];
  for (const pair of pairs) {
    if (covered.has(pairKey(pair))) continue;
    const turns = turnedCopies(variants, pair).map(pairKey);
    const exact = !turns.every((key) => listed.has(key));
    for (const key of exact ? [pairKey(pair)] : turns) covered.add(key);
    rules.push({ kind, from: pair.from.name, side: pair.side, to: pair.to.name, exact });
  }
  return rules;
}
