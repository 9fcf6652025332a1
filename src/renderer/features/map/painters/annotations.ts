/** What the author has asked of the map: zones, borders, presets, seams and markers. */
import { isKnownKind, markerColor } from '../../../../core/art/marker-badges';
import type { MapLayer, Marker, MarkerKind, Zone } from '../../../../core/document/model';
import type { Variants } from '../../../../core/document/variants';
import { gridOf } from '../../../../core/grid/grids';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import { cellBox, centreOf, drawScaled, fillWith, INK, stacked } from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { SocketLooks } from '../../../session/socket-glyphs';
import { presetsPainter } from './presets';
import { borderPainter, seamsPainter } from './sockets';
import { zonesPainter } from './zones';

const MARKER_UNITS = 16;
const MARKER_GLYPHS: Record<MarkerKind, string> = {
  entrance: 'M3.5 7h4V4.2L12.5 8l-5 3.8V9h-4z',
  exit: 'M5 3.5h7.2L10.3 6.2l1.9 2.7H6.5v3.6H5z',
  waypoint: 'M8 3.8 12.2 8 8 12.2 3.8 8z',
};

/** What is being painted stands out. At other times it leaves the art in sight. */
interface ActiveParts {
  readonly zone?: Zone;
  readonly hasSeams?: boolean;
}

export function annotationsPainter(
  map: MapLayer,
  variants: Variants,
  looks: SocketLooks,
  active: ActiveParts = {},
): Painter {
  const grid = gridOf(map);
  return stacked(
    borderPainter(map, looks),
    zonesPainter(grid, map.zones, active.zone),
    presetsPainter(map, variants),
    seamsPainter(map, looks, active.hasSeams ?? false),
    markersPainter(map.markers),
  );
}

export function markersPainter(markers: readonly Marker[]): Painter {
  return (pen, view) => {
    for (const marker of markers) drawMarker(pen, view, marker.kind, marker);
  };
}

function drawMarker(pen: Pen, view: View, kind: string, cell: Point): void {
  const box = cellBox(view, cell);
  const size = clamp(0.7 * Math.min(box.width, box.height), 16, 28);
  drawScaled(pen, centreOf(box), { size, units: MARKER_UNITS }, () => {
    pen.beginPath();
    pen.arc(8, 8, 7.5, 0, 2 * Math.PI);
    fillWith(pen, markerColor(kind));
    pen.strokeStyle = pen.fillStyle = INK.dark;
    pen.lineWidth = 1.2;
    pen.stroke();
    if (isKnownKind(kind)) return pen.fill(new Path2D(MARKER_GLYPHS[kind]));
    pen.font = 'bold 10px sans-serif';
    pen.textAlign = 'center';
    pen.fillText([...kind][0].toUpperCase(), 8, 11.6);
  });
}
