/** Moves and turns places through the plane, so that a shape keeps its form on staggered rows. */
import type { Orientation } from '../grid/cell-type';
import type { Grid } from '../grid/grid';
import { stackedSize } from '../grid/grids';
import { folded } from '../grid/levels';
import type { LevelPlace, StackedSize } from '../grid/levels';
import { ORIGIN } from '../points';
import type { Point } from '../points';
import { areaAt, boundsOf } from './areas';

/**
 * Where places go if `from` goes to `to` and the rest turn about it. They are places of `source`,
 * and come out as places of `grid`. Any of them may lie outside the map. Both are flat, and no mesh.
 */
function mover(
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

/** The same for grids that may have levels, in which places rise as `from` does. */
export function levelMover(
  grid: Grid,
  from: Point,
  to: Point,
  turn: Orientation = 0,
  source: Grid = grid,
): (place: Point) => Required<LevelPlace> {
  const move = mover(grid.plan, source.onLevel(from, 0), grid.onLevel(to, 0), turn, source.plan);
  const rise = grid.levelOf(to) - source.levelOf(from);
  return (place) => {
    const { x, y } = move(source.onLevel(place, 0));
    return { x, y, z: source.levelOf(place) + rise };
  };
}

/** The same shape, moved so that it touches the first row, column and level of a box that just holds it. */
export function packed(
  { plan }: Grid,
  cells: readonly Required<LevelPlace>[],
): { size: StackedSize; places: Point[] } {
  const pack = (all: readonly Point[]): Point[] =>
    all.map(mover(plan, boundsOf(areaAt(all)), ORIGIN));
  // A move by an odd number of staggered rows shifts some columns, so it takes a second one.
  const inPlan = pack(pack(cells));
  const { y: lowest, height: levels } = boundsOf(areaAt(cells.map(({ z }) => ({ x: 0, y: z }))));
  const size = stackedSize(boundsOf(areaAt(inPlan)), levels > 1 ? levels : undefined);
  return { size, places: inPlan.map((it, at) => folded(size, { ...it, z: cells[at].z - lowest })) };
}
