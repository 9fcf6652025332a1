/** A bad example is a ban that the author made. Learning lifts only the bans that it made itself. */
import type { Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { clearException, targetOf } from '../edits/exceptions';
import { addRule } from '../edits/rules';
import type { Pair } from '../rules/pairs';
import { Rules } from '../rules/rules';

export function withoutUnseenBans(tileset: Tileset): Tileset {
  const rules = revise(tileset.rules, (rule) => (rule.unseen ? undefined : rule));
  return patch(tileset, { rules });
}

/** Gives the test for a pair, which may be of any copy of the tileset's variants. */
export function badPairTest(tileset: Tileset): (pair: Pair) => boolean {
  const bans = tileset.rules.filter(({ kind, unseen }) => kind === 'ban' && !unseen);
  const rules = new Rules({ ...tileset, rules: bans });
  const { list } = rules.variants;
  return ({ from, side, to }) => rules.verdict(list[from.index], side, list[to.index]) === 'banned';
}

/** Bans the pair and its turned copies, even if nothing allows it yet, or else lifts that ban. */
export function toggleBadPair(tileset: Tileset, pair: Pair): Tileset {
  const target = targetOf(pair, false);
  if (!badPairTest(tileset)(pair)) return addRule(tileset, { kind: 'ban', ...target });
  const { rules } = clearException(withoutUnseenBans(tileset), target);
  return { ...tileset, rules: [...rules, ...tileset.rules.filter(({ unseen }) => unseen)] };
}
