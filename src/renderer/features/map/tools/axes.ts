/** The straight ways across a grid, which Shift keeps a drag to. Points are in the plane. */
import type { CellType } from '../../../../core/grid/cell-type';
import type { Point } from '../../../../core/points';

/** The end of the nearest line that runs from cell to cell through their sides. */
export function alongAnAxis(cellType: CellType, from: Point, to: Point): Point {
  const stretch = aspectOf(cellType) ** 2;
  const dot = (a: Point, b: Point): number => a.x * b.x + stretch * a.y * b.y;
  const run = { x: to.x - from.x, y: to.y - from.y };
  const axis = cellType.plan.forwardSides
    .map((side) => cellType.towards(side))
    .reduce((best, it) => (Math.abs(dot(it, run)) > Math.abs(dot(best, run)) ? it : best));
  return moved(from, axis, dot(axis, run) / dot(axis, axis));
}

/** The far corner of a box that is as high on the ground as it is wide. */
export function evenCorner(cellType: CellType, from: Point, to: Point): Point {
  const aspect = aspectOf(cellType);
  const side = Math.max(Math.abs(to.x - from.x), aspect * Math.abs(to.y - from.y));
  return {
    x: from.x + (to.x < from.x ? -side : side),
    y: from.y + (to.y < from.y ? -side : side) / aspect,
  };
}

/** Round a rectangle and back to `from`. Its sides follow the grid's, if that has just two ways. */
export function loopBetween(cellType: CellType, from: Point, to: Point, isEven: boolean): Point[] {
  const ways = cellType.plan.forwardSides.map((side) => cellType.towards(side));
  const [across, down] =
    ways.length === 2
      ? ways
      : [
          { x: 1, y: 0 },
          { x: 0, y: 1 / aspectOf(cellType) },
        ];
  const lengths = [across, down].map(
    ({ x, y }) => (x * (to.x - from.x) + y * (to.y - from.y)) / (x * x + y * y),
  );
  const longest = Math.max(...lengths.map(Math.abs));
  const [width, height] = isEven ? lengths.map((it) => (it < 0 ? -longest : longest)) : lengths;
  const second = moved(from, across, width);
  return [from, second, moved(second, down, height), moved(from, down, height), from];
}

/** How many times as long on the ground a unit down the plane is as a unit across it. */
function aspectOf(cellType: CellType): number {
  const steps = cellType.plan.sides.map((side) => cellType.towards(side));
  const spread = (axis: keyof Point): number => Math.hypot(...steps.map((step) => step[axis]));
  return spread('x') / spread('y');
}

function moved(point: Point, step: Point, times: number): Point {
  return { x: point.x + times * step.x, y: point.y + times * step.y };
}
