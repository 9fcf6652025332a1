/** What the tools share: the art being edited, and how the drawing settings shape a stroke. */
import type { Tileset } from '../../../core/document/model';
import type { Color } from '../../../core/pixels/color';
import { isWhole } from '../../../core/pixels/floating';
import type { Floating } from '../../../core/pixels/floating';
import {
  clipped,
  dithered,
  ERASING,
  inked,
  maskWhere,
  mirrored,
  thinned,
} from '../../../core/pixels/mask';
import type { Mask } from '../../../core/pixels/mask';
import type { Raster } from '../../../core/pixels/raster';
import type { Point } from '../../../core/points';
import type { Gesture, Press } from '../../canvas/gesture';
import { floorPoint } from '../../canvas/painter';
import type { ArtWriter } from './draw-target';
import type { Drawing } from './drawing.svelte';

/** Needs `drawing.target`. */
export function artWriter(drawing: Drawing): ArtWriter {
  const { tileset, selection } = drawing.session;
  selection.noteDrawing();
  return drawing.target!.writer(tileset, drawing.linksEdges);
}

/**
 * For moving, turning, pasting or clearing these pixels over `base`, an earlier document. A whole
 * tile is never linked: its edges would land on other sockets, and from there on other tiles.
 */
export function floatingWriter(drawing: Drawing, floating: Floating, base: Tileset): ArtWriter {
  const { selection } = drawing.session;
  selection.noteDrawing();
  return drawing.target!.writer(base, drawing.linksEdges && !isWhole(floating));
}

/** The pixels that a stroke over these would ink. The eraser also reaches what lies outside the cell. */
export function reachOf(drawing: Drawing, mask: Mask, erases: boolean): Mask {
  const { target, confines, session } = drawing;
  const mirrors = (drawing.mirrors && target?.mirrors) || [];
  const isGround = (pixel: Point): boolean =>
    session.projection.fillsCell || (target?.whole?.covers(pixel) ?? true);
  const confined = (it: Mask): Mask => (confines && !erases ? thinned(it, isGround) : it);
  let reach = confined(mirrored(confined(mask), mirrors, isGround));
  if (drawing.density < 1) reach = dithered(reach, drawing.density, mirrors);
  return drawing.marquee.rect ? clipped(reach, drawing.marquee.rect) : reach;
}

/** The result of a drag so far. */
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
  drawing: Drawing,
  label: string,
  press: Press,
  redrawingAt: (pixel: Point, constrains: boolean) => StrokeResult,
): Gesture {
  const transaction = drawing.session.document.begin(label);
  const { notices } = drawing.session;
  const waits = drawing.session.selection.hasSample && drawing.session.isSlowToLearn;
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
  drawing: Drawing,
  label: string,
  press: Press,
  maskAt: (art: Raster, pixel: Point, constrains: boolean) => Mask,
  onlyOver?: Color,
): Gesture {
  const writer = artWriter(drawing);
  const art = { ...writer.art, wraps: drawing.target!.wraps };
  const { color, blends } = drawing;
  const ink = press.erases ? ERASING : { color, blends };
  return strokeTransaction(drawing, press.erases ? 'Erase' : label, press, (pixel, constrains) => {
    let reach = reachOf(drawing, maskAt(art, pixel, constrains), press.erases);
    if (onlyOver !== undefined) {
      const { marks } = reach;
      reach = maskWhere(art, (index) => marks[index] === 1 && art.pixels[index] === onlyOver);
    }
    const next = inked(writer.art, reach, ink);
    return { art: next, document: () => writer.redrawn(next, reach) };
  });
}
