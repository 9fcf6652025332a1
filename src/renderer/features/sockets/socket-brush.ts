import { twinSegments } from '../../../core/document/tiles/segments';
import type { SegmentPlace } from '../../../core/document/tiles/segments';
import { paintSegments } from '../../../core/edits/tiles/edges';
import { pointAlong } from '../../../core/grid/geometry';
import type { Point } from '../../../core/points';
import { editingGesture, samplingGesture } from '../../canvas/gesture';
import type { Gesture, Press } from '../../canvas/gesture';
import type { Marking } from './marking.svelte';

/** How many points of each move are looked at, so that a fast drag skips no segment. */
const SAMPLES = 24;

/** Finds the selected tile's segment or patch at a point of a canvas. */
export type SegmentFinder = (point: Point) => SegmentPlace | undefined;

/** The segments that a press on `place` would mark. The first is on its side. */
export function segmentsUnderBrush(
  marking: Marking,
  place: SegmentPlace | undefined,
  fillsSide: boolean = false,
): SegmentPlace[] {
  const { selection, cellType } = marking.session;
  const { tile } = selection;
  if (!tile || !place) return [];
  if (!fillsSide) return marking.followsSymmetry ? twinSegments(cellType, tile, place) : [place];
  const turns = cellType.symmetries[marking.followsSymmetry ? tile.symmetry : 'none'];
  const sides = new Set(turns.map((turn) => cellType.orientSide(place.side, turn)));
  return [...sides].flatMap((side) => tile.edges[side].map((_, index) => ({ side, index })));
}

/** Marks, clears or picks, as the press says. */
export function beginMarking(
  marking: Marking,
  press: Press,
  segmentAt: SegmentFinder,
  fillsSide: boolean = false,
): Gesture | undefined {
  const { session } = marking;
  const { tile, socket } = session.selection;
  const { point, erases } = press;
  if (press.picks) return samplingGesture(point, (at) => pick(marking, segmentAt(at)));
  const id = erases ? null : socket?.id;
  if (!tile || id === undefined) return undefined;
  return editingGesture(session, erases ? 'Clear sockets' : 'Mark sockets', point, (from, to) => {
    const passed = Array.from({ length: SAMPLES }, (_, step) =>
      segmentAt(pointAlong({ from, to }, (step + 1) / SAMPLES)),
    );
    const distinct = new Map(passed.map((place) => [`${place?.side}.${place?.index}`, place]));
    const places = [...distinct.values()].flatMap((it) =>
      segmentsUnderBrush(marking, it, fillsSide),
    );
    return (tileset) => paintSegments(tileset, tile.id, places, id);
  });
}

function pick({ session: { selection } }: Marking, place?: SegmentPlace): void {
  const id = place && selection.tile?.edges[place.side][place.index];
  if (id) selection.sockets.select(id);
}
