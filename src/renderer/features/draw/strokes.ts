/** What the tools share: the art in hand, and how the drawing settings shape a stroke. */
import type { Tileset } from '../../../core/document/model';
import type { Color } from '../../../core/pixels/color';
import { isWhole } from '../../../core/pixels/floating';
import type { Floating } from '../../../core/pixels/floating';
import { ERASING, inked } from '../../../core/pixels/ink';
import { clipped, dithered, maskWhere, mirrored } from '../../../core/pixels/mask';
import type { Mask } from '../../../core/pixels/mask';
import type { Raster } from '../../../core/pixels/raster';
import type { Point } from '../../../core/points';
import type { Gesture, Press } from '../../canvas/gesture';
import { floorPoint } from '../../canvas/painter';
import type { Editor } from '../../session/session.svelte';
import { isSlowToLearn } from '../../session/slow-to-learn';
import type { ArtWriter } from './draw-target';

/** There must be a subject. */
export function artWriter({ tileset, selection, drawing }: Editor): ArtWriter {
  selection.noteDrawing();
  return selection.subject!.easel(tileset, drawing.linksEdges);
}

/**
 * For moving, turning, pasting or clearing these pixels over `ground`, an earlier document. A whole
 * tile is never linked: its edges would land on other sockets, and from there on other tiles.
 */
export function floatingWriter(
  { selection, drawing }: Editor,
  floating: Floating,
  ground: Tileset,
): ArtWriter {
  selection.noteDrawing();
  return selection.subject!.easel(ground, drawing.linksEdges && !isWhole(floating));
}

/** The pixels that a stroke over these would ink. */
export function reachOf({ drawing, selection, marquee }: Editor, mask: Mask): Mask {
  const mirrors = (drawing.mirrors && selection.subject?.mirrors) || [];
  let reach = mirrored(mask, mirrors);
  if (drawing.density < 1) reach = dithered(reach, drawing.density, mirrors);
  return marquee.rect ? clipped(reach, marquee.rect) : reach;
}

/** What a drag has come to. */
export interface StrokeResult {
  readonly art: Raster;
  document(): Tileset;
}

/**
 * A drag that makes the document afresh at each pixel from the one that it began with. So a shape can
 * shrink again, and a half-clear stroke does not darken where it crosses itself. A sample that is
 * slow to learn shows a draft, and the document takes it at the end.
 */
export function strokeTransaction(
  editor: Editor,
  label: string,
  press: Press,
  redrawingAt: (pixel: Point, constrains: boolean) => StrokeResult,
): Gesture {
  const transaction = editor.document.begin(label);
  const { drawing, notices } = editor;
  const waits = editor.selection.hasSample && isSlowToLearn(editor.rules);
  const apply = (redrawing: StrokeResult): void =>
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

/**
 * `maskAt` gives the whole stroke so far. With `onlyOver`, pixels of other colours are spared. The
 * right button erases.
 */
export function strokeGesture(
  editor: Editor,
  label: string,
  press: Press,
  maskAt: (art: Raster, pixel: Point, constrains: boolean) => Mask,
  onlyOver?: Color,
): Gesture {
  const easel = artWriter(editor);
  const art = { ...easel.art, wraps: editor.selection.subject!.wraps };
  const { color, blends } = editor.drawing;
  const ink = press.erases ? ERASING : { color, blends };
  return strokeTransaction(editor, press.erases ? 'Erase' : label, press, (pixel, constrains) => {
    let reach = reachOf(editor, maskAt(art, pixel, constrains));
    if (onlyOver !== undefined) {
      const { marks } = reach;
      reach = maskWhere(art, (index) => marks[index] === 1 && art.pixels[index] === onlyOver);
    }
    const next = inked(easel.art, reach, ink);
    return { art: next, document: () => easel.redrawn(next, reach) };
  });
}
