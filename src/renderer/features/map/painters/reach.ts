import { DEAD_END_COLOR, SHAPE_SIZE, walkShapes } from '../../../../core/art/walk-shapes';
import type { Side } from '../../../../core/grid/cell-type';
import type { Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import type { CellBitmap } from '../../../canvas/cell-bitmap';
import {
  cellBox,
  cellSize,
  centreOf,
  INK,
  isVisible,
  strokeOutlined,
  toScreen,
  tracePolygon,
} from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { PreviewResult } from '../../../session/live-preview.svelte';
import type { Reachability } from '../../../../core/walks/reachability';

/** Dead ends are not marked in cells smaller than this. */
const SMALLEST_MARKED_CELL = 7;

export function reachPainter(bitmap: CellBitmap, shown: PreviewResult): Painter {
  const { layout, variants, map, reachability } = shown;
  const shapeAt = walkShapes(variants, map, layout.cells, reachability);
  const paintRegions = bitmap.painter(SHAPE_SIZE, shapeAt);
  const legs = legsOf(gridOf({ ...map, wrap: 'none' }), reachability.route);

  return (pen, view) => {
    paintRegions(pen, view);
    drawDeadEnds(pen, view, reachability);
    pen.beginPath();
    for (const leg of legs)
      tracePolygon(
        pen,
        leg.map((point) => toScreen(view, point)),
      );
    pen.lineJoin = pen.lineCap = 'round';
    strokeOutlined(pen, INK.light, clamp(view.cell.width / 9, 1.5, 4));
  };
}

function drawDeadEnds(pen: Pen, view: View, { deadEnds }: Reachability): void {
  if (cellSize(view) < SMALLEST_MARKED_CELL) return;
  const radius = Math.min(6, cellSize(view) / 6);
  pen.beginPath();
  for (const cell of deadEnds) {
    const box = cellBox(view, view.grid.placeOf(cell));
    if (!isVisible(view, box)) continue;
    const { x, y } = centreOf(box);
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  strokeOutlined(pen, DEAD_END_COLOR, 1.5);
}

/** The centres of a route's cells. It starts afresh where it crosses a wrapped edge. */
function legsOf(unwrapped: Grid, route: readonly number[]): Point[][] {
  const legs: Point[][] = [];
  route.forEach((cell, step) => {
    const leadsBack = (side: Side): boolean =>
      unwrapped.neighbour(cell, side)?.cell === route[step - 1];
    if (step === 0 || !unwrapped.cellType.sides.some(leadsBack)) legs.push([]);
    legs[legs.length - 1].push(unwrapped.geometry.centre(unwrapped.placeOf(cell)));
  });
  return legs;
}
