/** What the author has asked of the map: zones, borders, presets, seams and markers. */
import { isKnownKind, markerColor } from '../../../../core/art/maps/marker-badges';
import type { MapLayer, Marker, MarkerKind, Zone } from '../../../../core/document/model';
import type { Variants } from '../../../../core/document/tiles/variants';
import { gridOf } from '../../../../core/grid/grids';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import {
  cellBox,
  cellSize,
  centreOf,
  drawScaled,
  fillWith,
  INK,
  stacked,
  strokeOutlined,
  tracePolygon,
} from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { SocketLooks } from '../../../session/socket-glyphs';
import type { Highlight } from '../scene/highlights';
import { presetHighlights, presetsPainter } from './presets';
import { borderPainter, seamHighlights, seamsPainter } from './sockets';
import { zoneNamesPainter, zonesPainter } from './zones';

const MARKER_UNITS = 16;
/** In CSS pixels. */
const PIN = { height: 26, head: 22 };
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
    zoneNamesPainter(map.zones),
    presetsPainter(map, variants),
    seamsPainter(map, looks, active.hasSeams ?? false),
    markersPainter(map.markers),
  );
}

/** The same in 3D, but for zones and painted corners, which lie on the modules. */
export function annotationHighlights(
  map: MapLayer,
  variants: Variants,
  looks: SocketLooks,
): Highlight[] {
  return [
    ...presetHighlights(map, variants),
    ...seamHighlights(map, looks),
    ...map.markers.map(markerHighlight),
  ];
}

export function markersPainter(markers: readonly Marker[]): Painter {
  return (pen, view) => {
    const size = clamp(0.7 * cellSize(view), 16, 28);
    for (const marker of markers)
      drawMarker(pen, centreOf(cellBox(view, marker)), size, marker.kind);
  };
}

/** A pin that stands in the cell. */
export function markerHighlight({ x, y, kind }: Marker): Highlight {
  return {
    spots: [{ x, y }],
    isUrgent: true,
    stands: true,
    badge(pen, foot) {
      const head = { x: foot.x, y: foot.y - PIN.height };
      pen.beginPath();
      tracePolygon(pen, [foot, head]);
      pen.lineCap = 'round';
      strokeOutlined(pen, markerColor(kind), 2);
      drawMarker(pen, head, PIN.head, kind);
    },
  };
}

function drawMarker(pen: Pen, centre: Point, size: number, kind: string): void {
  drawScaled(pen, centre, { size, units: MARKER_UNITS }, () => {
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
