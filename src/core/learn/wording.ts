import { describePair } from '../rules/pairs';
import { counted } from '../words';
import type { LearnResult } from './apply-learning';
import type { PairGroup, ExampleAnalysis } from './analyze-examples';
import type { PairSet } from './pair-set';

/** What learning changes, and the side effects that the author might not expect. */
export function describeLearning(
  { tileset, badSeams }: ExampleAnalysis,
  { allowed, banned, weights, disablesSockets }: LearnResult,
): { headline: string; notes: string[] } {
  const changes = [
    allowed.size > 0 && `${counted(allowed.size, 'pair')} allowed`,
    banned.size > 0 && `${counted(banned.size, 'pair')} banned`,
    weights.size > 0 && `${counted(weights.size, 'weight')} changed`,
  ];
  const notes = [
    badSeams > 0 && `Nothing is learned from ${counted(badSeams, 'seam')} with a banned pair.`,
    disablesSockets &&
      'That is too many to ban, so the sockets stop fitting and rules list the legal pairs. Borders and walks stay as they are.',
    tileset.patterns !== undefined &&
      'Patterns are switched off, since they would overrule the pairs.',
  ];
  return {
    headline: changes.filter((it) => it !== false).join(', ') || 'No pair or weight changes',
    notes: notes.filter((it) => it !== false),
  };
}

const MAX_LISTED = 1000;

/** A line for each change, in which a pair stands for its turned copies too. */
export function listChanges({ tileset, absent }: ExampleAnalysis, result: LearnResult): string[] {
  const { allowed, banned, weights } = result;
  return [
    ...listPairs('allow', allowed),
    ...listPairs('ban', banned),
    ...tileset.tiles
      .filter(({ id }) => weights.has(id))
      .map(({ id, weight }) => `weight ${id}: ${weight} -> ${weights.get(id)}`),
    ...absent.map(({ id }) => `unused ${id}`),
  ];
}

export function describePairGroup(pairs: PairGroup): string {
  const copies = counted(pairs.length - 1, 'turned copy', 'turned copies');
  return `${describePair(pairs[0])}${pairs.length > 1 ? `, and ${copies}` : ''}`;
}

function listPairs(verb: string, pairs: PairSet): string[] {
  const lines: string[] = [];
  let left = pairs.size;
  for (const group of pairs.groups()) {
    if (lines.length === MAX_LISTED) return [...lines, `${verb} ${counted(left, 'more pair')}`];
    lines.push(`${verb} ${describePairGroup(group)}`);
    left -= group.length;
  }
  return lines;
}
