/** What the checks report. All of it is plain data, since it crosses the wire. */
import type { Orientation, Side } from '../grid/cell-type';
import { SIDES } from '../grid/orientation';
import type { Point } from '../points';
import { counted, listed } from '../words';
import type { Fix } from './fixes';

/** Worst first. Only an error fails `check`. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

export type FindingKind =
  | 'unfit-edge'
  | 'never-inside'
  | 'separate-groups'
  | 'false-symmetry'
  | 'seam-clash'
  | 'unused-socket'
  | 'idle-rule'
  | 'duplicate'
  | 'unknown-tag'
  | 'kept-map'
  | 'no-patterns'
  | 'too-many-patterns'
  | 'in-no-pattern'
  | 'edge-bound'
  | 'idle-weight';

export interface TilePlace {
  readonly at: 'tile';
  readonly id: string;
  readonly orientation: Orientation;
  /** What would have to be edited. */
  readonly part: 'sockets' | 'passages' | 'art' | 'rules';
  /** As the variant is seen. */
  readonly sides?: readonly Side[];
  /** The name of a variant to show on the first of the sides. */
  readonly beside?: string;
}

export type Place =
  | TilePlace
  | { readonly at: 'socket'; readonly id: string }
  | { readonly at: 'rule'; readonly index: number }
  | { readonly at: 'map'; readonly id: string; readonly cell?: Point }
  | { readonly at: 'tileset' };

export interface Finding {
  readonly kind: FindingKind;
  readonly severity: Severity;
  /** What is wrong, in one short sentence. */
  readonly text: string;
  /** What comes of it, or what to do. */
  readonly advice?: string;
  readonly place: Place;
  /** The tiles that it concerns besides that of its place. */
  readonly others?: readonly string[];
  readonly fix?: Fix;
}

export function worstFirst<T extends { severity: Severity }>(items: readonly T[]): T[] {
  return SEVERITIES.flatMap((severity) => items.filter((item) => item.severity === severity));
}

export function countBySeverity(
  items: readonly { severity: Severity }[],
): Record<Severity, number> {
  const counts = { error: 0, warning: 0, note: 0 };
  for (const { severity } of items) counts[severity]++;
  return counts;
}

/** Such as "1 error, 3 notes". Empty if there is nothing to count. */
export function describeCounts(counts: Readonly<Record<Severity, number>>): string {
  return SEVERITIES.filter((severity) => counts[severity] > 0)
    .map((severity) => counted(counts[severity], severity))
    .join(', ');
}

export function tilesOf({ place, others = [] }: Finding): readonly string[] {
  return place.at === 'tile' ? [place.id, ...others] : others;
}

const MOST_NAMED = 3;

/** Such as `“a”, “b”, “c” and 4 others`. */
export function quoted(...names: readonly string[]): string {
  const shown = names.length > MOST_NAMED + 1 ? names.slice(0, MOST_NAMED) : names;
  const rest = shown === names ? [] : [counted(names.length - MOST_NAMED, 'other')];
  const parts = [...shown.map((name) => `“${name}”`), ...rest];
  return parts.length === 1 ? parts[0] : listed(parts);
}

/** "north edge", "north and east edges", "four edges". */
export function edgesOn(sides: readonly Side[]): string {
  if (sides.length === SIDES.length) return 'four edges';
  return sides.length === 1 ? `${sides[0]} edge` : `${listed(sides)} edges`;
}
