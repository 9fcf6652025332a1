import { cellsIn } from '../../../../core/document/areas';
import type { Zone } from '../../../../core/document/model';
import type { Grid } from '../../../../core/grid/grid';
import type { Point } from '../../../../core/points';
import { cellBox, INK, stacked, strokeOutlined } from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { Highlight } from '../scene/highlights';
import { fillArea, outlineOf, strokeDashed, traceLines } from './areas';

const LABEL = { height: 15, padding: 4, letters: 24 };
const RESTING = { opacity: 0.55, dash: 4 };
const COLORS = ['#ff9f43', '#ff7ac8', '#4de1d2', '#ffe14d', '#b79cff', '#9be564', '#ff8a80'];

/** By the zone's place in its map's list. Its name tells it apart where its colour does not. */
export function zoneColor(index: number): string {
  return COLORS[index % COLORS.length];
}

/** Each zone has an outline, light enough not to pass for art. While zones are painted, they are bold and tinted. */
export function zonesPainter(grid: Grid, zones: readonly Zone[], active?: Zone): Painter {
  const shapes = zones.map((zone, index): Painter => {
    const outline = outlineOf(grid, zone.area);
    return (pen, view) => {
      const color = zoneColor(index);
      if (!active) {
        traceLines(pen, view, outline);
        pen.save();
        pen.globalAlpha = RESTING.opacity;
        strokeDashed(pen, color, 1, RESTING.dash);
        return pen.restore();
      }
      fillArea(pen, view, zone.area, color + (zone.id === active.id ? '50' : '28'));
      pen.lineCap = 'square';
      traceLines(pen, view, outline);
      strokeOutlined(pen, color, zone.id === active.id ? 2 : 1);
    };
  });
  return stacked(...shapes);
}

export function zoneNamesPainter(zones: readonly Zone[]): Painter {
  const labels = zones.map(({ id, area }, index): Painter | undefined =>
    area.length > 0
      ? (pen, view) => drawLabel(pen, cellBox(view, area[0]), id, zoneColor(index))
      : undefined,
  );
  return stacked(...labels);
}

/** While a zone is painted in 3D it has a frame and its name, since its cells may hold nothing to tint. */
export function zoneHighlights(zones: readonly Zone[], { id }: Zone): Highlight[] {
  const index = zones.findIndex((it) => it.id === id);
  const [spots, color] = [cellsIn(zones[index].area), zoneColor(index)];
  return [
    { spots, color },
    { spots: spots.slice(0, 1), badge: (pen, at) => drawLabel(pen, at, id, color) },
  ];
}

function drawLabel(pen: Pen, { x, y }: Point, name: string, color: string): void {
  const text = name.length > LABEL.letters ? `${name.slice(0, LABEL.letters)}…` : name;
  pen.font = '600 11px "Inter Variable", system-ui, sans-serif';
  pen.textBaseline = 'middle';
  pen.fillStyle = color;
  pen.fillRect(x, y, pen.measureText(text).width + 2 * LABEL.padding, LABEL.height);
  pen.fillStyle = INK.dark;
  pen.fillText(text, x + LABEL.padding, y + LABEL.height / 2 + 0.5);
}
