/** A corner of a grid goes by any side that begins there, clockwise round its cell. */
import { lengthOf } from '../../core/grid/geometry';
import type { CellSide, Grid } from '../../core/grid/grid';
import { nearestTo } from '../../core/grid/polygon-geometry';
import type { Point } from '../../core/points';

const SAME_CORNER = 1e-6;

export function cornerNear({ geometry, cellType }: Grid, point: Point): CellSide {
  const { x, y } = geometry.nearestCell(point);
  const corners = cellType.plan.sides.map((side) => ({ x, y, side }));
  return nearestTo(point, corners, (corner) => geometry.pointOn(corner, 0));
}

/** One for each cell that is drawn there, and so none from across a wrapped edge. */
export function sidesMeetingAt(grid: Grid, corner: CellSide): CellSide[] {
  const to = grid.geometry.pointOn(corner, 0);
  return grid
    .sidesFromCorner(corner)
    .filter((side) => lengthOf({ from: grid.geometry.pointOn(side, 0), to }) < SAME_CORNER);
}
