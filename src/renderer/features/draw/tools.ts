import { isInside, samePoint, wrapped } from '../../../core/points';
import type { Point } from '../../../core/points';
import { samplingGesture } from '../../canvas/gesture';
import type { Gesture, Tool } from '../../canvas/gesture';
import { floorPoint } from '../../canvas/painter';
import type { DrawTool } from './drawing.svelte';
import { select } from './select-tool';
import type { Surroundings } from './surroundings.svelte';
import { fill, replace } from './tools/fill';
import { eraser, pencil } from './tools/pencil';
import { picker } from './tools/picker';
import { ellipse, line, rectangle } from './tools/shapes';

/** Hands a press on the canvas to the tool in use, or to the neighbour under it. */
export function drawingTool(context: Surroundings): Tool {
  const tools: Record<DrawTool, Tool> = {
    ...{ pencil, eraser, line, rectangle, ellipse, fill, replace, select, pattern },
    picker: picker((pixel) => context.colorAt(pixel)),
  };
  return (editor, press) => {
    const name = press.picks ? 'picker' : editor.drawing.tool;
    if (editor.selection.subject!.wraps && name !== 'select')
      return onCopies(tools[name])(editor, press);
    const begin = (): Gesture | undefined => tools[name](editor, press);
    const neighbour = context.neighbourAt(press.point);
    const { rect } = editor.marquee;
    const isForTool =
      name === 'picker' || (name === 'select' && rect && isInside(rect, press.point));
    if (!neighbour || isForTool || editor.selection.sample) return begin();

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

const pattern: Tool = ({ patternChoice, selection }, press) =>
  samplingGesture(press.point, (point) =>
    patternChoice.chooseRound(selection.sample!, floorPoint(point)),
  );

/** A press on a copy of a wrapping sample acts on the sample itself. */
function onCopies(tool: Tool): Tool {
  return (editor, press) => {
    const pressed = floorPoint(press.point);
    const inside = wrapped(editor.selection.subject!.size, pressed);
    const moved = ({ x, y }: Point): Point => ({
      x: x + inside.x - pressed.x,
      y: y + inside.y - pressed.y,
    });
    const gesture = tool(editor, { ...press, point: moved(press.point) });
    return (
      gesture && { ...gesture, move: (point, constrains) => gesture.move(moved(point), constrains) }
    );
  };
}
