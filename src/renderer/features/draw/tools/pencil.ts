import { traced } from '../../../../core/pixels/mask';
import { brushTip, evenLine, pixelPerfect } from '../../../../core/pixels/shapes';
import { line, wrapped } from '../../../../core/points';
import type { Tool } from '../../../canvas/gesture';
import { floorPoint } from '../../../canvas/painter';
import type { Drawing } from '../drawing.svelte';
import { strokeGesture } from '../strokes';

/** With Shift, the stroke begins with a line from where the last one ended. */
export const pencil: Tool<Drawing> = (drawing, press) => {
  const { size, wraps } = drawing.target!;
  const start = floorPoint(press.point);
  const path = evenLine((press.constrains && drawing.lastPoint) || start, start);
  const tip = brushTip(drawing.size);
  const isThinned = drawing.isPixelPerfect && drawing.size === 1;
  return strokeGesture(drawing, 'Draw', press, (art, pixel) => {
    const from = path[path.length - 1];
    if (from.x !== pixel.x || from.y !== pixel.y) path.push(...line(from, pixel).slice(1));
    drawing.lastPoint = wraps ? wrapped(size, pixel) : pixel;
    return traced(art, isThinned ? pixelPerfect(path) : path, tip);
  });
};

export const eraser: Tool<Drawing> = (drawing, press) =>
  pencil(drawing, { ...press, erases: true });
