/** Ways to draw some of a map's cells, at a cost that does not grow with their number. */
import { boundsOf, flagsWithin } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import { offsetLine } from '../../../../core/grid/geometry';
import type { Line, SideRun } from '../../../../core/grid/geometry';
import type { CellSide, Grid } from '../../../../core/grid/grid';
import { Memo } from '../../../../core/memo';
import type { Point } from '../../../../core/points';
import {
  areVisible,
  fillWith,
  INK,
  lineOnScreen,
  strokeWith,
  tracePolygon,
  tracePolygons,
} from '../../../canvas/painter';
import type { Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';

export function outlineOf({ geometry }: Grid, area: Area): SideRun[] {
  if (area.length === 1) return geometry.outline(area[0]);
  const bounds = boundsOf(area);
  return geometry.outline(bounds, flagsWithin(bounds, area));
}

/** A seam across a wrapped edge has two lines, one at each side of the map. */
export function seamLines(grid: Grid, seam: CellSide): Line[] {
  const sides = grid.isOnOutline(grid.indexOf(seam), seam.side) ? grid.sidesAt(seam) : [seam];
  return sides.map((side) => grid.geometry.sideLine(side));
}

/** Among cells that interlock, a cover takes too long to work out at every frame of a pan. */
const covers = new Memo<Area, Point[][]>();

export function traceArea(pen: Pen, view: View, area: Area): void {
  const { geometry } = view.grid;
  const polygons = covers.of(area, [geometry], () => area.flatMap((rect) => geometry.cover(rect)));
  tracePolygons(pen, view, polygons);
}

export function fillArea(pen: Pen, view: View, area: Area, style: Pen['fillStyle']): void {
  traceArea(pen, view, area);
  fillWith(pen, style);
}

/** `offset` moves them outwards, in CSS pixels. */
export function traceLines(pen: Pen, view: View, lines: readonly Line[], offset = 0): void {
  pen.beginPath();
  for (const line of lines) {
    const onScreen = lineOnScreen(view, line);
    const { from, to } = offset === 0 ? onScreen : offsetLine(onScreen, offset);
    // Dashes begin at the top or the left, so that those of parallel lines match.
    const ends = from.x + from.y < to.x + to.y ? [from, to] : [to, from];
    if (areVisible(view, ends)) tracePolygon(pen, ends);
  }
}

/** Strokes the current path in dashes over a dark line, so that it shows on any art. */
export function strokeDashed(pen: Pen, color: string, width: number, dash: number): void {
  pen.save();
  pen.lineCap = 'butt';
  strokeWith(pen, INK.dark, width + 1);
  pen.setLineDash([dash, 0.7 * dash]);
  strokeWith(pen, color, width);
  pen.restore();
}
