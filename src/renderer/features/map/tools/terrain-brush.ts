import { clipped } from '../../../../core/document/areas';
import type { Area, MapLayer } from '../../../../core/document/model';
import { cornerBounds, terrainErased, terrainPainted } from '../../../../core/edits/terrain';
import { gridOf } from '../../../../core/grid/grids';
import type { Point } from '../../../../core/points';
import type { Tool } from '../../../canvas/gesture';
import type { MapEditor } from '../map-editor.svelte';
import { areaBetween, areaUnderTip } from './drags';
import { draftOnMap, strokeOnMap } from './gestures';

/** Paints the selected socket on corners, as Tiled's terrain brush does. */
export const terrainBrush: Tool<MapEditor> = (editor, press) => {
  const { session, shapeInUse: shape, sizeInUse: size } = editor;
  const { map, socket } = session.selection;
  if (!socket) return undefined;
  const { rules } = session;
  const { geometry } = gridOf(map);
  const label = press.erases ? 'Erase terrain' : 'Paint terrain';
  const apply = (now: MapLayer, area: Area): MapLayer =>
    press.erases ? terrainErased(now, area) : terrainPainted(rules, now, area, socket.id);
  const cornerAt = (point: Point): Point => geometry.placeAt(amongCorners(point));

  if (shape === 'freehand' || shape === 'fill') {
    return strokeOnMap(session, label, press.point, (now, from, to) =>
      apply(now, areaUnderTip(geometry.placesAlong(amongCorners(from), amongCorners(to)), size)),
    );
  }
  return draftOnMap(
    editor,
    press,
    (point, constrains) => ({
      area: clipped(
        areaBetween(shape, cornerAt(press.point), cornerAt(point), constrains, size),
        cornerBounds(map),
      ),
    }),
    ({ area }) => session.editMap(label, (now) => apply(now, area)),
  );
};

/** Corners form a grid of their own, half a cell to the north-west of the map's. */
export function amongCorners({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}
