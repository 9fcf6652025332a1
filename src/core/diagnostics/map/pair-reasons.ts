import type { Rule } from '../../document/model';
import { parseVariantName } from '../../document/tiles/variants';
import { nameRelation } from '../../grid/names';
import type { Patterns } from '../../rules/overlapping/patterns';
import { pairKey, pairsOf, partsBigTile, straightened } from '../../rules/pairs';
import type { Pair } from '../../rules/pairs';
import type { Rules } from '../../rules/rules';
import type { Terms } from '../../rules/terms';
import { tileModelOf } from '../../rules/tile-model';
import { counted, listed } from '../../words';

/** What allows or forbids a pair: first the rules that decide it, if any, and then its sockets or patterns. */
export function reasonsForPair(rules: Rules, exceptions: readonly Rule[], seam: Pair): string[] {
  if (partsBigTile(seam)) {
    return [
      rules.fitsBySockets(seam.from, seam.side, seam.to, seam.facing)
        ? 'They are parts of one big tile.'
        : 'A big tile must be whole, and its next part belongs there.',
    ];
  }
  const pair = straightened(rules.variants, seam);
  const kind = rules.exceptionsOf(pair.from, pair.side)?.get(pair.to);
  const tiles = [pair.from.tileId, pair.to.tileId];
  const deciding = exceptions.filter(
    (rule) =>
      rule.kind === kind &&
      [rule.from, rule.to].every((name) => tiles.includes(parseVariantName(name).tileId)) &&
      pairsOf(rules.variants, rule).some((other) => pairKey(other) === pairKey(pair)),
  );
  const { patterns, terms } = tileModelOf(rules);
  const heeded = patterns && kind !== 'ban' ? [] : deciding;
  return [
    ...new Set(heeded.map((rule) => describeRule(rule, terms))),
    patterns ? describeHolders(patterns, pair, terms) : describeSocketFit(rules, seam),
  ];
}

function describeHolders(patterns: Patterns, pair: Pair, { sample }: Terms): string {
  const holders = patterns.holding(pair.from, pair.side, pair.to);
  if (holders.length === 0) return `No pattern of ${sample} has this pair.`;
  const off = holders.filter(({ weight }) => weight === 0).length;
  const all = counted(patterns.list.length, 'pattern');
  const offNote = off > 0 ? ` Of those, ${counted(off, 'is', 'are')} off.` : '';
  return `It is in ${holders.length.toLocaleString('en')} of the ${all}.${offNote}`;
}

function describeRule({ kind, from, side, to, exact }: Rule, { name }: Terms): string {
  return `A rule ${kind}s ${name(to)} ${nameRelation(side)} ${name(from)}${exact ? '' : ', however the pair is turned'}.`;
}

function describeSocketFit(rules: Rules, { from, side, to, facing }: Pair): string {
  const touching = rules.cellType.touching(
    side,
    from.edges[side],
    to.edges[facing ?? rules.cellType.opposite(side)],
  );
  if (touching.flat().every(({ socket }) => socket === null)) return 'Neither has a socket here.';
  const misfits = touching.filter(([near, far]) => !rules.socketsFit(near.socket, far.socket));
  const phrases = (misfits.length > 0 ? misfits : touching).map(([near, far]) => {
    if (near.socket === null || far.socket === null) return 'an unmarked segment fits nothing';
    return `${near.socket} ${misfits.length > 0 ? 'does not fit' : 'fits'} ${far.socket}`;
  });
  return `The sockets ${misfits.length > 0 ? 'clash' : 'agree'}: ${listed([...new Set(phrases)])}.`;
}
