import { describePair } from '../rules/pairs';
import { counted } from '../words';
import type { Outcome } from './apply-lesson';
import type { Family, Lesson } from './lesson';
import type { PairSet } from './pair-set';

/** What a lesson changes, and what the author might not expect of it. */
export function describeOutcome(
  { tileset, badSeams }: Lesson,
  { allowed, banned, weights, partsSockets }: Outcome,
): { headline: string; notes: string[] } {
  const changes = [
    allowed.size > 0 && `${counted(allowed.size, 'pair')} allowed`,
    banned.size > 0 && `${counted(banned.size, 'pair')} banned`,
    weights.size > 0 && `${counted(weights.size, 'weight')} changed`,
  ];
  const notes = [
    badSeams > 0 && `Nothing is learned from ${counted(badSeams, 'seam')} with a banned pair.`,
    partsSockets &&
      'That is too many to ban, so the sockets stop fitting and rules list the legal pairs. Borders and walks stay as they are.',
    tileset.patterns !== undefined &&
      'Patterns are switched off, since they would overrule the pairs.',
  ];
  return {
    headline: changes.filter((it) => it !== false).join(', ') || 'No pair or weight changes',
    notes: notes.filter((it) => it !== false),
  };
}

const MOST_LISTED = 1000;

/** A line for each change, in which a pair stands for its turned copies too. */
export function listChanges({ tileset, absent }: Lesson, outcome: Outcome): string[] {
  const { allowed, banned, weights } = outcome;
  return [
    ...listPairs('allow', allowed),
    ...listPairs('ban', banned),
    ...tileset.tiles
      .filter(({ id }) => weights.has(id))
      .map(({ id, weight }) => `weight ${id}: ${weight} -> ${weights.get(id)}`),
    ...absent.map(({ id }) => `unused ${id}`),
  ];
}

export function describeFamily(pairs: Family): string {
  const copies = counted(pairs.length - 1, 'turned copy', 'turned copies');
  return `${describePair(pairs[0])}${pairs.length > 1 ? `, and ${copies}` : ''}`;
}

function listPairs(verb: string, pairs: PairSet): string[] {
  const lines: string[] = [];
  let left = pairs.size;
  for (const family of pairs.families()) {
    if (lines.length === MOST_LISTED) return [...lines, `${verb} ${counted(left, 'more pair')}`];
    lines.push(`${verb} ${describeFamily(family)}`);
    left -= family.length;
  }
  return lines;
}
