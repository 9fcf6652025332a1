import { flattened, shifted } from '../../../core/pixels/floating';
import { squareCorner } from '../../../core/pixels/shapes';
import { clamped, isInside, rectBetween, samePoint } from '../../../core/points';
import type { Gesture, Press, Tool } from '../../canvas/gesture';
import { floorPoint } from '../../canvas/painter';
import type { Drawing } from './drawing.svelte';
import { selectedPixels } from './selected-pixels';
import { floatingWriter, strokeTransaction } from './strokes';

/** A drag inside the selection moves it. Any other drag selects, and a click selects nothing. */
export const select: Tool<Drawing> = (drawing, press) => {
  const { rect } = drawing.marquee;
  const restore = drawing.marquee.remember();
  const isOnSelection = rect && !press.erases && isInside(rect, press.point);
  const gesture = isOnSelection ? moving(drawing, press) : marking(drawing, press);
  return {
    ...gesture,
    spans: !press.erases,
    cancel() {
      gesture.cancel();
      restore();
    },
  };
};

function marking(drawing: Drawing, press: Press): Gesture {
  const { document } = drawing.session;
  const { size } = drawing.target!;
  const from = floorPoint(press.point);
  drawing.marquee.select(undefined);
  // It edits nothing, but until it ends the arrows and Esc must not act on the selection.
  const transaction = document.begin('Select pixels');
  return {
    move(point, constrains) {
      const pixel = floorPoint(point);
      if (press.erases || (!drawing.marquee.rect && samePoint(pixel, from))) return;
      const to = constrains ? squareCorner(from, pixel) : pixel;
      drawing.marquee.select(rectBetween(clamped(size, from), clamped(size, to)));
    },
    finish: () => transaction.commit(),
    cancel: () => transaction.cancel(),
  };
}

function moving(drawing: Drawing, press: Press): Gesture {
  const { tileset } = drawing.session;
  const { base } = drawing.marquee;
  const from = floorPoint(press.point);
  const start = selectedPixels(drawing);
  const writer = floatingWriter(drawing, start, base);
  const restore = drawing.marquee.remember();
  let floating = start;
  const isBack = (): boolean => samePoint(floating.at, start.at);
  const gesture = strokeTransaction(drawing, 'Move pixels', press, (to, constrains) => {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const straight = Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
    floating = shifted(start, constrains ? straight : { x, y });
    const art = flattened(floating);
    // Drawn again in the same place, the pixels would be new art, and no longer float.
    return { art, document: () => (isBack() ? tileset : writer.redrawn(art)) };
  });
  return {
    ...gesture,
    move(point, constrains) {
      gesture.move(point, constrains);
      drawing.marquee.float(floating, base);
    },
    finish() {
      // Under a draft the frame moved over the earlier art, where undo must find it as it was.
      restore();
      gesture.finish();
      if (!isBack()) drawing.marquee.float(floating, base);
    },
  };
}
