/** What the tools share: the art in hand, and how the drawing settings shape a stroke. */
import type { Point } from '../../core/geometry';
import { ERASING, inked } from '../../core/pixels/ink';
import { clipped, dithered, mirrored } from '../../core/pixels/mask';
import type { Mask } from '../../core/pixels/mask';
import type { Raster } from '../../core/pixels/raster';
import type { Tileset } from '../../core/tileset/model';
import type { Gesture, Press } from '../canvas/gesture';
import { floorPoint } from '../canvas/painter';
import type { Editor } from '../state/editor.svelte';
import type { AnyEasel } from './subject';

/** There must be a subject. `ground` is the document, or an earlier one that has it too. */
export function easelOf(
  { tileset, selection, drawing }: Editor,
  ground: Tileset = tileset,
): AnyEasel {
  selection.noteDrawing();
  return selection.subject!.easel(ground, drawing.linksEdges);
}

/** The pixels that a stroke over these would ink. */
export function reachOf({ drawing, selection, marquee }: Editor, mask: Mask): Mask {
  let reach = drawing.density < 1 ? dithered(mask, drawing.density) : mask;
  if (drawing.mirrors && selection.subject) reach = mirrored(reach, selection.subject.mirrors);
  return marquee.rect ? clipped(reach, marquee.rect) : reach;
}

/**
 * A drag that makes the document afresh at each pixel from the one that it began with. So a shape can
 * shrink again, and a half-clear stroke does not darken where it crosses itself.
 */
export function redrawingGesture(
  editor: Editor,
  label: string,
  press: Press,
  documentAt: (pixel: Point, constrains: boolean) => Tileset,
): Gesture {
  const transaction = editor.document.begin(label);
  let last: string | undefined;
  const move = (point: Point, constrains = false): void => {
    const pixel = floorPoint(point);
    const place = [pixel.x, pixel.y, constrains].join();
    if (place === last) return;
    last = place;
    editor.notices.attempt(() => transaction.apply(() => documentAt(pixel, constrains)), 'edit');
  };
  move(press.point, press.constrains);
  return { move, finish: () => transaction.commit(), cancel: () => transaction.cancel() };
}

/** `maskAt` gives the whole stroke so far. The right button erases. */
export function strokeGesture(
  editor: Editor,
  label: string,
  press: Press,
  maskAt: (art: Raster, pixel: Point, constrains: boolean) => Mask,
): Gesture {
  const easel = easelOf(editor);
  const art = { ...easel.art, wraps: editor.selection.subject!.wraps };
  const { color, blends } = editor.drawing;
  const ink = press.erases ? ERASING : { color, blends };
  return redrawingGesture(editor, press.erases ? 'Erase' : label, press, (pixel, constrains) => {
    const reach = reachOf(editor, maskAt(art, pixel, constrains));
    return easel.redrawn(inked(easel.art, reach, ink), reach);
  });
}
