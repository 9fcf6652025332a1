/** Which cells or seams a drag stands for. */
import { areaAt } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import type { CellSide } from '../../../../core/grid/grid';
import { SIDES } from '../../../../core/grid/orientation';
import { clamp } from '../../../../core/numbers';
import { evenLine, evenLineEnd, squareCorner } from '../../../../core/pixels/shapes';
import { clamped, contains, rectBetween } from '../../../../core/points';
import type { Point, Size } from '../../../../core/points';
import type { SeamTool } from '../map-editor.svelte';

export type SpanShape = 'line' | 'rectangle';

export function areaBetween(shape: SpanShape, from: Point, to: Point, constrains = false): Area {
  return shape === 'line'
    ? areaAt(evenLine(from, constrains ? evenLineEnd(from, to) : to))
    : [rectBetween(from, constrains ? squareCorner(from, to) : to)];
}

/** A road runs between cells, and may leave the map by one. A wall runs between their corners. */
export function stopAt(tool: SeamTool, { width, height }: Size, { x, y }: Point): Point {
  if (tool === 'wall') {
    return clamped(
      { width: width + 1, height: height + 1 },
      { x: Math.round(x), y: Math.round(y) },
    );
  }
  const within = (at: number, end: number): number => clamp(Math.floor(at), -1, end);
  return { x: within(x, width), y: within(y, height) };
}

/** The stops of a line or a loop. A constrained line is level or upright. */
export function stopsBetween(
  shape: SpanShape,
  from: Point,
  to: Point,
  constrains = false,
): Point[] {
  if (shape === 'rectangle') {
    const far = constrains ? squareCorner(from, to) : to;
    return [from, { x: far.x, y: from.y }, far, { x: from.x, y: far.y }, from];
  }
  if (!constrains) return [from, to];
  const isLevel = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  return [from, isLevel ? { x: to.x, y: from.y } : { x: from.x, y: to.y }];
}

/** The seams that a road crosses, or that a wall runs along, from each stop to the next. */
export function seamsAlong(tool: SeamTool, grid: Size, stops: readonly Point[]): CellSide[] {
  return stops
    .slice(1)
    .flatMap((to, index) => stepsBetween(stops[index], to))
    .flatMap(({ x, y, isLevel }) => {
      // The cell that has the seam on its west or north.
      const after = tool === 'wall' ? { x, y } : { x: x + +isLevel, y: y + +!isLevel };
      const names: CellSide[] =
        isLevel === (tool === 'road')
          ? [
              { x: after.x - 1, y: after.y, side: 'east' },
              { ...after, side: 'west' },
            ]
          : [
              { x: after.x, y: after.y - 1, side: 'south' },
              { ...after, side: 'north' },
            ];
      return names.find((name) => contains(grid, name)) ?? [];
    });
}

/** The side of a cell that a point is nearest to. Nothing if it is well outside the grid. */
export function sideNear(grid: Size, point: Point): CellSide | undefined {
  const cell = clamped(grid, { x: Math.floor(point.x), y: Math.floor(point.y) });
  const [x, y] = [point.x - cell.x, point.y - cell.y];
  const distances = [y, 1 - x, 1 - y, x];
  const least = Math.min(...distances);
  return least < -0.5 ? undefined : { ...cell, side: SIDES[distances.indexOf(least)] };
}

/** A staircase with no diagonal step. Each step is named by its western or northern end. */
function stepsBetween(from: Point, to: Point): (Point & { isLevel: boolean })[] {
  const [run, rise] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let { x, y } = from;
  return Array.from({ length: run + rise }, () => {
    const isLevel = (2 * Math.abs(x - from.x) + 1) * rise < (2 * Math.abs(y - from.y) + 1) * run;
    const last = { x, y };
    if (isLevel) x += Math.sign(to.x - from.x);
    else y += Math.sign(to.y - from.y);
    return { x: Math.min(x, last.x), y: Math.min(y, last.y), isLevel };
  });
}
