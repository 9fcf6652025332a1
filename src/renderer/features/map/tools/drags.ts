/** Which cells or seams a drag stands for. */
import { areaAt } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import type { Geometry } from '../../../../core/grid/geometry';
import type { CellSide } from '../../../../core/grid/grid';
import { clamp } from '../../../../core/numbers';
import { evenLine, evenLineEnd, squareCorner } from '../../../../core/pixels/shapes';
import { rectBetween } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import type { SeamTool } from '../map-editor.svelte';

export type SpanShape = 'line' | 'rectangle';

export function areaBetween(shape: SpanShape, from: Point, to: Point, constrains = false): Area {
  return shape === 'line'
    ? areaAt(evenLine(from, constrains ? evenLineEnd(from, to) : to))
    : [rectBetween(from, constrains ? squareCorner(from, to) : to)];
}

/** A road runs between cells, and may leave the map by one. A wall runs between their corners. */
export function stopAt(tool: SeamTool, geometry: Geometry, point: Point): Point {
  if (tool === 'wall') return geometry.nearestCorner(point);
  const { width, height } = geometry.extent;
  const near = { x: clamp(point.x, -0.5, width + 0.5), y: clamp(point.y, -0.5, height + 0.5) };
  return geometry.centre(geometry.placeAt(near));
}

/** The stops of a line or a loop. A constrained line is horizontal or vertical. */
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
  const isHorizontal = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  return [from, isHorizontal ? { x: to.x, y: from.y } : { x: from.x, y: to.y }];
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
