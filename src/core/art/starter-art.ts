/** First art for a tile that fills a gap, pieced together from the tiles that the set has. */
import type { Tile, Tileset } from '../document/model';
import type { Variant } from '../document/variants';
import type { Side } from '../grid/cell-type';
import { ontoSide, SQUARE } from '../grid/square/square-cell';
import { orientRaster, pixelAt, rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { samePoint } from '../points';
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
  const tiles = new Map<string, Tile>(tileset.tiles.map((tile) => [tile.id, tile]));
  const artOf = (it?: Variant): Raster | undefined =>
    it && drawnCellArt(tileset, tiles.get(it.tileId)!, it.orientation, it.part?.offset);
  const drawn = rules.variants.list
    .filter(({ tileId }) => tiles.get(tileId)!.image ?? tiles.get(tileId)!.images)
    .sort((a, b) => tiles.get(b.tileId)!.weight - tiles.get(a.tileId)!.weight);

  const rims = SQUARE.bySide((side) => {
    const fitting = drawn.filter((other) => isLegal(rules.verdict(variant, side, other)));
    const art = artOf(neighbours[side]) ?? artOf(plainest(fitting, SQUARE.opposite(side)));
    return art && orientRaster(art, SQUARE.isHorizontal(side) ? 6 : 4);
  });
  const insides = SQUARE.bySide((side) => {
    const edge = edgeOf(variant, side);
    const alike = drawn.filter((other) => edgeOf(other, side).join() === edge.join());
    return (edge.includes(null) ? undefined : artOf(plainest(alike, side))) ?? rims[side];
  });
  const sides = SQUARE.sides.filter((side) => insides[side]);
  if (sides.length === 0) return undefined;

  const grounds = groundSockets(tileset);
  const factors = SQUARE.bySide((side) =>
    grounds.has(soleSocket(edgeOf(variant, side))) ? GROUND_DISTANCE_FACTOR : 1,
  );
  const { width, height } = tileset.tileSize;
  return rasterFrom(tileset.tileSize, (x, y) => {
    const rim = SQUARE.sides.find(
      (side) => rims[side] && samePoint(ontoSide(tileset.tileSize, side, { x, y }), { x, y }),
    );
    if (rim) return pixelAt(rims[rim]!, x, y);
    const point = { x: (x + 0.5) / width, y: (y + 0.5) / height };
    const distance = (side: Side): number => SQUARE.seenFrom(side, point).depth * factors[side];
    const nearest = sides.reduce((best, side) => (distance(side) < distance(best) ? side : best));
    return pixelAt(insides[nearest]!, x, y);
  });
}

/** The first whose edge on that side runs straight through it, and crosses the least on the way. */
function plainest(variants: readonly Variant[], side: Side): Variant | undefined {
  const clutter = (variant: Variant): number => {
    const runsThrough =
      edgeOf(variant, side).join() === edgeOf(variant, SQUARE.opposite(side)).toReversed().join();
    const sockets = new Set(SQUARE.sides.flatMap((any) => edgeOf(variant, any)));
    const segments = SQUARE.sides.reduce((sum, any) => sum + variant.edges[any].length, 0);
    return (runsThrough ? 0 : 1000) + 10 * sockets.size + segments;
  };
  return variants.reduce<Variant | undefined>(
    (best, variant) => (!best || clutter(variant) < clutter(best) ? variant : best),
    undefined,
  );
}
