import type { MapLayer } from '../../../../core/document/model';
import { withoutSeams, withSeams } from '../../../../core/edits/maps/seams';
import type { CellSide } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import type { Point } from '../../../../core/points';
import type { Tool } from '../../../canvas/gesture';
import type { MapEditor } from '../map-editor.svelte';
import type { SeamTool } from '../tool-kinds';
import { seamsAlong, sideNear, stopAt, stopsBetween } from './drags';
import { draftOnMap, strokeOnMap } from './gestures';

/** Paints the selected socket on seams. A click that goes nowhere takes the nearest one. */
export function seamBrush(tool: SeamTool): Tool<MapEditor> {
  return (editor, press) => {
    const { map, socket } = editor.session.selection;
    if (!socket) return undefined;
    const grid = gridOf(map);
    const { geometry, cellType } = grid;
    const shape = editor.shape;
    const label = press.erases ? 'Erase seams' : `Draw ${tool}`;
    const apply = (now: MapLayer, seams: readonly CellSide[]): MapLayer =>
      press.erases ? withoutSeams(now, seams) : withSeams(now, seams, socket.id);
    const stop = (point: Point): Point => stopAt(tool, grid, point);
    const nearest = sideNear(geometry, press.point);
    const clicked = nearest ? [nearest] : [];

    if (shape === 'line' || shape === 'rectangle') {
      return draftOnMap(
        editor,
        press,
        (point, constrains) => {
          const stops = stopsBetween(cellType, shape, stop(press.point), stop(point), constrains);
          const seams = seamsAlong(tool, geometry, stops.map(stop));
          return { seams: seams.length > 0 ? seams : clicked };
        },
        ({ seams }) => editor.session.editMap(label, (now) => apply(now, seams)),
      );
    }

    let isClick = true;
    const stroke = strokeOnMap(editor.session, label, press.point, (now, from, to) => {
      const seams = seamsAlong(tool, geometry, [stop(from), stop(to)]);
      isClick &&= seams.length === 0;
      return apply(now, seams);
    });
    const finish = (): void => {
      if (isClick) editor.session.editMap(label, (now) => apply(now, clicked));
      stroke.finish();
    };
    return { ...stroke, spans: true, finish };
  };
}
