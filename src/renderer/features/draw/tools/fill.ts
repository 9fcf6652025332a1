/** Both act only where they were pressed, so that a slip of the hand does not flood the next patch. */
import { CLEAR } from '../../../../core/pixels/color';
import { clipped, floodFillMask, inked, maskWhere } from '../../../../core/pixels/mask';
import { pixelAt } from '../../../../core/pixels/raster';
import { contains, isInside } from '../../../../core/points';
import { editingGesture } from '../../../canvas/gesture';
import type { Gesture, Tool } from '../../../canvas/gesture';
import { floorPoint } from '../../../canvas/painter';
import type { Edit } from '../../../session/document.svelte';
import type { Drawing } from '../drawing.svelte';
import { artWriter, strokeGesture } from '../strokes';

export const fill: Tool<Drawing> = (drawing, press) => {
  const { art } = artWriter(drawing);
  const pixel = floorPoint(press.point);
  if (!contains(art, pixel)) return undefined;
  const color = pixelAt(art, pixel.x, pixel.y);
  const { rect } = drawing.marquee;
  // Clear pixels join across the cell's outline, so that stops them. A colour may be a tall thing's.
  const cells = color === CLEAR && !drawing.session.projection.fillsCell && drawing.target!.whole;
  const patch = floodFillMask(
    art,
    pixel,
    (at) => (!rect || isInside(rect, at)) && (!cells || cells.covers(at) === cells.covers(pixel)),
  );
  // The patch's mirror images may lie on other colours.
  return stationary(strokeGesture(drawing, 'Fill', press, () => patch, color));
};

export const replace: Tool<Drawing> = (drawing, press) => {
  const { selection } = drawing.session;
  const subject = drawing.target!;
  const isEverywhere = selection.sample ? !drawing.marquee.rect : drawing.replacesEverywhere;
  const writer = artWriter(drawing);
  const { art } = writer;
  const pixel = floorPoint(press.point);
  if (!contains(art, pixel)) return undefined;
  const [from, color] = [pixelAt(art, pixel.x, pixel.y), press.erases ? CLEAR : drawing.color];
  const replaced: Edit = () => {
    if (isEverywhere) return subject.recolored(from, color);
    const same = maskWhere(art, (index) => art.pixels[index] === from);
    return writer.redrawn(
      inked(art, drawing.marquee.rect ? clipped(same, drawing.marquee.rect) : same, {
        color,
        blends: false,
      }),
    );
  };
  return stationary(editingGesture(drawing.session, 'Replace colour', press.point, () => replaced));
};

function stationary(gesture: Gesture): Gesture {
  return { ...gesture, move: () => {} };
}
