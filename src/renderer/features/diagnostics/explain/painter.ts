/** Marks the demands of an impossible map, and shows the missing tile where it would stand. */
import { cellOf } from '../../../../core/diagnostics/demands';
import type { Demand } from '../../../../core/diagnostics/demands';
import { pointAlong } from '../../../../core/grid/geometry';
import type { Line } from '../../../../core/grid/geometry';
import { SQUARE } from '../../../../core/grid/square/square-cell';
import type { Raster } from '../../../../core/pixels/raster';
import type { Point } from '../../../../core/points';
import {
  cellBox,
  cellSize,
  drawCrisp,
  fillWith,
  gridBox,
  grown,
  INK,
  isVisible,
  lineOnScreen,
  pointIn,
  sideIn,
  strokeOutlined,
  toCanvas,
  traceCell,
  traceCircle,
  tracePolygon,
} from '../../../canvas/painter';
import type { Box, Painter, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';

const CAUSE_COLOR = '#ffb020';
const FIX_COLOR = '#5fdc8b';
/** A mark is no smaller than this, so that it can be found on a map that is zoomed far out. */
const SMALLEST_MARK = 18;
const BADGE_RADIUS = 7;
/** From the map's edge to the middle of the line that shows its border. */
const BORDER_OFFSET = 4.5;
/** More badges than this would hide the map. */
const MOST_BADGES = 20;

/** Each demand has the number that it has in the list of causes. */
export function explanationPainter(
  demands: readonly Demand[],
  gap?: Point,
  picture?: Raster,
): Painter {
  return (pen, view) => {
    const badges: [Point, string, string][] = [];
    if (gap && picture) {
      const box = cellBox(view, gap);
      drawCrisp(pen, toCanvas(picture), box);
      pen.setLineDash([4, 3]);
      badges.push([frame(pen, view, gap, FIX_COLOR), '+', FIX_COLOR]);
      pen.setLineDash([]);
    }
    demands.forEach((demand, index) => {
      const cell = cellOf(demand);
      const box = cell ? cellBox(view, cell) : grown(gridBox(view), BORDER_OFFSET);
      if (!isVisible(view, box)) return;
      const line = lineOf(view, box, demand);
      const at = line ? underline(pen, line) : cell && frame(pen, view, cell, CAUSE_COLOR);
      if (at && index < MOST_BADGES) badges.push([at, String(index + 1), CAUSE_COLOR]);
    });
    for (const badge of badges) drawBadge(pen, ...badge);
  };
}

/** Borders are the sides of the map's box, whatever the shape of its cells. */
function lineOf(view: View, box: Box, demand: Demand): Line | undefined {
  if (demand.kind === 'seam') {
    const line = view.grid.geometry.sideLine(demand.seam);
    const short = { from: pointAlong(line, -0.2), to: pointAlong(line, 0.2) };
    return lineOnScreen(view, demand.seam.corner ? short : line);
  }
  if (demand.kind === 'border') return sideIn(box, SQUARE, demand.side);
  return demand.kind === 'ground' ? sideIn(box, SQUARE, 'south') : undefined;
}

/** Gives the place for its badge. */
function frame(pen: Pen, view: View, cell: Point, color: string): Point {
  const margin = Math.max(1, (SMALLEST_MARK - cellSize(view)) / 2);
  traceCell(pen, view, cell, margin);
  strokeOutlined(pen, color, 2);
  return pointIn(grown(cellBox(view, cell), margin + 2), { x: 1, y: 0 });
}

/** Gives the place for its badge. */
function underline(pen: Pen, line: Line): Point {
  pen.beginPath();
  tracePolygon(pen, [line.from, line.to]);
  strokeOutlined(pen, CAUSE_COLOR, 4);
  return pointAlong(line, 0.5);
}

function drawBadge(pen: Pen, { x, y }: Point, text: string, color: string): void {
  traceCircle(pen, { x, y }, BADGE_RADIUS);
  strokeOutlined(pen, color, 1);
  fillWith(pen, color);
  pen.fillStyle = INK.dark;
  pen.font = '700 11px "Inter Variable", sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(text, x, y + 0.5);
}
