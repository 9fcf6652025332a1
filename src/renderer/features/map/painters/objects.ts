/** A layer's objects: their art, or else their outlines and names. */
import { OUTLINE_COLOR, SMALLEST_WITH_NAMES } from '../../../../core/formats/png/shown-objects';
import type { ShownObject } from '../../../../core/formats/png/shown-objects';
import { boundsOfPoints } from '../../../../core/polygons';
import {
  areVisible,
  canvasOf,
  cellSize,
  drawCrisp,
  strokeWith,
  toScreen,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';

export function objectsPainter(
  objects: readonly ShownObject[],
  color: string = OUTLINE_COLOR,
): Painter {
  return (pen, view) => {
    for (const { art, label, points: inCells } of objects) {
      const points = inCells.map((point) => toScreen(view, point));
      if (points.length === 0 || !areVisible(view, points)) continue;
      if (art) {
        const [from, right, , down] = points;
        const [width, height] = [right, down].map(({ x, y }) => Math.hypot(x - from.x, y - from.y));
        pen.save();
        pen.translate(from.x, from.y);
        pen.rotate(Math.atan2(right.y - from.y, right.x - from.x));
        drawCrisp(pen, canvasOf(art), { x: 0, y: 0, width, height });
        pen.restore();
        continue;
      }
      pen.beginPath();
      for (const { x, y } of points) pen.lineTo(x, y);
      strokeWith(pen, color, 1);
      if (!label || cellSize(view) < SMALLEST_WITH_NAMES) continue;
      const { x, y } = boundsOfPoints(points);
      pen.font = '11px sans-serif';
      pen.fillStyle = color;
      pen.fillText(label, x + 3, y + 12);
    }
  };
}
