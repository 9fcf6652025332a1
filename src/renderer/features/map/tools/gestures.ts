import type { MapLayer } from '../../../../core/document/model';
import { updateLayer } from '../../../../core/edits/update';
import type { Point } from '../../../../core/points';
import { editingGesture } from '../../../canvas/gesture';
import type { Gesture, Press } from '../../../canvas/gesture';
import type { Draft } from '../brush.svelte';
import type { Session } from '../../../session/session.svelte';
import type { MapEditor } from '../map-editor.svelte';

/** Changes the map at every move, so that it answers while the pointer is still down. */
export function strokeOnMap(
  session: Session,
  label: string,
  start: Point,
  change: (map: MapLayer, from: Point, to: Point) => MapLayer,
): Gesture {
  const layer = session.selection.map;
  return editingGesture(
    session,
    label,
    start,
    (from, to) => (tileset) => updateLayer(tileset, layer, (map) => change(map, from, to)),
  );
}

/** Shows what it would do as it is dragged, and does it on release. */
export function draftOnMap<Shape extends Omit<Draft, 'erases'>>(
  editor: MapEditor,
  press: Press,
  shapeAt: (point: Point, constrains?: boolean) => Shape,
  act: (shape: Shape) => void,
): Gesture {
  const { document } = editor.session;
  // Holds off commands, which could take the map away from under the draft.
  const pause = document.begin('Edit map');
  let shape: Shape;
  const move = (point: Point, constrains?: boolean): void => {
    shape = shapeAt(point, constrains);
    editor.brush.draft = { ...shape, erases: press.erases };
  };
  const cancel = (): void => {
    editor.brush.draft = undefined;
    pause.commit();
  };
  move(press.point, press.constrains);
  return {
    spans: true,
    move,
    cancel,
    finish() {
      cancel();
      act(shape);
    },
  };
}
