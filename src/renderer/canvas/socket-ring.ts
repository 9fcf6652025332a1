/** The ring of sockets round the tile. Its thickness is fixed on screen, whatever the zoom. */
import type { Tile } from '../../core/document/model';
import { nearestSegment } from '../../core/document/segments';
import type { SegmentPlace } from '../../core/document/segments';
import type { CellType } from '../../core/grid/cell-type';
import { lengthOf, offsetLine, outwardOf, pointAlong } from '../../core/grid/geometry';
import type { Line } from '../../core/grid/geometry';
import type { Point } from '../../core/points';
import { GLYPH_UNITS } from '../session/socket-glyphs';
import type { SocketLooks } from '../session/socket-glyphs';
import {
  drawScaled,
  fillWith,
  gridBox,
  INK,
  pointIn,
  sideIn,
  strokeOutlined,
  toScreen,
  traceBar,
} from './painter';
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

export class SocketRing {
  constructor(
    private readonly cellType: CellType,
    private readonly tile: Tile,
  ) {}

  /** The point that is `depth` tiles in from the middle of a segment, on screen. */
  portOf(view: View, { side, index }: SegmentPlace, depth: number = 0): Point {
    const along = (index + 0.5) / this.tile.edges[side].length;
    return pointIn(this.innerBox(view), this.cellType.pointFrom(side, along, depth));
  }

  /** The segment that a point of the grid is on, or is nearest to from inside the tile. */
  segmentAt(view: View, point: Point): SegmentPlace | undefined {
    const { cellType, tile } = this;
    const box = this.innerBox(view);
    const { x, y } = toScreen(view, point);
    const beyond = cellType.sides
      .map((side) => {
        const line = sideIn(box, cellType, side);
        const out = outwardOf(line);
        return (x - line.from.x) * out.x + (y - line.from.y) * out.y;
      })
      .filter((distance) => distance > 0);
    // The corners belong to no side, so that a drag can run off the end of one harmlessly.
    if (beyond.length > 1 || beyond[0] > RING_MARGIN) return undefined;
    return nearestSegment(cellType, tile, {
      x: (x - box.x) / box.width,
      y: (y - box.y) / box.height,
    });
  }

  painter(looks: SocketLooks, isActive: boolean): Painter {
    const thickness = isActive ? THICKNESS : THIN;
    return (pen, view) => {
      for (const side of this.cellType.sides) {
        for (const [index, id] of this.tile.edges[side].entries()) {
          const line = this.centreLine(view, { side, index }, thickness);
          const look = looks.get(id);
          traceBar(pen, line, thickness, BETWEEN_SEGMENTS / 2, 3);
          if (!look) {
            pen.strokeStyle = '#808898';
            pen.lineWidth = 1;
            pen.setLineDash([3, 3]);
            pen.stroke();
            continue;
          }
          fillWith(pen, look.color);
          if (Math.min(lengthOf(line) - BETWEEN_SEGMENTS, thickness) < GLYPH_SIZE + 2) continue;
          pen.fillStyle = look.ink;
          drawScaled(pen, pointAlong(line, 0.5), { size: GLYPH_SIZE, units: GLYPH_UNITS }, () =>
            pen.fill(new Path2D(look.glyph)),
          );
        }
      }
    };
  }

  highlight(places: readonly SegmentPlace[]): Painter {
    return (pen, view) => {
      for (const place of places) {
        traceBar(pen, this.centreLine(view, place, THICKNESS), THICKNESS - 2, BETWEEN_SEGMENTS);
        strokeOutlined(pen, INK.light, 2);
      }
    };
  }

  /** What the ring goes round: the art, widened where that is too thin for its segments. */
  private innerBox(view: View): Box {
    const { cellType, tile } = this;
    const art = gridBox(view);
    const least = (axis: keyof Point): number => {
      const counts = cellType.sides.map((side) => {
        const [from, to] = [0, 1].map((along) => cellType.pointFrom(side, along, 0)[axis]);
        return tile.edges[side].length * Math.abs(to - from);
      });
      return Math.min(MOST_WIDENED, THICKNESS * Math.max(2, ...counts));
    };
    const [width, height] = [Math.max(art.width, least('x')), Math.max(art.height, least('y'))];
    const x = art.x - Math.round((width - art.width) / 2);
    const y = art.y - Math.round((height - art.height) / 2);
    return { x, y, width, height };
  }

  /** Its ends are whole pixels from the box's corner, which keeps the gaps crisp. */
  private centreLine(view: View, { side, index }: SegmentPlace, thickness: number): Line {
    const box = this.innerBox(view);
    const whole = sideIn({ ...box, x: 0, y: 0 }, this.cellType, side);
    const [from, to] = [index, index + 1].map((end) => {
      const { x, y } = pointAlong(whole, end / this.tile.edges[side].length);
      return { x: box.x + Math.round(x), y: box.y + Math.round(y) };
    });
    return offsetLine({ from, to }, GAP + thickness / 2);
  }
}
