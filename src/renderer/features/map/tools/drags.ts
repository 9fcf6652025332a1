/** Which seams a drag stands for. */
import type { CellType } from '../../../../core/grid/cell-type';
import type { Geometry } from '../../../../core/grid/geometry';
import type { CellSide, Grid } from '../../../../core/grid/grid';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import { offSheet, onSheet } from '../../../canvas/level-points';
import type { SeamTool } from '../tool-kinds';
import { alongAnAxis, loopBetween } from './axes';

/** A road runs between cells, and may leave the map by one. A wall runs between their corners. */
export function stopAt(tool: SeamTool, grid: Grid, point: Point): Point {
  const { level, inPlan } = offSheet(grid, point);
  return onSheet(grid, stopInPlan(tool, grid.plan, inPlan), level);
}

function stopInPlan(tool: SeamTool, { geometry, rows }: Grid, point: Point): Point {
  if (tool === 'wall') return geometry.nearestCorner(point);
  const { width, height } = geometry.extent;
  const near = { x: clamp(point.x, -0.5, width + 0.5), y: clamp(point.y, -0.5, height + 0.5) };
  // Only rows go on past the map.
  return rows || geometry.cellAt(near) ? geometry.centre(geometry.placeAt(near)) : near;
}

/** The stops of a line or a loop. A constrained line runs straight through the grid. */
export function stopsBetween(
  cellType: CellType,
  shape: 'line' | 'rectangle',
  from: Point,
  to: Point,
  constrains = false,
): Point[] {
  if (shape === 'rectangle') return loopBetween(cellType, from, to, constrains);
  return [from, constrains ? alongAnAxis(cellType, from, to) : to];
}

/** The seams that a road crosses, or that a wall runs along, from each stop to the next. */
export function seamsAlong(
  tool: SeamTool,
  geometry: Geometry,
  stops: readonly Point[],
): CellSide[] {
  return stops
    .slice(1)
    .flatMap((to, at) =>
      tool === 'road'
        ? geometry.seamsCrossed(stops[at], to)
        : geometry.seamsFollowed(stops[at], to),
    );
}

/** The side of a cell that a point is nearest to. Nothing if it is well outside the grid. */
export function sideNear(geometry: Geometry, point: Point): CellSide | undefined {
  const near = geometry.nearestSide(point);
  return geometry.distanceTo(near, point) > 0.5 ? undefined : near;
}
