/** Sockets as a tint over the model, each with its glyph. */
import type { Tile } from '../../../../core/document/model';
import type { SegmentPlace } from '../../../../core/document/tiles/segments';
import type { Side } from '../../../../core/grid/cell-type';
import { faceSide } from '../../../../core/grid/cube/face';
import { faceRegions, patchMiddle } from '../../../../core/grid/cube/face-regions';
import type { Point } from '../../../../core/points';
import { cornersOf } from '../../../../core/polygons';
import {
  drawScaled,
  fillWith,
  INK,
  strokeOutlined,
  strokeWith,
  tracePolygon,
} from '../../../canvas/painter';
import type { Pen } from '../../../canvas/painter';
import { GLYPH_UNITS } from '../../../session/socket-glyphs';
import type { SocketLook, SocketLooks } from '../../../session/socket-glyphs';
import type { FaceLayout } from './face-layout';

const TINT = 0.4;
const BADGE = { least: 8, most: 16 };
/** From this size on screen, each patch has a badge. Below it, each region has one. */
const ROOMY_PATCH = 20;
const GRID_COLOR = '#80889866';

export function drawFaces(
  pen: Pen,
  layout: FaceLayout,
  { edges }: Tile,
  looks: SocketLooks,
  hasBadges: boolean,
): void {
  for (const side of layout.sides) {
    const face = edges[side];
    const regions = faceRegions(face);
    for (const { patches } of regions) {
      const look = looks.get(face[patches[0]]);
      pen.beginPath();
      for (const index of patches) tracePatch(pen, layout, side, faceSide(face), index);
      pen.globalAlpha = hasBadges ? TINT : TINT / 2;
      if (look) fillWith(pen, look.color);
      pen.globalAlpha = 1;
      pen.setLineDash(look ? [] : [3, 3]);
      strokeWith(pen, GRID_COLOR, 1);
      pen.setLineDash([]);
    }
    for (const { patches } of regions) {
      const look = looks.get(face[patches[0]]);
      traceOutline(pen, layout, side, faceSide(face), patches);
      if (look) strokeWith(pen, look.color, 1.5);
    }
    const room = hasBadges ? roomOn(layout, side) / faceSide(face) : 0;
    for (const { patches, middle } of regions) {
      const look = looks.get(face[patches[0]]);
      const size = Math.min(BADGE.most, Math.max(0.5 * room * Math.sqrt(patches.length), room - 6));
      if (!look || size < BADGE.least) continue;
      const isRoomy = room >= ROOMY_PATCH;
      const spots = isRoomy ? patches.map((it) => patchMiddle(faceSide(face), it)) : [middle];
      for (const spot of spots)
        drawBadge(
          pen,
          layout.toScreen(side, spot),
          look,
          isRoomy ? Math.min(size, room / 2) : size,
        );
    }
  }
}

export function drawHighlight(
  pen: Pen,
  layout: FaceLayout,
  { edges }: Tile,
  places: readonly SegmentPlace[],
): void {
  for (const side of layout.sides) {
    const patches = places.flatMap((place) => (place.side === side ? place.index : []));
    traceOutline(pen, layout, side, faceSide(edges[side]), patches);
    strokeOutlined(pen, INK.light, 2);
  }
}

/** How wide a face is on screen where it is narrowest. */
function roomOn(layout: FaceLayout, side: Side): number {
  const [a, b, , d] = cornersOf({ x: 0, y: 0, width: 1, height: 1 }).map((it) =>
    layout.toScreen(side, it),
  );
  const area = Math.abs((b.x - a.x) * (d.y - a.y) - (b.y - a.y) * (d.x - a.x));
  return area / Math.max(1, ...[b, d].map(({ x, y }) => Math.hypot(x - a.x, y - a.y)));
}

/** From the start of its row: along the row, then back along the next. */
function patchCorners(layout: FaceLayout, side: Side, count: number, index: number): Point[] {
  const cell = { x: index % count, y: Math.floor(index / count), width: 1, height: 1 };
  return cornersOf(cell).map(({ x, y }) => layout.toScreen(side, { x: x / count, y: y / count }));
}

function tracePatch(pen: Pen, layout: FaceLayout, side: Side, count: number, index: number): void {
  const corners = patchCorners(layout, side, count, index);
  tracePolygon(pen, [...corners, corners[0]]);
}

/** Begins a path along the edges that some patches do not share. */
function traceOutline(
  pen: Pen,
  layout: FaceLayout,
  side: Side,
  count: number,
  patches: readonly number[],
): void {
  const all = new Set(patches);
  pen.beginPath();
  for (const index of all) {
    const [corners, column] = [patchCorners(layout, side, count, index), index % count];
    const [right, left] = [column < count - 1 ? index + 1 : -1, column > 0 ? index - 1 : -1];
    [index - count, right, index + count, left].forEach((other, at) => {
      if (!all.has(other)) tracePolygon(pen, [corners[at], corners[(at + 1) % 4]]);
    });
  }
}

function drawBadge(pen: Pen, centre: Point, look: SocketLook, size: number): void {
  pen.beginPath();
  pen.roundRect(centre.x - size / 2, centre.y - size / 2, size, size, 3);
  fillWith(pen, look.color);
  pen.fillStyle = look.ink;
  drawScaled(pen, centre, { size: 0.7 * size, units: GLYPH_UNITS }, () =>
    pen.fill(new Path2D(look.glyph)),
  );
}
