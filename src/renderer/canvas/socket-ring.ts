/** The ring of sockets round the tile. Its thickness is fixed on screen, whatever the zoom. */
import type { Tile } from '../../core/document/model';
import type { EdgePart } from '../../core/document/tiles/edge-brush';
import { footprintArtOf } from '../../core/document/tiles/footprint-art';
import type { FootprintArt } from '../../core/document/tiles/footprint-art';
import type { ArtSetting } from '../../core/document/tiles/projection';
import { nearestSegment } from '../../core/document/tiles/segments';
import type { SegmentPlace } from '../../core/document/tiles/segments';
import type { CellType, Orientation, Side } from '../../core/grid/cell-type';
import { lengthOf, offsetLine, pointAlong } from '../../core/grid/geometry';
import type { Line } from '../../core/grid/geometry';
import { contains } from '../../core/points';
import type { Point } from '../../core/points';
import { GLYPH_UNITS } from '../session/socket-glyphs';
import type { SocketLooks } from '../session/socket-glyphs';
import { drawScaled, fillWith, gridBox, INK, strokeOutlined, toScreen, traceBar } from './painter';
import type { Box, Painter, Pen } from './painter';
import { TileOutline } from './tile-outline';
import type { View } from './viewport.svelte';

const GAP = 4;
const THICKNESS = 22;
/** While drawing, the ring is only a reminder. */
const THIN = 5;
const BETWEEN_SEGMENTS = 2;
const GLYPH_SIZE = 12;
const MOST_WIDENED = 96;

export const RING_MARGIN = GAP + THICKNESS + 10;

interface Bar {
  readonly line: Line;
  /** At an inner corner, an end is cut back by this much for each pixel outwards. */
  readonly slants: readonly number[];
}

export class SocketRing {
  private readonly whole: FootprintArt;
  private readonly edges: Tile['edges'];

  constructor(
    setting: ArtSetting,
    private readonly tile: Tile,
    orientation: Orientation = 0,
  ) {
    this.whole = footprintArtOf(setting, tile, orientation);
    this.edges = this.cellType.orientEdges(tile.edges, orientation);
  }

  private get cellType(): CellType {
    return this.whole.footprint.cellType;
  }

  /** The point that is `depth` tiles in from the middle of a segment, on screen. */
  portOf(view: View, place: SegmentPlace, depth: number = 0): Point {
    return this.outlineIn(view).portOf(this.partOf(place), depth);
  }

  /** The segment that a point of the grid is on, or is nearest to from inside the tile. */
  segmentAt(view: View, point: Point): SegmentPlace | undefined {
    const { cellType, edges, whole } = this;
    const onScreen = toScreen(view, point);
    const beside = this.outlineIn(view).besideAt(onScreen, RING_MARGIN);
    if (beside)
      return { side: beside.side, index: Math.floor(beside.along * edges[beside.side].length) };
    if (!cellType.fillsBox)
      return this.encloses(point)
        ? whole.footprint.nearestSegment(edges, whole.toPlane(point))
        : undefined;
    const box = this.innerBox(view);
    const inBox = { x: (onScreen.x - box.x) / box.width, y: (onScreen.y - box.y) / box.height };
    const isInside = Math.min(inBox.x, inBox.y) >= 0 && Math.max(inBox.x, inBox.y) <= 1;
    return isInside ? nearestSegment(cellType, { ...this.tile, edges }, inBox) : undefined;
  }

  /** Whether a point of the grid is on the tile's ground. */
  encloses(point: Point): boolean {
    const { footprint, size } = this.whole;
    if (this.cellType.fillsBox) return contains(size, point);
    const cell = footprint.grid.geometry.cellAt(this.whole.toPlane(point));
    return cell !== undefined && footprint.covers(cell);
  }

  /** How far in from a side a point of the grid is, where the opposite side is at 1. */
  depthOf(side: Side, point: Point): number {
    const { cellType, whole } = this;
    const { geometry } = whole.footprint.grid;
    const inPlane = whole.toPlane(point);
    const inTile = cellType.fillsBox
      ? { x: point.x / whole.size.width, y: point.y / whole.size.height }
      : geometry.toTile(geometry.nearestCell(inPlane), inPlane);
    return cellType.seenFrom(side, inTile).depth;
  }

  painter(looks: SocketLooks, isActive: boolean): Painter {
    const thickness = isActive ? THICKNESS : THIN;
    return (pen, view) => {
      const outline = this.outlineIn(view);
      for (const side of this.cellType.sides) {
        const bars = this.edges[side].flatMap((id, index) =>
          this.barsOf(outline, { side, index }, thickness).map((bar) => ({ id, bar })),
        );
        for (const { id, bar } of bars) {
          const { line } = bar;
          const look = looks.get(id);
          traceRingBar(pen, bar, thickness, BETWEEN_SEGMENTS / 2, 3);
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
      const outline = this.outlineIn(view);
      for (const bar of places.flatMap((place) => this.barsOf(outline, place, THICKNESS))) {
        traceRingBar(pen, bar, THICKNESS - 2, BETWEEN_SEGMENTS);
        strokeOutlined(pen, INK.light, 2);
      }
    };
  }

  private outlineIn(view: View): TileOutline {
    return new TileOutline(
      this.whole,
      this.cellType.fillsBox ? this.innerBox(view) : gridBox(view),
    );
  }

  private partOf(place: SegmentPlace): EdgePart {
    return { ...place, count: this.edges[place.side].length };
  }

  /** What the ring goes round: square art, widened where that is too thin for its segments. */
  private innerBox(view: View): Box {
    const { cellType, edges } = this;
    const art = gridBox(view);
    const least = (axis: keyof Point): number => {
      const counts = cellType.sides.map((side) => {
        const [from, to] = [0, 1].map((along) => cellType.pointFrom(side, along, 0)[axis]);
        return edges[side].length * Math.abs(to - from);
      });
      return Math.min(MOST_WIDENED, THICKNESS * Math.max(2, ...counts));
    };
    const [width, height] = [Math.max(art.width, least('x')), Math.max(art.height, least('y'))];
    const x = art.x - Math.round((width - art.width) / 2);
    const y = art.y - Math.round((height - art.height) / 2);
    return { x, y, width, height };
  }

  /** Their ends are whole pixels from the side's beginning, which keeps the gaps crisp. */
  private barsOf(outline: TileOutline, place: SegmentPlace, thickness: number): Bar[] {
    return outline.piecesOf(this.partOf(place)).map((piece) => {
      const { run, start, end } = piece;
      const length = lengthOf(run);
      const depth = GAP + thickness / 2;
      const slants = outline.mitresOf(piece).map((mitre) => Math.max(0, -mitre));
      const ends = [start * length + slants[0] * depth, end * length - slants[1] * depth];
      const [from, to] = ends.map((it) => pointAlong(run, Math.round(it) / length));
      return { line: offsetLine({ from, to }, depth), slants };
    });
  }
}

function traceRingBar(
  pen: Pen,
  { line, slants }: Bar,
  thickness: number,
  trim: number,
  radius = 0,
): void {
  if (!slants.some(Boolean)) return traceBar(pen, line, thickness, trim, radius);
  const length = Math.max(1, lengthOf(line));
  const [inner, outer] = [-thickness / 2, thickness / 2].map((out) => {
    const [from, to] = [trim + slants[0] * out, length - trim - slants[1] * out];
    const ends = from < to ? [from, to] : [(from + to) / 2];
    return ends.map((it) => pointAlong(offsetLine(line, out), it / length));
  });
  pen.beginPath();
  for (const { x, y } of [...inner, ...outer.reverse()]) pen.lineTo(x, y);
  pen.closePath();
}
