/** Moves and turns places through the plane, so that a shape keeps its form on staggered rows. */
import type { Orientation } from '../grid/cell-type';
import type { Grid } from '../grid/grid';
import { ORIGIN } from '../points';
import type { Point } from '../points';
import { areaAt, boundsOf } from './areas';

/**
 * Where places go if `from` goes to `to` and the rest turn about it. They are places of `source`,
 * and come out as places of `grid`. Any of them may lie outside the map. Not for a mesh.
 */
export function mover(
  grid: Grid,
  from: Point,
  to: Point,
  turn: Orientation = 0,
  source: Grid = grid,
): (place: Point) => Point {
  if (turn === 0 && grid.lattice && source.lattice)
    return ({ x, y }) => ({ x: x - from.x + to.x, y: y - from.y + to.y });
  const [{ cellType, geometry }, own] = [grid, source.geometry];
  return (place) => {
    const arm = cellType.orientPoint(own.toTile(from, own.centre(place)), turn);
    const { x, y } = geometry.placeAt(geometry.toPlane(to, arm));
    return { x: x + 0, y: y + 0 };
  };
}

/** The same shape, moved so that it touches the first row and the first column. */
export function packed(grid: Grid, places: readonly Point[]): Point[] {
  const pack = (all: readonly Point[]): Point[] =>
    all.map(mover(grid, boundsOf(areaAt(all)), ORIGIN));
  // A move by an odd number of staggered rows shifts some columns, so it takes a second one.
  return pack(pack(places));
}
