import type { Rule } from '../tileset/model';
import { parseVariantName } from '../tileset/names';
import { opposite } from '../tileset/orientation';
import { pairKey, pairsOf } from '../tileset/pairs';
import type { Pair } from '../tileset/pairs';
import type { Rules } from '../tileset/rules';
import { touchingSegments } from '../tileset/segments';
import { listed } from '../words';

/** What allows or forbids a pair: first the rules that decide it, if any, and then its sockets. */
export function reasonsForPair(rules: Rules, exceptions: readonly Rule[], pair: Pair): string[] {
  const kind = rules.exceptionsOf(pair.from, pair.side)?.get(pair.to);
  const tiles = [pair.from.tileId, pair.to.tileId];
  const deciding = exceptions.filter(
    (rule) =>
      rule.kind === kind &&
      [rule.from, rule.to].every((name) => tiles.includes(parseVariantName(name).tileId)) &&
      pairsOf(rules.variants, rule).some((other) => pairKey(other) === pairKey(pair)),
  );
  return [...new Set(deciding.map(describeRule)), describeSockets(rules, pair)];
}

function describeRule({ kind, from, side, to, exact }: Rule): string {
  const where = side ? `${side} of` : 'beside';
  return `A rule ${kind}s ${to} ${where} ${from}${exact ? '' : ', however the pair is turned'}.`;
}

function describeSockets(rules: Rules, { from, side, to }: Pair): string {
  const touching = touchingSegments(from.edges[side], to.edges[opposite(side)]);
  if (touching.flat().every(({ socket }) => socket === null)) return 'Neither has a socket here.';
  const misfits = touching.filter(([near, far]) => !rules.edgesFit([near], [far]));
  const phrases = (misfits.length > 0 ? misfits : touching).map(([near, far]) => {
    if (near.socket === null || far.socket === null) return 'an unmarked segment fits nothing';
    return `${near.socket} ${misfits.length > 0 ? 'does not fit' : 'fits'} ${far.socket}`;
  });
  return `The sockets ${misfits.length > 0 ? 'clash' : 'agree'}: ${listed([...new Set(phrases)])}.`;
}
