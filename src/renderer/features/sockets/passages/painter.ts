/** Passages as lines over the art. */
import type { PassageGroups } from '../../../../core/document/tiles/passages';
import type { SegmentPlace } from '../../../../core/document/tiles/segments';
import type { Point } from '../../../../core/points';
import {
  fillWith,
  INK,
  strokeOutlined,
  strokeWith,
  traceCircle,
  traceCross,
} from '../../../canvas/painter';
import type { Pen } from '../../../canvas/painter';

const COLORS = ['#ffffff', '#5ee0ff', '#ffd84d', '#ff8fd8', '#8dff8a', '#ffa45c'];
const LINE_WIDTH = 5;
const DOT_RADIUS = 9;
/** How far a line runs straight in before it bends, and how long a dead end is, in tiles. */
const REACH = 0.22;

export function passageColor(index: number): string {
  return COLORS[index % COLORS.length];
}

/** `portOf` gives the point on screen that is `depth` tiles in from a segment. */
export function drawPassages(
  pen: Pen,
  { groups, closed }: PassageGroups,
  portOf: (place: SegmentPlace, depth: number) => Point,
): void {
  pen.lineCap = 'round';
  groups.forEach((group, index) => {
    const ends = group.map((place) => ({
      port: portOf(place, 0),
      bend: portOf(place, REACH),
    }));
    const mean = (axis: keyof Point): number =>
      ends.reduce((sum, { bend }) => sum + bend[axis], 0) / ends.length;
    const hub = { x: mean('x'), y: mean('y') };
    pen.beginPath();
    for (const { port, bend } of ends) {
      pen.moveTo(port.x, port.y);
      pen.quadraticCurveTo(bend.x, bend.y, hub.x, hub.y);
    }
    // A wide dark edge cuts the lines beneath, so that a bridge does not look like a junction.
    strokeWith(pen, INK.dark, LINE_WIDTH + 7);
    strokeOutlined(pen, passageColor(index), LINE_WIDTH);
    if (group.length !== 2) drawDot(pen, hub, passageColor(index), LINE_WIDTH + 2);
  });

  pen.font = '600 11px "Inter Variable", sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  groups.forEach((group, index) => {
    for (const place of group) {
      const port = portOf(place, 0.02);
      drawDot(pen, port, passageColor(index), DOT_RADIUS);
      pen.fillStyle = INK.dark;
      pen.fillText(String(index + 1), port.x, port.y + 0.5);
    }
  });
  for (const place of closed) {
    pen.beginPath();
    traceCross(pen, portOf(place, 0.04), 6);
    strokeOutlined(pen, INK.danger, 3);
  }
}

/** The line that is being drawn, or else a dot where one would begin. */
export function drawAim(pen: Pen, from: Point | undefined, to: Point): void {
  pen.beginPath();
  if (from) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    pen.setLineDash([6, 6]);
  } else pen.arc(to.x, to.y, 3, 0, 2 * Math.PI);
  strokeOutlined(pen, INK.light, 2);
  pen.setLineDash([]);
}

function drawDot(pen: Pen, { x, y }: Point, color: string, radius: number): void {
  traceCircle(pen, { x, y }, radius);
  fillWith(pen, color);
  strokeWith(pen, INK.dark, 1.5);
}
