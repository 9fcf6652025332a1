/** Marks the demands of an impossible map, and shows the missing tile where it would stand. */
import { cellOf } from '../../../../core/diagnostics/demands';
import type { Demand } from '../../../../core/diagnostics/demands';
import { offsetLine, pointAlong } from '../../../../core/grid/geometry';
import type { Line } from '../../../../core/grid/geometry';
import type { BorderName, Grid } from '../../../../core/grid/grid';
import { BOTTOM } from '../../../../core/grid/square/square-cell';
import type { Point } from '../../../../core/points';
import {
  badgeCorner,
  cellBox,
  cellSize,
  fillWith,
  INK,
  isVisible,
  lineOnScreen,
  strokeOutlined,
  traceCell,
  traceCircle,
  tracePolygon,
} from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { Highlight, MapSpot } from '../../map/scene/highlights';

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
  gap?: { readonly place: Point; readonly paint: Painter },
): Painter {
  return (pen, view) => {
    const badges: [Point, string, string][] = [];
    if (gap) {
      gap.paint(pen, view);
      pen.setLineDash([4, 3]);
      badges.push([frame(pen, view, gap.place, FIX_COLOR), '+', FIX_COLOR]);
      pen.setLineDash([]);
    }
    demands.forEach((demand, index) => {
      const cell = cellOf(demand);
      if (cell && !isVisible(view, cellBox(view, cell))) return;
      const lines = linesOf(view, demand);
      const at =
        lines.length > 0 ? underline(pen, lines) : cell && frame(pen, view, cell, CAUSE_COLOR);
      if (at && index < MOST_BADGES) badges.push([at, String(index + 1), CAUSE_COLOR]);
    });
    for (const badge of badges) drawBadge(pen, ...badge);
  };
}

/** The same in 3D. */
export function explanationHighlights(
  grid: Grid,
  demands: readonly Demand[],
  gap?: Point,
): Highlight[] {
  const marked = (
    spots: readonly MapSpot[],
    text: string | undefined,
    color: string,
  ): Highlight => ({
    spots,
    color,
    isUrgent: true,
    badge: text ? (pen, at) => drawBadge(pen, at, text, color) : undefined,
  });
  const spotsOf = (demand: Demand): MapSpot[] => {
    if (demand.kind === 'border')
      return grid.outline(demand.side).map(({ cell, side }) => ({ ...grid.placeOf(cell), side }));
    const cell = cellOf(demand);
    return cell ? [cell] : [];
  };
  return [
    ...(gap ? [marked([gap], '+', FIX_COLOR)] : []),
    ...demands.map((demand, index) =>
      marked(spotsOf(demand), index < MOST_BADGES ? String(index + 1) : undefined, CAUSE_COLOR),
    ),
  ];
}

/** On screen. */
function linesOf(view: View, demand: Demand): Line[] {
  if (demand.kind === 'seam') {
    const line = view.grid.geometry.sideLine(demand.seam);
    const short = { from: pointAlong(line, -0.2), to: pointAlong(line, 0.2) };
    return [lineOnScreen(view, demand.seam.corner ? short : line)];
  }
  if (demand.kind !== 'border' && demand.kind !== 'ground') return [];
  const offset = view.grid.lattice ? BORDER_OFFSET : 0;
  return borderLines(view.grid, demand.kind === 'border' ? demand.side : BOTTOM).map((line) =>
    offsetLine(lineOnScreen(view, line), offset),
  );
}

function borderLines(grid: Grid, border: BorderName): Line[] {
  return grid
    .outline(border)
    .map(({ cell, side }) => grid.geometry.sideLine({ ...grid.placeOf(cell), side }));
}

/** Gives the place for its badge. */
function frame(pen: Pen, view: View, cell: Point, color: string): Point {
  const margin = Math.max(1, (SMALLEST_MARK - cellSize(view)) / 2);
  traceCell(pen, view, cell, margin);
  strokeOutlined(pen, color, 2);
  return badgeCorner(view, cell, margin + 2);
}

/** Gives the place for its badge. */
function underline(pen: Pen, lines: readonly Line[]): Point {
  pen.save();
  pen.lineCap = lines.length > 1 ? 'round' : 'butt';
  pen.beginPath();
  for (const { from, to } of lines) tracePolygon(pen, [from, to]);
  strokeOutlined(pen, CAUSE_COLOR, 4);
  pen.restore();
  return pointAlong(lines[lines.length >> 1], 0.5);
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
