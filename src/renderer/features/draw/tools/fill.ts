/** Both act only where they were pressed, so that a slip of the hand does not flood the next patch. */
import { CLEAR } from '../../../../core/pixels/color';
import { inked } from '../../../../core/pixels/ink';
import { clipped, maskWhere, patchAt } from '../../../../core/pixels/mask';
import { pixelAt } from '../../../../core/pixels/raster';
import { contains } from '../../../../core/points';
import { editingGesture } from '../../../canvas/gesture';
import type { Gesture, Tool } from '../../../canvas/gesture';
import { floorPoint } from '../../../canvas/painter';
import type { Edit } from '../../../session/document.svelte';
import { artWriter, strokeGesture } from '../strokes';

export const fill: Tool = (editor, press) => {
  const { art } = artWriter(editor);
  const pixel = floorPoint(press.point);
  if (!contains(art, pixel)) return undefined;
  const patch = patchAt(art, pixel, editor.marquee.rect);
  // The patch's mirror images may lie on other colours.
  const color = pixelAt(art, pixel.x, pixel.y);
  return stationary(strokeGesture(editor, 'Fill', press, () => patch, color));
};

export const replace: Tool = (editor, press) => {
  const { drawing, marquee, selection } = editor;
  const subject = selection.subject!;
  const isEverywhere = selection.sample ? !marquee.rect : drawing.replacesEverywhere;
  const easel = artWriter(editor);
  const { art } = easel;
  const pixel = floorPoint(press.point);
  if (!contains(art, pixel)) return undefined;
  const [from, color] = [pixelAt(art, pixel.x, pixel.y), press.erases ? CLEAR : drawing.color];
  const replaced: Edit = () => {
    if (isEverywhere) return subject.recolored(from, color);
    const same = maskWhere(art, (index) => art.pixels[index] === from);
    return easel.redrawn(
      inked(art, marquee.rect ? clipped(same, marquee.rect) : same, { color, blends: false }),
    );
  };
  return stationary(editingGesture(editor, 'Replace colour', press.point, () => replaced));
};

function stationary(gesture: Gesture): Gesture {
  return { ...gesture, move: () => {} };
}
