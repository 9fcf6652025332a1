import { DEAD_END_COLOR, SHAPE_SIZE, walkShapes } from '../../../../core/art/walk-shapes';
import type { Reachability } from '../../../../core/checker/reachability';
import { clamp } from '../../../../core/numbers';
import { pointAt } from '../../../../core/points';
import type { CellBitmap } from '../../../canvas/cell-bitmap';
import { cellBox, centreOf, INK, isInSight, strokeOutlined } from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { PreviewResult } from '../../../session/live-preview.svelte';

/** Dead ends are not marked in cells smaller than this. */
const SMALLEST_MARKED_CELL = 7;

export function reachPainter(bitmap: CellBitmap, shown: PreviewResult): Painter {
  const { layout, variants, map, reachability } = shown;
  const shapeAt = walkShapes(variants, map, layout.cells, reachability);
  const paintRegions = bitmap.painter(SHAPE_SIZE, shapeAt);

  return (pen, view) => {
    paintRegions(pen, view);
    drawDeadEnds(pen, view, reachability);
    drawRoute(pen, view, reachability);
  };
}

function drawDeadEnds(pen: Pen, view: View, { deadEnds }: Reachability): void {
  const cellSize = Math.min(view.cell.width, view.cell.height);
  if (cellSize < SMALLEST_MARKED_CELL) return;
  const radius = Math.min(6, cellSize / 6);
  pen.beginPath();
  for (const cell of deadEnds) {
    const box = cellBox(view, pointAt(view.grid, cell));
    if (!isInSight(view, box)) continue;
    const { x, y } = centreOf(box);
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  strokeOutlined(pen, DEAD_END_COLOR, 1.5);
}

function drawRoute(pen: Pen, view: View, { route }: Reachability): void {
  const cells = route.map((cell) => pointAt(view.grid, cell));
  pen.beginPath();
  cells.forEach((cell, step) => {
    const { x, y } = centreOf(cellBox(view, cell));
    const last = cells[step - 1];
    // A longer step has crossed a wrapped edge, and the line starts afresh on the far side.
    if (last && Math.abs(cell.x - last.x) + Math.abs(cell.y - last.y) === 1) pen.lineTo(x, y);
    else pen.moveTo(x, y);
  });
  pen.lineJoin = pen.lineCap = 'round';
  strokeOutlined(pen, INK.light, clamp(view.cell.width / 9, 1.5, 4));
}
