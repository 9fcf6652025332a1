/** What a game's physics makes of a tile. */
import { artSizeOf } from '../document/footprint';
import type { Tile, Tileset } from '../document/model';
import type { Variant } from '../document/variants';
import type { Orientation } from '../grid/cell-type';
import { orientPoint, SQUARE } from '../grid/square/square-cell';
import { CLEAR } from '../pixels/color';
import type { Raster } from '../pixels/raster';
import type { Point, Size } from '../points';
import { cornersOf, piecesInside } from '../polygons';
import type { Polygon } from '../polygons';

/** In the pixels of the variant's own cell. Without shapes, a cell that blocks is one box. */
export function variantCollision(
  { tileSize }: Pick<Tileset, 'tileSize'>,
  tile: Tile<unknown>,
  { orientation, part, blocks }: Pick<Variant, 'orientation' | 'part' | 'blocks'>,
): Polygon[] {
  if (!tile.collision) return blocks ? [cornersOf({ x: 0, y: 0, ...tileSize })] : [];
  const size = artSizeOf(tileSize, tile);
  const turned = tile.collision.map((polygon) => orientPolygon(size, polygon, orientation));
  if (!part) return turned;
  const corner = { x: part.offset.x * tileSize.width, y: part.offset.y * tileSize.height };
  return turned
    .map((polygon) => polygon.map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y })))
    .flatMap((polygon) => piecesInside(polygon, { x: 0, y: 0, ...tileSize }));
}

/** Within art of that size. It keeps its winding. */
export function orientPolygon(size: Size, polygon: Polygon, orientation: Orientation): Polygon {
  // There is one more corner than there are pixels.
  const corners = { width: size.width + 1, height: size.height + 1 };
  const turned = polygon.map((point) => orientPoint(corners, point, orientation));
  return SQUARE.isMirrored(orientation) ? turned.reverse() : turned;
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
      if ((b.x - a.x) * (next.y - b.y) > (b.y - a.y) * (next.x - b.x)) break;
      chain.pop();
    }
    chain.push(next);
  }
  return chain;
}
