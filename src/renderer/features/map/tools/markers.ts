import { inWorld } from '../../../../core/document/maps/pieces';
import type { MarkerKind } from '../../../../core/document/model';
import { markerAt, withMarker, withoutMarkers } from '../../../../core/edits/maps/maps';
import { gridOf } from '../../../../core/grid/grids';
import { samePoint } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import type { Tool } from '../../../canvas/gesture';
import type { MapEditor } from '../map-editor.svelte';
import { strokeOnMap } from './gestures';

/** The marker follows the pointer, and goes back if it is let go on another. */
export function markerBrush(kind: MarkerKind): Tool<MapEditor> {
  return (editor, { point, erases }) => {
    const before = editor.session.selection.map;
    const { geometry } = gridOf(before);
    if (erases) {
      return strokeOnMap(editor.session, 'Erase markers', point, (map, from, to) =>
        withoutMarkers(map, geometry.placesAlong(from, to)),
      );
    }
    let last: Point | undefined;
    const drag = strokeOnMap(editor.session, `Place ${kind}`, point, (map, _, to) => {
      const cell = geometry.placeAt(to);
      if (last && samePoint(cell, last)) return map;
      last = cell;
      return withMarker(before, kind, cell);
    });
    const finish = (): void => {
      const other = last && markerAt(before, last);
      editor.session.notices.clear('edit');
      if (!other) return drag.finish();
      drag.cancel();
      if (other.kind === kind) return;
      const text = `The ${other.kind} is at ${editor.session.grid.nameOf(inWorld(editor.session.selection.wholeMap, other))}, and a cell holds only one marker.`;
      editor.session.notices.show('warning', text, 'edit');
    };
    return { ...drag, finish };
  };
}
