import { twinSegments } from '../../../core/document/segments';
import type { SegmentPlace } from '../../../core/document/segments';
import { paintSegments } from '../../../core/edits/edges';
import { pointAlong } from '../../../core/grid/geometry';
import type { Point } from '../../../core/points';
import { editingGesture, samplingGesture } from '../../canvas/gesture';
import type { Tool } from '../../canvas/gesture';
import { SocketRing } from '../../canvas/socket-ring';
import type { Marking } from './marking.svelte';

/** How many points of each move are looked at, so that a fast drag skips no segment. */
const SAMPLES = 24;

/** The segments that a press at `point` would mark. The first is the one under it. */
export function segmentsUnderBrush(marking: Marking, point: Point): SegmentPlace[] {
  const { selection, cellType, tileset } = marking.session;
  const { tile } = selection;
  const place = tile && new SocketRing(tileset, tile).segmentAt(marking.tileView.view, point);
  if (!place) return [];
  return marking.followsSymmetry ? twinSegments(cellType, tile, place) : [place];
}

export const socketBrush: Tool<Marking> = (marking, { point, erases }) => {
  const { tile, socket } = marking.session.selection;
  const id = erases ? null : socket?.id;
  if (!tile || id === undefined) return undefined;
  return editingGesture(
    marking.session,
    erases ? 'Clear sockets' : 'Mark sockets',
    point,
    (from, to) => {
      const places = Array.from({ length: SAMPLES }, (_, step) => (step + 1) / SAMPLES).flatMap(
        (t) => segmentsUnderBrush(marking, pointAlong({ from, to }, t)),
      );
      return (tileset) => paintSegments(tileset, tile.id, places, id);
    },
  );
};

export const socketPicker: Tool<Marking> = (marking, press) =>
  samplingGesture(press.point, (point) => {
    const place = segmentsUnderBrush(marking, point).at(0);
    const id = place && marking.session.selection.tile?.edges[place.side][place.index];
    if (id) marking.session.selection.sockets.select(id);
  });
