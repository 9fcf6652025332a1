import { twinSegments } from '../../../core/document/segments';
import type { SegmentPlace } from '../../../core/document/segments';
import { paintSegments } from '../../../core/edits/edges';
import type { Point } from '../../../core/points';
import { editingGesture, samplingGesture } from '../../canvas/gesture';
import type { Tool } from '../../canvas/gesture';
import { segmentAt } from '../../canvas/socket-ring';
import type { Editor } from '../../session/session.svelte';

/** How many points of each move are looked at, so that a fast drag skips no segment. */
const SAMPLES = 24;

/** The segments that a press at `point` would mark. The first is the one under it. */
export function segmentsUnderBrush({ selection, workspace }: Editor, point: Point): SegmentPlace[] {
  const { tile } = selection;
  const place = tile && segmentAt(tile, workspace.tileView.view, point);
  if (!place) return [];
  return workspace.followsSymmetry ? twinSegments(tile, place) : [place];
}

export const socketBrush: Tool = (editor, { point, erases }) => {
  const { tile, socket } = editor.selection;
  const id = erases ? null : socket?.id;
  if (!tile || id === undefined) return undefined;
  return editingGesture(editor, erases ? 'Clear sockets' : 'Mark sockets', point, (from, to) => {
    const places = Array.from({ length: SAMPLES }, (_, step) => (step + 1) / SAMPLES).flatMap((t) =>
      segmentsUnderBrush(editor, {
        x: from.x + t * (to.x - from.x),
        y: from.y + t * (to.y - from.y),
      }),
    );
    return (tileset) => paintSegments(tileset, tile.id, places, id);
  });
};

export const socketPicker: Tool = (editor, press) =>
  samplingGesture(press.point, (point) => {
    const place = segmentsUnderBrush(editor, point).at(0);
    const id = place && editor.selection.tile?.edges[place.side][place.index];
    if (id) editor.selection.sockets.select(id);
  });
