import { DEAD_END_COLOR, SHAPE_SIZE, walkShapes } from '../../../../core/art/maps/walk-shapes';
import type { Side } from '../../../../core/grid/cell-type';
import { gridOf } from '../../../../core/grid/grids';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import type { Reachability } from '../../../../core/walks/reachability';
import type { CellBitmap } from '../../../canvas/cell-bitmap';
import {
  cellBox,
  cellSize,
  centreOf,
  INK,
  isVisible,
  strokeOutlined,
  toScreen,
} from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { PreviewResult } from '../../../session/live-preview.svelte';

/** Dead ends are not marked in cells smaller than this. */
const SMALLEST_MARKED_CELL = 7;

export function reachPainter(bitmap: CellBitmap, shown: PreviewResult): Painter {
  const paintRegions = regionsPainter(bitmap, shown);
  const legs = legsOf(shown);

  return (pen, view) => {
    const { grid } = view;
    paintRegions(pen, view);
    pen.beginPath();
    for (const leg of legs) {
      leg.forEach((place, step) => {
        const { x, y } = toScreen(view, grid.geometry.centre(place));
        // Another level lies elsewhere on the canvas.
        if (step > 0 && grid.levelOf(place) === grid.levelOf(leg[step - 1])) pen.lineTo(x, y);
        else pen.moveTo(x, y);
      });
    }
    pen.lineJoin = pen.lineCap = 'round';
    strokeOutlined(pen, INK.light, clamp(view.cell.width / 9, 1.5, 4));
  };
}

/** Without the route. In 3D nothing is dimmed, since the air over a floor would dim that too. */
export function regionsPainter(
  bitmap: CellBitmap,
  { layout, variants, map, reachability }: PreviewResult,
  isIn3d: boolean = false,
): Painter {
  const shapeAt = walkShapes(variants, map, layout.cells, reachability, !isIn3d);
  const paint = bitmap.painter(SHAPE_SIZE, shapeAt);
  return (pen, view) => {
    paint(pen, view);
    drawDeadEnds(pen, view, reachability);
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

/** The cells of the route. It starts afresh where it crosses a wrapped edge. */
export function legsOf({ map, reachability: { route } }: PreviewResult): Point[][] {
  const unwrapped = gridOf({ ...map, wrap: 'none' });
  const legs: Point[][] = [];
  route.forEach((cell, step) => {
    const leadsBack = (side: Side): boolean =>
      unwrapped.neighbour(cell, side)?.cell === route[step - 1];
    if (step === 0 || !unwrapped.cellType.sides.some(leadsBack)) legs.push([]);
    legs[legs.length - 1].push(unwrapped.placeOf(cell));
  });
  return legs;
}
