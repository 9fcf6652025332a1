/** Paints one terrain over another, with a shaded rim between them. */
import type { Projection } from '../document/tiles/projection';
import { CLEAR, shade } from '../pixels/color';
import { pixelAt, rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Point } from '../points';
import { topViewOf } from './top-view';

export interface TerrainArt {
  readonly art: Raster;
  /** A liquid lies below its neighbour, and foams against it. */
  readonly isLiquid: boolean;
}

export interface Blend {
  readonly ground: TerrainArt;
  readonly top: TerrainArt;
  /** How far a point of the ground lies inside the top terrain. */
  readonly depth: (point: Point) => number;
  /** What is added to the depth, to make shores uneven. */
  readonly noise: (point: Point) => number;
  /** Light from the north. Art that will be turned is lit evenly instead. */
  readonly isLit: boolean;
}

/** The rim is drawn in bands of this share of a side, or of one pixel if that is more. */
const BAND = 1 / 16;
/** Past this share of a side, a rim could reach a side that its shore does not cross. */
const WIDEST_RIM = 0.18;
const EPSILON = 1e-3;

export function blend(projection: Projection, { ground, top, depth, noise, isLit }: Blend): Raster {
  const { under, pixelSize, south } = topViewOf(projection);
  const band = Math.max(BAND, pixelSize);
  const isTopSunk = top.isLiquid && !ground.isLiquid;
  const [high, low] = isTopSunk ? [ground, top] : [top, ground];
  const rise = (point: Point): number => (isTopSunk ? -1 : 1) * depth(point);

  return rasterFrom(ground.art, (column, row) => {
    // Such as the sides of a block, which lie outside its cell.
    if (!projection.covers({ x: column, y: row })) return pixelAt(ground.art, column, row);
    const point = under({ x: column, y: row });
    // Rounded, or arithmetic error could tip a pixel one way and its mirror image the other.
    const level = Math.round((rise(point) + noise(point)) * 1e6) / 1e6;
    const bands = Math.abs(level) < WIDEST_RIM ? level / band : level * Infinity;
    const southward = isLit ? southwardness(rise, point, south) : 0;
    const [upper, lower] = [pixelAt(high.art, column, row), pixelAt(low.art, column, row)];
    if (bands >= 0) {
      if (upper === CLEAR) return lower;
      if (bands < 1) return shade(upper, southward < -0.5 ? 0.3 : southward > 0.5 ? -0.34 : -0.2);
      if (bands >= 2) return upper;
      return shade(upper, southward > 0.5 ? -0.12 : 0.14);
    }
    if (low.isLiquid) return shade(lower, bands >= -1 ? 0.62 : bands >= -2.5 ? 0.2 : 0);
    return shade(lower, bands >= (southward > 0.5 ? -2 : -1) ? -0.17 : 0);
  });
}

/** 1 where the slope faces south, and -1 where it faces north. */
function southwardness(rise: Blend['depth'], { x, y }: Point, south: Point): number {
  const at = (step: number): number => rise({ x: x + step * south.x, y: y + step * south.y });
  return (at(-EPSILON) - at(EPSILON)) / (2 * EPSILON);
}
