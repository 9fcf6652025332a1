import { EMPTY } from '../../../../core/document/layout';
import { clamp } from '../../../../core/numbers';
import { pointAt } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import {
  cellBox,
  centreOf,
  frameBox,
  INK,
  isInSight,
  strokeOutlined,
  toScreen,
  traceCross,
} from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { PreviewResult } from '../../../session/live-preview.svelte';
import type { SeamLine } from './seam-lines';

/** More crosses than this would hide the map, so that only the lines are drawn. */
const MOST_CROSSES = 150;
/** More marks than this are a solid red anyway, and would make panning slow. */
const MOST_MARKS = 20_000;

/** Illegal seams, and the cells that nothing fits. */
export function faultsPainter(
  { emptied, layout }: PreviewResult,
  seams: readonly SeamLine[],
): Painter {
  return (pen, view) => {
    const inSight = (cell: Point): boolean => isInSight(view, cellBox(view, cell));
    const holes = thinned(emptied.filter((cell) => inSight(pointAt(layout, cell))));
    for (const cell of holes) {
      // A preset that does not fit stays in its cell, and its seams tell the story.
      if (layout.cells[cell] === EMPTY) drawHole(pen, view, pointAt(layout, cell), holes.length);
    }
    drawSeams(pen, view, thinned(seams.filter(({ from }) => inSight(from))));
  };
}

export function thinned<T>(marks: readonly T[]): T[] {
  const step = Math.ceil(marks.length / MOST_MARKS);
  return marks.filter((_, index) => index % step === 0);
}

function drawHole(pen: Pen, view: View, cell: Point, holes: number): void {
  const box = cellBox(view, cell);
  pen.fillStyle = `${INK.danger}55`;
  pen.fillRect(box.x, box.y, box.width, box.height);
  if (holes > MOST_CROSSES) return;
  frameBox(pen, box, INK.danger, 2);
  pen.beginPath();
  traceCross(pen, centreOf(box), Math.max(4, Math.min(box.width, box.height) / 5));
  strokeOutlined(pen, INK.light, 2);
}

function drawSeams(pen: Pen, view: View, seams: readonly SeamLine[]): void {
  const cellSize = Math.min(view.cell.width, view.cell.height);
  const lines = seams.map(({ from, to }) => [toScreen(view, from), toScreen(view, to)]);
  pen.lineCap = 'round';
  pen.beginPath();
  for (const [from, to] of lines) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  strokeOutlined(pen, INK.danger, clamp(cellSize / 7, 1.5, 4));
  if (lines.length > MOST_CROSSES && cellSize < 24) return;

  const radius = clamp(cellSize / 4, 5, 8);
  for (const [from, to] of lines) {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    pen.beginPath();
    pen.arc(middle.x, middle.y, radius, 0, 2 * Math.PI);
    pen.fillStyle = INK.danger;
    pen.fill();
    pen.beginPath();
    traceCross(pen, middle, radius * 0.4);
    pen.strokeStyle = INK.light;
    pen.lineWidth = 1.5;
    pen.stroke();
  }
}
