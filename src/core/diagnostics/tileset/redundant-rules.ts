/** Rules that could be deleted, one or all, without changing which seams are legal. */
import { groupsOf } from '../../collections';
import type { Rule } from '../../document/model';
import { labelOfName } from '../../document/tiles/variant-labels';
import { parseVariantName } from '../../document/tiles/variants';
import { nameRelation } from '../../grid/names';
import { shownPairKeys } from '../../learn/seams';
import { pairKey, pairsOf } from '../../rules/pairs';
import type { Diagnostic, Severity } from '../diagnostic';
import { quoted } from '../phrases';
import type { CheckContext } from './context';

interface Redundancy {
  readonly index: number;
  readonly severity: Severity;
  readonly cause: 'missing' | 'overruled' | 'needless' | 'repeated';
  readonly reason: string;
}

export function findRedundantRules(context: CheckContext): Diagnostic[] {
  const { rules, examples = [] } = context.tileset;
  const shown = shownPairKeys(context.rules.variants, examples);
  const tilesOf = ({ from, to }: Rule): string[] =>
    [from, to].map((name) => parseVariantName(name).tileId).sort();
  // Only rules about the same two tiles can bear on one another.
  return groupsOf(rules.keys(), (index) => tilesOf(rules[index]).join('@'))
    .flatMap((related) => redundantAmong(context, related, shown))
    .sort((a, b) => a.index - b.index)
    .map(({ index, severity, cause, reason }) => ({
      kind: 'idle-rule',
      severity,
      message: `${describeRule(context, rules[index])} ${reason}.`,
      places: [{ kind: 'rule', index }],
      fixes: [{ kind: 'delete-rule', index }],
      identity: identityOf(rules[index], cause),
    }));
}

function identityOf({ kind, from, side, to }: Rule, cause: string): Diagnostic['identity'] {
  return { tiles: [from], others: [to], detail: `${kind} ${side ?? 'any side'}, ${cause}` };
}

function describeRule({ tileset }: CheckContext, { kind, side, ...rule }: Rule): string {
  const [from, to] = [rule.from, rule.to].map((name) => labelOfName(tileset, name));
  return `${kind === 'ban' ? 'Banning' : 'Allowing'} ${quoted(to)} ${nameRelation(side)} ${quoted(from)}`;
}

/** A ban on a pair that an example shows keeps that from being learned, whatever the sockets say. */
function redundantAmong(
  context: CheckContext,
  related: readonly number[],
  shown: ReadonlySet<string>,
): Redundancy[] {
  const { rules, tileset, checkpoint } = context;
  const uses = new Map<
    string,
    Record<Rule['kind'], number> & { socketsFit: boolean; isShown: boolean }
  >();
  const covered = related.map((index) => {
    checkpoint();
    const rule = tileset.rules[index];
    const pairs = new Map(pairsOf(rules.variants, rule).map((pair) => [pairKey(pair), pair]));
    return [...pairs].map(([key, { from, side, to }]) => {
      const use = uses.get(key) ?? {
        allow: 0,
        ban: 0,
        isShown: shown.has(key),
        socketsFit: rules.fitsBySockets(from, side, to),
      };
      use[rule.kind]++;
      uses.set(key, use);
      return use;
    });
  });

  const judge = (at: number): Omit<Redundancy, 'index'> | undefined => {
    const { kind, from, to } = tileset.rules[related[at]];
    const missing = [from, to].find((name) => rules.variants.named(name).length === 0);
    if (missing) {
      return {
        severity: 'warning',
        cause: 'missing',
        reason: `does nothing: there is no ${quoted(missing)}`,
      };
    }
    const pairs = covered[at];
    if (kind === 'allow' && pairs.every(({ ban }) => ban > 0)) {
      return { severity: 'warning', cause: 'overruled', reason: 'is overruled by a ban' };
    }
    const deciding = pairs.filter(({ socketsFit, isShown, allow, ban }) =>
      kind === 'allow' ? !socketsFit && ban === 0 : socketsFit || allow > 0 || isShown,
    );
    if (deciding.length === 0) {
      const why = kind === 'allow' ? 'already fit' : 'do not fit anyway';
      return {
        severity: 'note',
        cause: 'needless',
        reason: `changes nothing: their sockets ${why}`,
      };
    }
    if (deciding.some((use) => use[kind] === 1)) return undefined;
    // Of rules that repeat one another, the first stays.
    for (const use of pairs) use[kind]--;
    return { severity: 'note', cause: 'repeated', reason: 'repeats what other rules say' };
  };
  return [...related.keys()].reverse().flatMap((at) => {
    const redundancy = judge(at);
    return redundancy ? [{ index: related[at], ...redundancy }] : [];
  });
}
