/** Stretches one map over another of a different outline, as a square one over a six-sided mesh. */
import type { Point } from '../points';
import type { Grid } from './grid';

const DIRECTION_COUNT = 72;
const DIRECTIONS = Array.from({ length: DIRECTION_COUNT }, (_, at): Point => {
  const angle = (2 * Math.PI * at) / DIRECTION_COUNT;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});
/** The middle of a triangular map's box may lie on its outline. */
const LEAST_REACH = 0.1;

/** A point keeps its bearing from the middle, and its share of the way to the outline. */
export function stretch(from: Grid, to: Grid): (point: Point) => Point {
  const [was, is] = [gaugeOf(from), gaugeOf(to)];
  const { width, height } = to.geometry.extent;
  return (point) => {
    const offset = fromMiddle(from, point);
    const scale = was(offset) / (is(offset) || 1);
    return { x: (0.5 + scale * offset.x) * width, y: (0.5 + scale * offset.y) * height };
  };
}

/** In shares of the map's width and height. */
function fromMiddle({ geometry: { extent } }: Grid, { x, y }: Point): Point {
  return { x: x / extent.width - 0.5, y: y / extent.height - 0.5 };
}

/** Gives 0 in the middle, and 1 on the map's convex hull. */
function gaugeOf(grid: Grid): (offset: Point) => number {
  const corners = grid
    .openSides()
    .map(({ cell, side }) => grid.geometry.pointOn({ ...grid.placeOf(cell), side }, 0))
    .map((corner) => fromMiddle(grid, corner));
  const limits = DIRECTIONS.map((direction): Point => {
    const reach = Math.max(LEAST_REACH, farthestAlong(direction, corners));
    return { x: direction.x / reach, y: direction.y / reach };
  });
  return (offset) => farthestAlong(offset, limits);
}

function farthestAlong(direction: Point, points: readonly Point[]): number {
  return points.reduce((most, { x, y }) => Math.max(most, x * direction.x + y * direction.y), 0);
}
