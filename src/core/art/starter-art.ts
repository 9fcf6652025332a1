/** First art for a tile that fills a gap, pieced together from the tiles that the set has. */
import { mapById, minBy } from '../collections';
import type { Tileset } from '../document/model';
import { projectionOf } from '../document/tiles/projection';
import type { Projection } from '../document/tiles/projection';
import type { Variant } from '../document/tiles/variants';
import type { Side } from '../grid/cell-type';
import { CLEAR } from '../pixels/color';
import { pixelAt, rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Point } from '../points';
import { edgeOf, groundSockets, soleSocket } from '../rules/gaps';
import { isLegal } from '../rules/rules';
import type { Rules } from '../rules/rules';
import { drawnCellArt } from './art';

/**
 * Distances from a ground edge count this many times over, so roads and shores meet in the middle.
 */
const GROUND_DISTANCE_FACTOR = 3;

/**
 * Each side's outermost pixels repeat those of its neighbour, and its part of the inside comes from
 * a tile with the same edge. `rules` must know the variant. Nothing if no such tile has art.
 */
export function starterArt(
  tileset: Tileset,
  rules: Rules,
  variant: Variant,
  neighbours: Partial<Record<Side, Variant>>,
): Raster | undefined {
  const projection = projectionOf(tileset);
  const { cellType } = projection;
  const tiles = mapById(tileset.tiles);
  const artOf = (it?: Variant): Raster | undefined =>
    it && drawnCellArt(tileset, tiles.get(it.tileId)!, it.orientation, it.part?.offset);
  const drawn = rules.variants.list
    .filter(({ tileId }) => tiles.get(tileId)!.image ?? tiles.get(tileId)!.images)
    .sort((a, b) => tiles.get(b.tileId)!.weight - tiles.get(a.tileId)!.weight);

  const rims = cellType.bySide((side) => {
    const fitting = drawn.filter((other) => isLegal(rules.verdict(variant, side, other)));
    const art = artOf(neighbours[side]) ?? artOf(plainest(fitting, cellType.opposite(side)));
    return art && foldedOver(projection, side, art);
  });
  const insides = cellType.bySide((side) => {
    const edge = edgeOf(variant, side);
    const alike = drawn.filter((other) => edgeOf(other, side).join() === edge.join());
    return (edge.includes(null) ? undefined : artOf(plainest(alike, side))) ?? rims[side];
  });
  const sides = cellType.sides.filter((side) => insides[side]);
  if (sides.length === 0) return undefined;

  const grounds = groundSockets(tileset);
  const factors = cellType.bySide((side) =>
    grounds.has(soleSocket(edgeOf(variant, side))) ? GROUND_DISTANCE_FACTOR : 1,
  );
  const pointOf = (x: number, y: number): Point => projection.toUnit({ x: x + 0.5, y: y + 0.5 });
  const depthOf = (side: Side, x: number, y: number): number =>
    cellType.seenFrom(side, pointOf(x, y)).depth;
  return rasterFrom(tileset.tileSize, (x, y) => {
    const isOutermost = (side: Side): boolean =>
      [-1, 1].some((step) => depthOf(side, x + step, y) < 0 || depthOf(side, x, y + step) < 0);
    const rim = projection.covers({ x, y }) && sides.find((it) => rims[it] && isOutermost(it));
    if (rim) return pixelAt(rims[rim]!, x, y);
    const distance = (side: Side): number => depthOf(side, x, y) * factors[side];
    const nearest = minBy(sides, distance);
    return pixelAt(insides[nearest]!, x, y);
  });
}

/** A neighbour's art, folded over the side that it lies beyond. */
function foldedOver(projection: Projection, side: Side, art: Raster): Raster {
  const { cellType } = projection;
  const fold = cellType.orientations.find(
    (turn) =>
      cellType.isMirrored(turn) && cellType.orientSide(cellType.opposite(side), turn) === side,
  )!;
  const folded = projection.orient(art, fold);
  // What stands outside the cell would hang upside down.
  return rasterFrom(folded, (x, y) =>
    projection.covers({ x, y }) ? pixelAt(folded, x, y) : CLEAR,
  );
}

/** The first whose edge on that side runs straight through it, and crosses the least on the way. */
function plainest(variants: readonly Variant[], side: Side): Variant | undefined {
  const clutter = (variant: Variant): number => {
    const { cellType } = variant;
    const runsThrough =
      edgeOf(variant, side).join() === edgeOf(variant, cellType.opposite(side)).toReversed().join();
    const sockets = new Set(cellType.sides.flatMap((any) => edgeOf(variant, any)));
    const segments = cellType.sides.reduce((sum, any) => sum + variant.edges[any].length, 0);
    return (runsThrough ? 0 : 1000) + 10 * sockets.size + segments;
  };
  return variants.length > 0 ? minBy(variants, clutter) : undefined;
}
