/** The one form of "something is wrong". It is plain data, since it crosses between processes. */
import type { MapFault } from '../checker/faults';
import type { Dismissal } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import type { Orientation, Side } from '../grid/cell-type';
import type { Point } from '../points';
import { counted } from '../words';
import type { Demand } from './demands';
import type { Fix } from './fixes';

/** Worst first. Only an error fails `check`. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

type TilesetKind =
  | 'unfit-edge'
  | 'never-inside'
  | 'separate-groups'
  | 'false-symmetry'
  | 'seam-clash'
  | 'unused-socket'
  | 'idle-rule'
  | 'duplicate'
  | 'unknown-tag'
  | 'no-ends'
  | 'kept-map'
  | 'needs-edge'
  | 'oversized-tile'
  | 'upright-tile'
  | 'exact-rule'
  | 'unlike-example'
  | 'no-footing'
  | 'unfillable-layer'
  | 'no-patterns'
  | 'too-many-patterns'
  | 'in-no-pattern'
  | 'edge-bound'
  | 'idle-weight'
  | 'idle-dismissal';
/** These are found in a file's text, and not in its tileset. */
export const FILE_KINDS = [
  'misspelt-field',
  'renamed-field',
  'repeated-field',
  'unknown-field',
] as const;
export type FileKind = (typeof FILE_KINDS)[number];
type MapKind = MapFault['kind'] | 'unreachable' | 'missed-share' | 'foreign' | 'more';
type ConflictKind = 'impossible' | 'budget' | 'unplaceable';

export type DiagnosticKind = TilesetKind | FileKind | MapKind | ConflictKind;

export interface Diagnostic<
  Kind extends DiagnosticKind = DiagnosticKind,
  At extends Place = Place,
> {
  readonly kind: Kind;
  readonly severity: Severity;
  /** What is wrong. */
  readonly message: string;
  /** What comes of it, or what to do. */
  readonly advice?: string;
  /** The first is the one to show. Empty if it concerns the whole tileset or map. */
  readonly places: readonly At[];
  /** The best is first. They hold only for the document that was diagnosed. */
  readonly fixes: readonly Fix[];
  /** What tells it from others of its kind, where its places do not. See dismissal.ts. */
  readonly identity?: Pick<Dismissal, 'tiles' | 'others' | 'sockets' | 'detail'>;
}

export interface TilePlace {
  readonly kind: 'tile';
  readonly id: string;
  readonly orientation: Orientation;
  /** What would have to be edited. */
  readonly part: 'sockets' | 'passages' | 'art' | 'rules';
  /** As the variant is seen. */
  readonly sides?: readonly Side[];
  /** The name of a variant to show on the first of the sides. */
  readonly beside?: string;
}

/** By their indices in the map that was diagnosed. */
export interface CellsPlace {
  readonly kind: 'cells';
  readonly cells: readonly number[];
}

export interface MapPlace {
  readonly kind: 'map';
  readonly id: string;
  /** Only in a map with several layers. */
  readonly layerId?: string;
  readonly cell?: Point;
}

/** An object in the tileset's file. */
export interface FilePlace {
  readonly kind: 'file';
  readonly path: readonly (string | number)[];
}

export type Place =
  | TilePlace
  | { readonly kind: 'socket'; readonly id: string }
  | { readonly kind: 'rule'; readonly index: number }
  | MapPlace
  | CellsPlace
  | FilePlace
  | Demand;

export function placeOfVariant(
  { tileId, orientation }: Variant,
  part: TilePlace['part'],
  sides?: readonly Side[],
): TilePlace {
  return { kind: 'tile', id: tileId, orientation, part, sides };
}

/** The tiles as they are drawn. */
export function placesOfTiles(ids: readonly string[], part: TilePlace['part']): TilePlace[] {
  return ids.map((id) => ({ kind: 'tile', id, orientation: 0, part }));
}

export function worstFirst(items: readonly Diagnostic[]): Diagnostic[] {
  return SEVERITIES.flatMap((severity) => items.filter((item) => item.severity === severity));
}

export function countBySeverity(items: readonly Diagnostic[]): Record<Severity, number> {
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
