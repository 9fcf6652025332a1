import { counted } from '../words';
import type { Outcome } from './apply-lesson';
import type { Lesson } from './lesson';

/** What a lesson changes, and what the author might not expect of it. */
export function describeOutcome(
  { tileset, badSeams }: Lesson,
  { allowed, forbidden, weights, partsSockets }: Outcome,
): { headline: string; notes: string[] } {
  const changes = [
    allowed.size > 0 && `${counted(allowed.size, 'pair')} allowed`,
    forbidden.size > 0 && `${counted(forbidden.size, 'pair')} forbidden`,
    weights.size > 0 && `${counted(weights.size, 'weight')} changed`,
  ];
  const notes = [
    badSeams > 0 && `Nothing is learned from ${counted(badSeams, 'seam')} with a banned pair.`,
    partsSockets &&
      'That is too many to ban, so the sockets stop fitting and rules list the legal pairs. Borders and walks stay as they are.',
    tileset.patterns !== undefined && 'Patterns are switched off, since they would overrule the pairs.',
  ];
  return {
    headline: changes.filter((it) => it !== false).join(', ') || 'No pair or weight changes',
    notes: notes.filter((it) => it !== false),
  };
}
