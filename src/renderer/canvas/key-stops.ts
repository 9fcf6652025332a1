/** Where the keyboard's cursor can rest on a grid, and where a key takes it from there. */
import type { Side } from '../../core/grid/cell-type';
import { lengthOf } from '../../core/grid/geometry';
import type { Grid } from '../../core/grid/grid';
import { SQUARE } from '../../core/grid/square/square-cell';
import type { Point } from '../../core/points';
import { rotated } from '../../core/polygons';
import { cornerNear, sidesMeetingAt } from './corners';

/** Points are in the plane. A direction is -1, 0 or 1 each way. */
export interface KeyStops {
  nearest(grid: Grid, point: Point): Point;
  /** The same stop where there is none that way. */
  next(grid: Grid, stop: Point, direction: Point): Point;
}

const ARROWS: readonly Point[] = SQUARE.sides.map((side) => SQUARE.step(side));

/** The least cosine between a key's direction and a way that it takes. */
const LEAST_ALIGNMENT = 0.3;
/** In degrees. Of two ways that suit a key equally, each key takes the clockwise one. */
const LEAN = 1;

/** The middles of the cells. */
export const CELL_STOPS: KeyStops = {
  nearest: ({ geometry }, point) => geometry.centre(geometry.nearestCell(point)),
  next(grid, stop, direction) {
    const place = grid.geometry.nearestCell(stop);
    const next = nextCell(grid, place, direction);
    return grid.geometry.centre(next && grid.contains(next) ? next : place);
  },
};

/** The corners of the cells, from one to the next along the seams. */
export const CORNER_STOPS: KeyStops = {
  nearest: ({ geometry }, point) => geometry.nearestCorner(point),
  next(grid, stop, direction) {
    const { geometry, cellType } = grid;
    const ends = sidesMeetingAt(grid, cornerNear(grid, stop)).flatMap((side) => [
      geometry.pointOn(side, 1),
      geometry.pointOn({ ...side, side: cellType.nextSide(side.side, -1) }, 0),
    ]);
    return bestAligned(ends, (end) => alignment(stop, end, direction)) ?? stop;
  },
};

function nextCell(grid: Grid, place: Point, direction: Point): Point | undefined {
  const { sides } = grid.cellType;
  const arrow = ARROWS.findIndex(({ x, y }) => x === direction.x && y === direction.y);
  // Six sides are too many for the arrows, which keep to the row or the column.
  if (arrow >= 0 && sides.length !== ARROWS.length)
    return { x: place.x + direction.x, y: place.y + direction.y };
  const centre = grid.geometry.centre(place);
  const suits = (side: Side, key: Point): number =>
    alignment(centre, grid.geometry.pointOn({ ...place, side }, 0.5), key);
  // Each arrow has a side of its own, however the cell is turned, so that no neighbour is missed.
  const turnedTo = (first: Side): number =>
    ARROWS.reduce((sum, key, at) => sum + suits(grid.cellType.nextSide(first, at), key), 0);
  const side =
    arrow < 0
      ? bestAligned(sides, (it) => suits(it, direction))
      : grid.cellType.nextSide(bestAligned(sides, turnedTo)!, arrow);
  if (!side || grid.isOnOutline(grid.indexOf(place), side)) return undefined;
  return grid.across({ ...place, side });
}

function alignment(from: Point, to: Point, key: Point): number {
  const direction = rotated(key, LEAN);
  const dot = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
  return dot / (lengthOf({ from, to }) * Math.hypot(direction.x, direction.y));
}

function bestAligned<T>(ways: readonly T[], scoreOf: (way: T) => number): T | undefined {
  let best: T | undefined;
  let most = LEAST_ALIGNMENT;
  for (const way of ways) {
    const score = scoreOf(way);
    if (score > most) [best, most] = [way, score];
  }
  return best;
}
