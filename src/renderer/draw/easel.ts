/** What the tools share: the art in hand, and how the drawing settings shape a stroke. */
import type { Point } from '../../core/geometry';
import { ERASING, inked } from '../../core/pixels/ink';
import { clipped, dithered, mirrored } from '../../core/pixels/mask';
import type { Mask } from '../../core/pixels/mask';
import type { Raster } from '../../core/pixels/raster';
import type { Tileset } from '../../core/tileset/model';
import type { Gesture, Press } from '../canvas/gesture';
import { floorPoint } from '../canvas/painter';
import { isSlowToLearn } from '../patterns/slow-to-learn';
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

/** What a drag has come to. */
export interface Redrawing {
  readonly art: Raster;
  document(): Tileset;
}

/**
 * A drag that makes the document afresh at each pixel from the one that it began with. So a shape can
 * shrink again, and a half-clear stroke does not darken where it crosses itself. A sample that is
 * slow to learn shows a draft, and the document takes it at the end.
 */
export function redrawingGesture(
  editor: Editor,
  label: string,
  press: Press,
  redrawingAt: (pixel: Point, constrains: boolean) => Redrawing,
): Gesture {
  const transaction = editor.document.begin(label);
  const { drawing, notices } = editor;
  const waits = editor.selection.hasSample && isSlowToLearn(editor.rules);
  const apply = (redrawing: Redrawing): void =>
    void notices.attempt(() => transaction.apply(() => redrawing.document()), 'edit');
  let last: string | undefined;
  const move = (point: Point, constrains = false): void => {
    const pixel = floorPoint(point);
    const place = [pixel.x, pixel.y, constrains].join();
    if (place === last) return;
    last = place;
    const redrawing = redrawingAt(pixel, constrains);
    if (waits) drawing.draft = redrawing;
    else apply(redrawing);
  };
  move(press.point, press.constrains);
  return {
    move,
    finish() {
      if (drawing.draft) apply(drawing.draft);
      drawing.draft = undefined;
      transaction.commit();
    },
    cancel() {
      drawing.draft = undefined;
      transaction.cancel();
    },
  };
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
    const next = inked(easel.art, reach, ink);
    return { art: next, document: () => easel.redrawn(next, reach) };
  });
}
