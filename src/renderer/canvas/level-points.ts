/** Between points of a grid's plane, where its levels lie side by side, and points of its plan. */
import type { Grid } from '../../core/grid/grid';
import { clamp } from '../../core/numbers';
import type { Point } from '../../core/points';

/** In cells: how far past a level's box a point is still nearer to it than to the next. */
const VERGE = 0.9;

export function onSheet({ geometry }: Grid, { x, y }: Point, level: number): Point {
  const box = geometry.levelBox(level);
  return { x: x + box.x, y: y + box.y };
}

export function inPlanOf({ geometry }: Grid, { x, y }: Point, level: number): Point {
  const box = geometry.levelBox(level);
  return { x: x - box.x, y: y - box.y };
}

/** By the nearest level. */
export function offSheet(grid: Grid, point: Point): { level: number; inPlan: Point } {
  const level = grid.levels > 1 ? grid.levelOf(grid.geometry.nearestCell(point)) : 0;
  return { level, inPlan: inPlanOf(grid, point, level) };
}

/** The nearest point that cannot be taken for one of another level. */
export function nearLevel({ geometry }: Grid, point: Point, level: number): Point {
  const { x, y, width, height } = geometry.levelBox(level);
  return {
    x: clamp(point.x, x - VERGE, x + width + VERGE),
    y: clamp(point.y, y - VERGE, y + height + VERGE),
  };
}
