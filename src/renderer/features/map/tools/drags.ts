/** Which cells or seams a drag stands for. */
import { areaAt, areaOf, boundsOf, flagsOf, shifted } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import type { Geometry } from '../../../../core/grid/geometry';
import type { CellSide } from '../../../../core/grid/grid';
import { clamp } from '../../../../core/numbers';
import {
  brushTip,
  ellipse,
  evenLine,
  evenLineEnd,
  squareCorner,
} from '../../../../core/pixels/shapes';
import { rectBetween } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import type { SeamTool } from '../map-editor.svelte';

export type SpanShape = 'line' | 'rectangle' | 'ellipse';

/** `size` is the thickness of a line. */
export function areaBetween(
  shape: SpanShape,
  from: Point,
  to: Point,
  constrains = false,
  size = 1,
): Area {
  if (shape === 'line')
    return areaUnderTip(evenLine(from, constrains ? evenLineEnd(from, to) : to), size);
  const rect = rectBetween(from, constrains ? squareCorner(from, to) : to);
  return shape === 'rectangle' ? [rect] : merged(areaAt(ellipse(rect, true)));
}

/** What a round brush covers along a path. */
export function areaUnderTip(path: readonly Point[], size: number): Area {
  if (size === 1) return areaAt(path);
  const tip = merged(areaAt(brushTip(size)));
  return merged(path.flatMap((place) => shifted(tip, place)));
}

/** The same cells in few rectangles that do not overlap. */
function merged(area: Area): Area {
  const bounds = boundsOf(area);
  return shifted(
    areaOf(bounds, flagsOf(bounds, shifted(area, { x: -bounds.x, y: -bounds.y }))),
    bounds,
  );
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
  shape: Exclude<SpanShape, 'ellipse'>,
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
