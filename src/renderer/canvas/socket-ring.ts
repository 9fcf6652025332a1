/** The ring of sockets round the tile. Its thickness is fixed on screen, whatever the zoom. */
import type { Edge, Tile } from '../../core/document/model';
import { nearestSegment } from '../../core/document/segments';
import type { SegmentPlace } from '../../core/document/segments';
import { SIDES } from '../../core/grid/orientation';
import type { Point } from '../../core/points';
import { GLYPH_UNITS } from '../session/socket-glyphs';
import type { SocketLooks } from '../session/socket-glyphs';
import { centreOf, drawScaled, gridBox, toScreen } from './painter';
import type { Box, Painter } from './painter';
import type { View } from './viewport.svelte';

const GAP = 4;
const THICKNESS = 22;
/** While drawing, the ring is only a reminder. */
const THIN = 5;
const BETWEEN_SEGMENTS = 2;
const GLYPH_SIZE = 12;
const MOST_WIDENED = 96;

export const RING_MARGIN = GAP + THICKNESS + 10;

/** What the ring goes round: the art, widened where that is too thin for its segments. */
export function innerBox({ edges }: Tile, view: View): Box {
  const art = gridBox(view);
  const least = (...sides: Edge[]): number =>
    Math.min(MOST_WIDENED, THICKNESS * Math.max(2, ...sides.map(({ length }) => length)));
  const width = Math.max(art.width, least(edges.north, edges.south));
  const height = Math.max(art.height, least(edges.east, edges.west));
  const x = art.x - Math.round((width - art.width) / 2);
  const y = art.y - Math.round((height - art.height) / 2);
  return { x, y, width, height };
}

export function segmentBox(
  tile: Tile,
  view: View,
  { side, index }: SegmentPlace,
  thickness: number = THICKNESS,
): Box {
  const { x, y, width, height } = innerBox(tile, view);
  const count = tile.edges[side].length;
  const place = side === 'north' || side === 'east' ? index : count - 1 - index;
  const isLevel = side === 'north' || side === 'south';
  const step = (isLevel ? width : height) / count;
  const start = Math.round(place * step + BETWEEN_SEGMENTS / 2);
  const length = Math.max(1, Math.round((place + 1) * step - BETWEEN_SEGMENTS / 2) - start);
  if (isLevel) {
    const top = side === 'north' ? y - GAP - thickness : y + height + GAP;
    return { x: x + start, y: top, width: length, height: thickness };
  }
  const left = side === 'west' ? x - GAP - thickness : x + width + GAP;
  return { x: left, y: y + start, width: thickness, height: length };
}

/** The segment that a point of the grid is on, or is nearest to from inside the tile. */
export function segmentAt(tile: Tile, view: View, point: Point): SegmentPlace | undefined {
  const box = innerBox(tile, view);
  const { x, y } = toScreen(view, point);
  const outside = [
    Math.max(box.x - x, x - box.x - box.width),
    Math.max(box.y - y, y - box.y - box.height),
  ];
  // The corners belong to no side, so that a drag can run off the end of one harmlessly.
  if (Math.max(...outside) > RING_MARGIN || Math.min(...outside) > 0) return undefined;
  return nearestSegment(tile, { x: (x - box.x) / box.width, y: (y - box.y) / box.height });
}

export function ringPainter(tile: Tile, looks: SocketLooks, isActive: boolean): Painter {
  return (pen, view) => {
    for (const side of SIDES) {
      for (const [index, id] of tile.edges[side].entries()) {
        const box = segmentBox(tile, view, { side, index }, isActive ? THICKNESS : THIN);
        const look = looks.get(id);
        pen.beginPath();
        pen.roundRect(box.x, box.y, box.width, box.height, 3);
        if (!look) {
          pen.strokeStyle = '#808898';
          pen.lineWidth = 1;
          pen.setLineDash([3, 3]);
          pen.stroke();
          continue;
        }
        pen.fillStyle = look.color;
        pen.fill();
        if (Math.min(box.width, box.height) < GLYPH_SIZE + 2) continue;
        pen.fillStyle = look.ink;
        drawScaled(pen, centreOf(box), { size: GLYPH_SIZE, units: GLYPH_UNITS }, () =>
          pen.fill(new Path2D(look.glyph)),
        );
      }
    }
  };
}
