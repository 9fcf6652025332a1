import type { Geometry } from '../../../core/grid/geometry';
import type { Point } from '../../../core/points';
import { hotspots } from '../../../core/stats/heat';
import type { HeatMap, Hotspot } from '../../../core/stats/heat';
import { coverOf } from '../../canvas/ground';
import { fillWith, INK, strokeWith, traceCircle, tracePolygons } from '../../canvas/painter';
import type { Painter } from '../../canvas/painter';
import type { Highlight } from '../map/scene/highlights';

/** In 3D, where more marks would hide each other. */
const MOST_SOLID_MARKS = 400;

/** From red for the rarest to pale yellow for the hottest. `warmth` runs from 0 to 1. */
export function heatColor(warmth: number): string {
  return `hsl(${Math.round(-15 + 65 * warmth)} ${Math.round(70 + 30 * warmth)}% ${Math.round(38 + 30 * warmth)}%)`;
}

/** In the plane, and in the shape of a cell. Its size says the same as its colour. */
export function heatMark(geometry: Geometry, spot: Hotspot, span: number, warmth: number): Point[] {
  const size = span * (0.25 + 0.75 * Math.sqrt(warmth));
  const first = geometry.centre(spot);
  const last = geometry.centre({ x: spot.x + span - 1, y: spot.y + span - 1 });
  return geometry.polygon(spot).map(({ x, y }) => ({
    x: (first.x + last.x) / 2 + size * (x - first.x),
    y: (first.y + last.y) / 2 + size * (y - first.y),
  }));
}

export function heatPainter(heat: HeatMap): Painter {
  const spots = hotspots(heat);
  return (pen, view) => {
    tracePolygons(pen, view, coverOf(view.grid));
    fillWith(pen, `${INK.dark}77`);
    // The last squares of a large map may reach past its edge.
    pen.clip();
    for (const spot of spots) {
      const warmth = spot.count / spots[0].count;
      tracePolygons(pen, view, [heatMark(view.grid.geometry, spot, heat.span, warmth)]);
      fillWith(pen, heatColor(warmth));
    }
  };
}

/** The same in 3D: a disc in each of the hottest cells, with the hottest in front. */
export function heatHighlights(heat: HeatMap): Highlight[] {
  const spots = hotspots(heat).slice(0, MOST_SOLID_MARKS);
  return spots.toReversed().map(({ x, y, count }) => ({
    spots: [{ x, y }],
    isFitted: true,
    badge(pen, at) {
      const warmth = count / spots[0].count;
      traceCircle(pen, at, Math.max(2, at.scale * (0.08 + 0.3 * Math.sqrt(warmth))));
      strokeWith(pen, INK.dark, 2);
      fillWith(pen, heatColor(warmth));
    },
  }));
}
