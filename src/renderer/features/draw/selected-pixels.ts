/** What can be done with the selection. Where nothing is selected, the whole picture stands in. */
import type { Tileset } from '../../../core/document/model';
import { flattened, lifted } from '../../../core/pixels/floating';
import type { Floating } from '../../../core/pixels/floating';
import { sameSize } from '../../../core/points';
import type { Editor } from '../../session/session.svelte';
import { artWriter, floatingWriter } from './strokes';

export function selectedPixels(editor: Editor): Floating {
  const { floating, rect } = editor.marquee;
  return (
    floating ??
    lifted(artWriter(editor).art, rect ?? { x: 0, y: 0, ...editor.selection.subject!.size })
  );
}

/** One undo step, after which these pixels are the selection. */
export function showFloating(
  editor: Editor,
  label: string,
  floating: Floating,
  ground: Tileset,
): void {
  editor.marquee.remember();
  const easel = floatingWriter(editor, floating, ground);
  const isDone = editor.edit(label, () => easel.redrawn(flattened(floating)));
  if (isDone) editor.marquee.float(floating, ground);
}

export function transformSelected(
  editor: Editor,
  label: string,
  change: (floating: Floating) => Floating,
): void {
  const { rect, ground } = editor.marquee;
  const floating = change(selectedPixels(editor));
  showFloating(editor, label, floating, ground);
  // An oblong tile that is turned hangs over its edges, and stays selected so that nothing is cut.
  if (!rect && sameSize(floating.piece, floating.under)) editor.marquee.select(undefined);
}

export function clearSelected(editor: Editor, label: string): void {
  const floating = selectedPixels(editor);
  const easel = floatingWriter(editor, floating, editor.marquee.ground);
  editor.edit(label, () => easel.redrawn(floating.under));
  editor.marquee.select(undefined);
}
