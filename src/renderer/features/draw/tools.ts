import { CLEAR } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import { isInside, samePoint, wrapped } from '../../../core/points';
import type { Point } from '../../../core/points';
import { samplingGesture } from '../../canvas/gesture';
import type { Gesture, Tool } from '../../canvas/gesture';
import { floorPoint } from '../../canvas/painter';
import type { Drawing, DrawTool } from './drawing.svelte';
import { select } from './select-tool';
import type { Surroundings } from './surroundings.svelte';
import { fill, replace } from './tools/fill';
import { ellipse, eraser, line, pencil, rectangle } from './tools/shapes';

/** Hands a press on the canvas to the tool in use, or to the neighbour under it. */
export function drawingTool(
  context: Surroundings,
  findPattern?: (pixel: Point) => void,
): Tool<Drawing> {
  const tools: Record<DrawTool, Tool<Drawing>> = {
    ...{ pencil, eraser, line, rectangle, ellipse, fill, replace, select },
    pattern: (_, press) =>
      samplingGesture(press.point, (point) => findPattern?.(floorPoint(point))),
    picker: picker((pixel) => context.colorAt(pixel)),
  };
  return (drawing, press) => {
    const name = press.picks ? 'picker' : drawing.tool;
    if (drawing.target!.wraps && name !== 'select') return onCopies(tools[name])(drawing, press);
    const begin = (): Gesture | undefined => tools[name](drawing, press);
    const neighbour = context.neighbourAt(press.point);
    const { rect } = drawing.marquee;
    const pixel = floorPoint(press.point);
    const isErasing = (name === 'eraser' || press.erases) && context.isDrawnOn(pixel);
    const isForTool =
      name === 'picker' || isErasing || (name === 'select' && rect && isInside(rect, press.point));
    if (!neighbour || isForTool || drawing.session.selection.sample) return begin();

    // A stroke may begin outside the tile, so a press is a click only if it stays in its pixel.
    let gesture: Gesture | undefined;
    let isDrag = false;
    return {
      move(point, constrains) {
        if (!isDrag && !samePoint(floorPoint(point), floorPoint(press.point))) {
          isDrag = true;
          gesture = begin();
        }
        gesture?.move(point, constrains);
      },
      finish: () => (isDrag ? gesture?.finish() : context.cycle(neighbour, press.erases ? -1 : 1)),
      cancel: () => gesture?.cancel(),
    };
  };
}

/** A press on a copy of a wrapping sample acts on the sample itself. */
function onCopies(tool: Tool<Drawing>): Tool<Drawing> {
  return (drawing, press) => {
    const pressed = floorPoint(press.point);
    const inside = wrapped(drawing.target!.size, pressed);
    const moved = ({ x, y }: Point): Point => ({
      x: x + inside.x - pressed.x,
      y: y + inside.y - pressed.y,
    });
    const gesture = tool(drawing, { ...press, point: moved(press.point) });
    return (
      gesture && { ...gesture, move: (point, constrains) => gesture.move(moved(point), constrains) }
    );
  };
}

/** `colorAt` sees the neighbours too. */
function picker(colorAt: (pixel: Point) => Color): Tool<Drawing> {
  return (drawing, press) =>
    samplingGesture(press.point, (point) => {
      const color = colorAt(floorPoint(point));
      if (color !== CLEAR) drawing.color = color;
    });
}
