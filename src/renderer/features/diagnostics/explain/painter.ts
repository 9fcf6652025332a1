/** Marks the demands of an impossible map, and shows the missing tile where it would stand. */
import { cellOf } from '../../../../core/diagnostics/demands';
import type { Demand } from '../../../../core/diagnostics/demands';
import { pointFrom } from '../../../../core/document/segments';
import type { Side } from '../../../../core/grid/cell-type';
import type { Raster } from '../../../../core/pixels/raster';
import type { Point } from '../../../../core/points';
import { drawCrisp, toCanvas } from '../../../canvas/bitmap';
import { cellBox, gridBox, INK, isInSight, strokeOutlined } from '../../../canvas/painter';
import type { Box, Painter, Pen } from '../../../canvas/painter';

const BLAME = '#ffb020';
const CURE = '#5fdc8b';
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
      badges.push([frame(pen, box, CURE), '+', CURE]);
      pen.setLineDash([]);
    }
    demands.forEach((demand, index) => {
      const cell = cellOf(demand);
      const box = cell ? cellBox(view, cell) : grown(gridBox(view), BORDER_OFFSET);
      if (demand.kind === 'count' || demand.kind === 'connect' || !isInSight(view, box)) return;
      const side = sideOf(demand);
      const at = side ? underline(pen, box, side) : frame(pen, box, BLAME);
      if (index < MOST_BADGES) badges.push([at, String(index + 1), BLAME]);
    });
    for (const badge of badges) drawBadge(pen, ...badge);
  };
}

function sideOf(demand: Demand): Side | undefined {
  if (demand.kind === 'seam') return demand.seam.side;
  if (demand.kind === 'border') return demand.side;
  return demand.kind === 'ground' ? 'south' : undefined;
}

/** Gives the place for its badge. */
function frame(pen: Pen, cell: Box, color: string): Point {
  const shortfall = SMALLEST_MARK - Math.min(cell.width, cell.height);
  const { x, y, width, height } = grown(cell, Math.max(1, shortfall / 2));
  pen.beginPath();
  pen.rect(x, y, width, height);
  strokeOutlined(pen, color, 2);
  return { x: x + width + 2, y: y - 2 };
}

/** Gives the place for its badge. */
function underline(pen: Pen, { x, y, width, height }: Box, side: Side): Point {
  const [from, middle, to] = [0, 0.5, 1].map((along) => {
    const point = pointFrom(side, along, 0);
    return { x: x + point.x * width, y: y + point.y * height };
  });
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  strokeOutlined(pen, BLAME, 4);
  return middle;
}

function drawBadge(pen: Pen, { x, y }: Point, text: string, color: string): void {
  pen.beginPath();
  pen.arc(x, y, BADGE_RADIUS, 0, 2 * Math.PI);
  strokeOutlined(pen, color, 1);
  pen.fillStyle = color;
  pen.fill();
  pen.fillStyle = INK.dark;
  pen.font = '700 11px "Inter Variable", sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(text, x, y + 0.5);
}

function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
