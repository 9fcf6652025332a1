import type { MapPoint } from '../../core/edits/maps/build/builder';
import { lengthOf, pointAlong } from '../../core/grid/geometry';
import type { Point } from '../../core/points';
import type { Edit } from '../session/document.svelte';
import type { Session } from '../session/session.svelte';

/** A press on a surface. Points are in cells, with fractions. */
export interface Press {
  readonly point: Point;
  /** The right button. */
  readonly erases: boolean;
  /** Alt is held. */
  readonly picks: boolean;
  /** Shift is held. */
  readonly constrains?: boolean;
  /** It comes from the keyboard's cursor, which is on a cell and not on whatever art covers that. */
  readonly isKeyed?: boolean;
  /** Only on a map that is shown in 3D. */
  readonly sight?: Sight;
}

/** What the pointer is aimed at in 3D, in cells of the plan and in levels. The keyboard's cursor looks straight down. */
export interface Sight {
  readonly ray: { readonly origin: MapPoint; readonly direction: MapPoint };
  /** The nearest module. `cell` is the place that it fills there. */
  readonly hit?: { readonly point: MapPoint; readonly normal: MapPoint; readonly cell: Point };
  /** Of the keyboard's cursor, if that has been given a level of its own. */
  readonly level?: number;
}

/** What happens between a press and its release. It ends in exactly one of the last two. */
export interface Gesture {
  /** It needs a second point, so from the keyboard it lasts until the next press. */
  readonly spans?: boolean;
  move(point: Point, constrains?: boolean): void;
  /** Takes the arrow keys in place of the cursor, and gives the point that they have led to. */
  nudge?(direction: Point): Point;
  finish(): void;
  cancel(): void;
}

/** Begins a gesture on the state of the feature that it belongs to. */
export type Tool<State> = (state: State, press: Press) => Gesture | undefined;

/** Edits the document along the pointer's path. The whole drag is one undo step. */
export function editingGesture(
  session: Session,
  label: string,
  start: Point,
  editAlong: (from: Point, to: Point) => Edit,
): Gesture {
  const transaction = session.document.begin(label);
  let last = start;
  const move = (point: Point): void => {
    session.notices.attempt(() => transaction.apply(editAlong(last, point)), 'edit');
    last = point;
  };
  move(start);
  return { move, finish: () => transaction.commit(), cancel: () => transaction.cancel() };
}

/** Looks at whatever the pointer passes over, and changes nothing in the document. */
export function samplingGesture(start: Point, sample: (point: Point) => void): Gesture {
  sample(start);
  return { move: sample, finish: () => {}, cancel: () => {} };
}

/** Points after `from` and up to `to`, at most `step` apart, so that a fast drag skips nothing. */
export function pointsAlong(from: Point, to: Point, step: number): Point[] {
  const count = Math.max(1, Math.ceil(lengthOf({ from, to }) / step));
  return Array.from({ length: count }, (_, index) => pointAlong({ from, to }, (index + 1) / count));
}
