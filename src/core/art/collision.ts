/** What a game's physics makes of a tile. */
import type { Tile } from '../document/model';
import { footprintArtOf } from '../document/tiles/footprint-art';
import type { FootprintArt } from '../document/tiles/footprint-art';
import { projectionOf } from '../document/tiles/projection';
import type { ArtSetting } from '../document/tiles/projection';
import type { Variant } from '../document/tiles/variants';
import type { CellType, Orientation } from '../grid/cell-type';
import { orientPoint, SQUARE } from '../grid/square/square-cell';
import { roundedTo, sumOf } from '../numbers';
import { CLEAR } from '../pixels/color';
import type { Raster } from '../pixels/raster';
import { ORIGIN, samePoint } from '../points';
import type { Point, Size } from '../points';
import { piecesBeyond, turnAt } from '../polygons';
import type { Polygon } from '../polygons';

/** A corner this near a side lies on it, and leaves no sliver beyond. */
const ON_SIDE = 1e-9;
/** A bend below this is the error of rounding. */
const STRAIGHT = 0.01;

/** In the pixels of the variant's own cell. Without shapes, a cell that blocks is its outline. */
export function variantCollision(
  setting: ArtSetting,
  tile: Tile<unknown>,
  { orientation, part, blocks }: Pick<Variant, 'orientation' | 'part' | 'blocks'>,
): Polygon[] {
  const projection = projectionOf(setting);
  const { cellType } = projection;
  const inPixels = (point: Point): Point => rounded(projection.toPixels(point));
  if (!tile.collision) return blocks ? [cellType.corners().map(inPixels)] : [];
  const turn = cellType.turnForArt(tile.symmetry, orientation);
  const cell = part?.footprint.turnedCell(part.offset, cellType.inverse(turn));
  const drawn = footprintArtOf(setting, tile);
  const corner = drawn.cornerOf(cell ?? ORIGIN);
  const turned = tile.collision.map((polygon) => {
    const points = polygon.map(({ x, y }) =>
      cellType.orientPoint(projection.toUnit({ x: x - corner.x, y: y - corner.y }), turn),
    );
    return cellType.isMirrored(turn) ? points.reverse() : points;
  });
  const pieces = part ? turned.flatMap((it) => piecesInCell(cellType, it)) : turned;
  return pieces.map((polygon) => polygon.map(inPixels));
}

/** Drops the error of the way through the unit square. */
function rounded({ x, y }: Point): Point {
  return { x: roundedTo(6, x), y: roundedTo(6, y) };
}

/** Of a polygon in the cell's unit square. */
function piecesInCell(cellType: CellType, polygon: Polygon): Polygon[] {
  return cellType.sides.reduce(
    (pieces, side) =>
      pieces
        .map((piece) => piece.map((point) => cellType.seenFrom(side, point)))
        .map((seen) =>
          seen.map(({ along, depth }) => ({ x: along, y: Math.abs(depth) < ON_SIDE ? 0 : depth })),
        )
        .flatMap((piece) => piecesBeyond(piece, 'y', 0, 1))
        .map((piece) => piece.map(({ x, y }) => cellType.pointFrom(side, x, y))),
    [polygon],
  );
}

/** Within art of that size. It keeps its winding. */
export function orientPolygon(size: Size, polygon: Polygon, orientation: Orientation): Polygon {
  // There is one more corner than there are pixels.
  const corners = { width: size.width + 1, height: size.height + 1 };
  const turned = polygon.map((point) => orientPoint(corners, point, orientation));
  return SQUARE.isMirrored(orientation) ? turned.reverse() : turned;
}

/** Clockwise round each piece of a tile's ground. A hole that the ground encloses is taken in. */
export function groundOutlines(whole: FootprintArt): Polygon[] {
  const { rim, grid } = whole.footprint;
  const left = rim.map((near) => {
    const { from, to } = grid.geometry.sideLine(near);
    return { from: rounded(whole.toPixels(from)), to: rounded(whole.toPixels(to)) };
  });
  const loops: Point[][] = [];
  while (left.length > 0) {
    const loop: Point[] = [];
    for (let at = 0; at >= 0;) {
      const [{ from, to }] = left.splice(at, 1);
      loop.push(from);
      at = samePoint(to, loop[0]) ? -1 : left.findIndex((line) => samePoint(line.from, to));
    }
    loops.push(loop);
  }
  return loops
    .filter((loop) => sumOf(loop.map((it, at) => turnAt(ORIGIN, loop.at(at - 1)!, it))) > 0)
    .map((loop) =>
      loop.filter((it, at) => {
        const bend = turnAt(loop.at(at - 1)!, it, loop[(at + 1) % loop.length]);
        return Math.abs(bend) > STRAIGHT;
      }),
    );
}

/** The smallest convex outline round what is drawn. None for clear art. */
export function outlineRound(art: Raster): Polygon | undefined {
  const [lefts, rights] = [[] as Point[], [] as Point[]];
  for (let y = 0; y < art.height; y++) {
    const row = art.pixels.subarray(y * art.width, (y + 1) * art.width);
    const [left, right] = [
      row.findIndex((it) => it !== CLEAR),
      row.findLastIndex((it) => it !== CLEAR) + 1,
    ];
    if (left < 0) continue;
    lefts.push({ x: left, y }, { x: left, y: y + 1 });
    rights.push({ x: right, y }, { x: right, y: y + 1 });
  }
  return rights.length > 0 ? [...convexChain(rights), ...convexChain(lefts.reverse())] : undefined;
}

/** Keeps the points at which the line turns clockwise. */
function convexChain(points: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const next of points) {
    while (chain.length > 1) {
      const [a, b] = chain.slice(-2);
      if (turnAt(a, b, next) > 0) break;
      chain.pop();
    }
    chain.push(next);
  }
  return chain;
}
