import { maskWhere, traced } from '../../../../core/pixels/mask';
import * as shapes from '../../../../core/pixels/shapes';
import { line as linePixels, rectBetween, wrapped } from '../../../../core/points';
import type { Point, Rect } from '../../../../core/points';
import type { Gesture, Tool } from '../../../canvas/gesture';
import { floorPoint } from '../../../canvas/painter';
import type { Drawing } from '../drawing.svelte';
import { strokeGesture } from '../strokes';

/** With Shift, the stroke begins with a line from where the last one ended. */
export const pencil: Tool<Drawing> = (drawing, press) => {
  const { size, wraps } = drawing.target!;
  const start = floorPoint(press.point);
  const path = shapes.evenLine((press.constrains && drawing.lastPoint) || start, start);
  const tip = shapes.brushTip(drawing.size);
  const isThinned = drawing.isPixelPerfect && drawing.size === 1;
  return strokeGesture(drawing, 'Draw', press, (art, pixel) => {
    const from = path[path.length - 1];
    if (from.x !== pixel.x || from.y !== pixel.y) path.push(...linePixels(from, pixel).slice(1));
    drawing.lastPoint = wraps ? wrapped(size, pixel) : pixel;
    return traced(art, isThinned ? shapes.pixelPerfect(path) : path, tip);
  });
};

export const eraser: Tool<Drawing> = (drawing, press) =>
  pencil(drawing, { ...press, erases: true });

export const line: Tool<Drawing> = (drawing, press) => {
  const from = floorPoint(press.point);
  const tip = shapes.brushTip(drawing.size);
  return spanning(drawing, 'Draw line', press, (art, to, constrains) =>
    traced(art, shapes.evenLine(from, constrains ? shapes.evenLineEnd(from, to) : to), tip),
  );
};

export const rectangle = shapeTool('Draw rectangle', shapes.rectangle);
export const ellipse = shapeTool('Draw ellipse', shapes.ellipse);

function spanning(...stroke: Parameters<typeof strokeGesture>): Gesture {
  return { ...strokeGesture(...stroke), spans: true };
}

function shapeTool(
  label: string,
  shape: (rect: Rect, isFilled: boolean) => Point[],
): Tool<Drawing> {
  return (drawing, press) => {
    const { size, fillsShapes } = drawing;
    const from = floorPoint(press.point);
    return spanning(drawing, label, press, (art, to, constrains) => {
      const rect = rectBetween(from, constrains ? shapes.squareCorner(from, to) : to);
      const outline = traced(art, shape(rect, false), shapes.brushTip(size));
      if (!fillsShapes) return outline;
      const inside = traced(art, shape(rect, true));
      return maskWhere(art, (index) => (outline.marks[index] | inside.marks[index]) === 1);
    });
  };
}
