import { changeField } from '../../../../core/edits/maps/fields';
import { MID_GREY, paintedPicture, WHITE } from '../../../../core/fields/picture';
import type { Gesture, Press } from '../../../canvas/gesture';
import type { MapEditor } from '../map-editor.svelte';
import { strokeOnMap } from './gestures';

/** Paints the picture of the chosen field. The right button paints the opposite grey. */
export function greyBrush({ session, shaping }: MapEditor, press: Press): Gesture | undefined {
  const { index, field, diameter } = shaping;
  if (field?.shape !== 'picture') return undefined;
  const grey = press.erases ? oppositeGrey(shaping.grey) : shaping.grey;
  return strokeOnMap(session, 'Paint field', press.point, (map, from, to) => {
    const picture = paintedPicture(
      map.fields![index].picture!,
      map,
      { from, to },
      diameter / 2,
      grey,
    );
    return changeField(map, index, { picture });
  });
}

function oppositeGrey(grey: number): number {
  return grey === WHITE ? 0 : Math.min(WHITE, 2 * MID_GREY - grey);
}
