/**
 * Edits of allow and ban rules: whole, or a pair at a time, although one rule may cover many pairs.
 */
import type { Rule, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { parseVariantName, Variants } from '../document/tiles/variants';
import type { Side } from '../grid/cell-type';
import { partsBigTile, pairKey, pairsOf } from '../rules/pairs';
import type { Pair } from '../rules/pairs';
import { isInForce, Rules } from '../rules/rules';
import { checkLimits } from './update';

/** One pair by its variants' names; unless it is exact, with its turned and mirrored copies. */
export interface PairRef {
  readonly from: string;
  readonly side: Side;
  readonly to: string;
  readonly exact: boolean;
}

export function pairRefOf({ from, side, to }: Pair, exact: boolean): PairRef {
  return { from: from.name, side, to: to.name, exact };
}

/** Takes away the pair's exception, or else adds the one that overrules its sockets. */
export function toggleException(tileset: Tileset, target: PairRef): Tileset {
  const cleared = clearException(tileset, target);
  if (cleared !== tileset) return cleared;
  const sockets = new Rules({ ...tileset, rules: [] });
  const fits = pairsOf(sockets.variants, { ...target, exact: true }).some(
    (pair) => !partsBigTile(pair) && sockets.fitsBySockets(pair.from, pair.side, pair.to),
  );
  const kind = fits ? 'ban' : 'allow';
  return addRule(tileset, { kind, ...target });
}

/** Takes away the pair's ban, or else its allowance. Other pairs keep theirs. */
export function clearException(tileset: Tileset, target: PairRef): Tileset {
  const variants = new Variants(tileset);
  const keysOf = (rule: Omit<Rule, 'kind'>): Set<string> =>
    new Set(pairsOf(variants, rule).map(pairKey));
  // A big tile has a pair for each of its cells.
  const own = [...keysOf({ ...target, exact: true })];
  const targeted = keysOf(target);

  const tiles = tilesOf(target);
  const related = tileset.rules.filter(
    (rule) => tilesOf(rule) === tiles && isInForce(tileset, rule),
  );
  const covering = related.filter((rule) => {
    const keys = keysOf(rule);
    return own.some((key) => keys.has(key));
  });
  if (covering.length === 0) return tileset;
  const kind = covering.some((rule) => rule.kind === 'ban') ? 'ban' : 'allow';
  const deciding = covering.filter((rule) => rule.kind === kind);

  // A second click undoes just the first, and spares older rules about the turned copies.
  const isOneClick = (rule: Rule): boolean => {
    const keys = keysOf(rule);
    return keys.size === targeted.size && [...keys].every((other) => targeted.has(other));
  };
  const cut = new Set(
    deciding.every(isOneClick) ? deciding : related.filter((rule) => rule.kind === kind),
  );
  const rules = tileset.rules.flatMap((rule) =>
    cut.has(rule) ? remainder(variants, rule, targeted) : rule,
  );
  return checkLimits({ ...tileset, rules });
}

function tilesOf({ from, to }: Pick<Rule, 'from' | 'to'>): string {
  return [from, to]
    .map((name) => parseVariantName(name).tileId)
    .sort()
    .join('@');
}

/** Rules that cover what `whole` does but for some pairs, each as broad as it can stay. */
function remainder(variants: Variants, whole: Rule, without: ReadonlySet<string>): Rule[] {
  const covered = new Set<string>();
  const keep = (rule: Rule): Rule[] => {
    const keys = pairsOf(variants, rule).map(pairKey);
    if (keys.some((key) => without.has(key))) return narrower(variants, rule).flatMap(keep);
    if (rule !== whole && keys.every((key) => covered.has(key))) return [];
    for (const key of keys) covered.add(key);
    return [rule];
  };
  return keep(whole);
}

/** A rule in smaller pieces. One about a single pair has none. */
function narrower(variants: Variants, rule: Rule): Rule[] {
  for (const end of ['from', 'to'] as const) {
    const named = variants.named(rule[end]);
    if (named.length > 1) return named.map(({ name }) => ({ ...rule, [end]: name }));
  }
  if (!rule.side) return variants.cellType.sides.map((side) => ({ ...rule, side }));
  if (rule.exact) return [];
  return pairsOf(variants, rule).map((pair) => ({ ...rule, ...pairRefOf(pair, true) }));
}

export function addRule(tileset: Tileset, rule: Rule): Tileset {
  return checkLimits({ ...tileset, rules: [...tileset.rules, rule] });
}

export function deleteRule(tileset: Tileset, rule: Rule): Tileset {
  const rules = revise(tileset.rules, (other) => (other === rule ? undefined : other));
  return patch(tileset, { rules });
}
