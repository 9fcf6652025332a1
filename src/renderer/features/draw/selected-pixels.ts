/** What can be done with the selection. Where nothing is selected, the whole picture stands in. */
import type { Tileset } from '../../../core/document/model';
import { flattened, lifted } from '../../../core/pixels/floating';
import type { Floating } from '../../../core/pixels/floating';
import { sameSize } from '../../../core/points';
import type { Drawing } from './drawing.svelte';
import { artWriter, floatingWriter } from './strokes';

export function selectedPixels(drawing: Drawing): Floating {
  const { floating, rect } = drawing.marquee;
  return (
    floating ?? lifted(artWriter(drawing).art, rect ?? { x: 0, y: 0, ...drawing.target!.size })
  );
}

/** One undo step, after which these pixels are the selection. */
export function showFloating(
  drawing: Drawing,
  label: string,
  floating: Floating,
  ground: Tileset,
): void {
  drawing.marquee.remember();
  const easel = floatingWriter(drawing, floating, ground);
  const isDone = drawing.session.edit(label, () => easel.redrawn(flattened(floating)));
  if (isDone) drawing.marquee.float(floating, ground);
}

export function transformSelected(
  drawing: Drawing,
  label: string,
  change: (floating: Floating) => Floating,
): void {
  const { rect, ground } = drawing.marquee;
  const floating = change(selectedPixels(drawing));
  showFloating(drawing, label, floating, ground);
  // An oblong tile that is turned hangs over its edges, and stays selected so that nothing is cut.
  if (!rect && sameSize(floating.piece, floating.under)) drawing.marquee.select(undefined);
}

export function clearSelected(drawing: Drawing, label: string): void {
  const floating = selectedPixels(drawing);
  const easel = floatingWriter(drawing, floating, drawing.marquee.ground);
  drawing.session.edit(label, () => easel.redrawn(floating.under));
  drawing.marquee.select(undefined);
}
