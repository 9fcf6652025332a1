import type { MapLayer } from '../../../../core/document/model';
import { terrainErased, terrainPainted } from '../../../../core/edits/maps/terrain';
import type { Tool } from '../../../canvas/gesture';
import type { CornerPatch } from '../brush.svelte';
import type { MapEditor } from '../map-editor.svelte';
import { cornerShapesOn } from './corner-shapes';
import { draftOnMap, strokeOnMap } from './gestures';

/** Paints the selected socket on corners, as Tiled's terrain brush does. */
export const terrainBrush: Tool<MapEditor> = (editor, press) => {
  const { session, shapeInUse: shape, sizeInUse: size } = editor;
  const { map, socket } = session.selection;
  if (!socket) return undefined;
  const { rules } = session;
  const shapes = cornerShapesOn(map);
  const label = press.erases ? 'Erase terrain' : 'Paint terrain';
  const apply = (now: MapLayer, patch: CornerPatch): MapLayer =>
    press.erases
      ? terrainErased(now, patch.corners())
      : terrainPainted(rules, now, patch.corners(), socket.id);

  if (shape === 'freehand' || shape === 'fill') {
    return strokeOnMap(session, label, press.point, (now, from, to) =>
      apply(now, shapes.along({ from, to }, size)),
    );
  }
  return draftOnMap(
    editor,
    press,
    (to, constrains) => ({
      corners: shapes.between({ shape, from: press.point, to, constrains, size }),
    }),
    ({ corners }) => session.editMap(label, (now) => apply(now, corners)),
  );
};
