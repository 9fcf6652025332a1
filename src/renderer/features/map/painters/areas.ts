/** Ways to draw some of a map's cells, at a cost that does not grow with their number. */
import type { Area } from '../../../../core/document/model';
import type { Rect } from '../../../../core/points';
import { INK, isInSight, toScreen } from '../../../canvas/painter';
import type { Box, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { GridLine } from './outline';

export function boxOf(view: View, rect: Rect): Box {
  const { width, height } = view.cell;
  return { ...toScreen(view, rect), width: rect.width * width, height: rect.height * height };
}

/** In CSS pixels. */
export function cellSize({ cell }: View): number {
  return Math.min(cell.width, cell.height);
}

export function traceArea(pen: Pen, view: View, area: Area): void {
  pen.beginPath();
  for (const rect of area) {
    const box = boxOf(view, rect);
    if (isInSight(view, box)) pen.rect(box.x, box.y, box.width, box.height);
  }
}

export function fillArea(pen: Pen, view: View, area: Area, style: Pen['fillStyle']): void {
  traceArea(pen, view, area);
  pen.fillStyle = style;
  pen.fill();
}

export function traceLines(pen: Pen, view: View, lines: readonly GridLine[]): void {
  pen.beginPath();
  for (const { from, to } of lines) {
    const box = boxOf(view, { ...from, width: to.x - from.x, height: to.y - from.y });
    if (!isInSight(view, box)) continue;
    pen.moveTo(box.x, box.y);
    pen.lineTo(box.x + box.width, box.y + box.height);
  }
}

/** Strokes the current path in dashes over a dark line, so that it shows on any art. */
export function strokeDashed(pen: Pen, color: string, width: number, dash: number): void {
  pen.save();
  pen.lineCap = 'butt';
  pen.strokeStyle = INK.dark;
  pen.lineWidth = width + 1;
  pen.stroke();
  pen.setLineDash([dash, 0.7 * dash]);
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
  pen.restore();
}
