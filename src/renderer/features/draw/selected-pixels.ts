/** Edits of the selected pixels, or of the whole picture if nothing is selected. */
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
  base: Tileset,
): void {
  drawing.marquee.remember();
  const writer = floatingWriter(drawing, floating, base);
  const isDone = drawing.session.edit(label, () => writer.redrawn(flattened(floating)));
  if (isDone) drawing.marquee.float(floating, base);
}

export function transformSelected(
  drawing: Drawing,
  label: string,
  change: (floating: Floating) => Floating,
): void {
  const { rect, base } = drawing.marquee;
  const floating = change(selectedPixels(drawing));
  showFloating(drawing, label, floating, base);
  // An oblong tile that is turned hangs over its edges, and stays selected so that nothing is cut.
  if (!rect && sameSize(floating.piece, floating.under)) drawing.marquee.select(undefined);
}

export function clearSelected(drawing: Drawing, label: string): void {
  const floating = selectedPixels(drawing);
  const writer = floatingWriter(drawing, floating, drawing.marquee.base);
  drawing.session.edit(label, () => writer.redrawn(floating.under));
  drawing.marquee.select(undefined);
}
