import { hotspots } from '../../../core/stats/heat';
import type { HeatMap } from '../../../core/stats/heat';
import { gridBox, INK, toScreen } from '../../canvas/painter';
import type { Painter } from '../../canvas/painter';

/** From red for the rarest to pale yellow for the hottest. `warmth` runs from 0 to 1. */
export function heatColor(warmth: number): string {
  return `hsl(${Math.round(-15 + 65 * warmth)} ${Math.round(70 + 30 * warmth)}% ${Math.round(38 + 30 * warmth)}%)`;
}

/** A mark's side, as a share of its square. Size says the same as colour. */
export function heatSize(warmth: number): number {
  return 0.25 + 0.75 * Math.sqrt(warmth);
}

export function heatPainter(heat: HeatMap): Painter {
  const spots = hotspots(heat);
  return (pen, view) => {
    const box = gridBox(view);
    pen.beginPath();
    pen.rect(box.x, box.y, box.width, box.height);
    pen.fillStyle = `${INK.dark}77`;
    pen.fill();
    // The last squares of a large map may reach past its edge.
    pen.clip();
    for (const { x, y, count } of spots) {
      const warmth = count / spots[0].count;
      const side = heat.span * heatSize(warmth);
      const inset = (heat.span - side) / 2;
      const corner = toScreen(view, { x: x + inset, y: y + inset });
      pen.fillStyle = heatColor(warmth);
      pen.fillRect(corner.x, corner.y, side * view.cell.width, side * view.cell.height);
    }
  };
}
