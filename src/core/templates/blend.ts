/** Paints one terrain over another, with a shaded rim between them. */
import { CLEAR, shade } from '../pixels/color';
import { pixelAt, rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';

export interface TerrainArt {
  readonly art: Raster;
  /** A liquid lies below its neighbour, and foams against it. */
  readonly isLiquid: boolean;
}

export interface Blend {
  readonly ground: TerrainArt;
  readonly top: TerrainArt;
  /** How far a point of the unit square lies inside the top terrain. */
  readonly depth: (x: number, y: number) => number;
  /** The amplitude of the noise on shores, as a share of the tile. */
  readonly roughness: number;
  /** Light from the north. Art that will be turned is lit evenly instead. */
  readonly isLit: boolean;
}

/** The rim is drawn in bands of this share of the tile, or of one pixel if that is more. */
const BAND = 1 / 16;
/** Past this share of the tile, a rim could reach a side that its shore does not cross. */
const WIDEST_RIM = 0.18;
const EPSILON = 1e-3;

export function blend({ ground, top, depth, roughness, isLit }: Blend): Raster {
  const { width, height } = ground.art;
  const band = Math.max(BAND, 1 / (Math.min(width, height) - 1));
  const isTopSunk = top.isLiquid && !ground.isLiquid;
  const [high, low] = isTopSunk ? [ground, top] : [top, ground];
  const rise = (x: number, y: number): number => (isTopSunk ? -1 : 1) * depth(x, y);

  return rasterFrom(ground.art, (column, row) => {
    // The outermost pixels are sampled on the border itself, so both sides of a seam agree.
    const [x, y] = [share(column, width), share(row, height)];
    // Rounded, or arithmetic error could tip a pixel one way and its mirror image the other.
    const level = Math.round((rise(x, y) + roughness * shoreNoise(x, y)) * 1e6) / 1e6;
    const bands = Math.abs(level) < WIDEST_RIM ? level / band : level * Infinity;
    const southward = isLit ? southwardness(rise, x, y) : 0;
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

function share(pixel: number, length: number): number {
  return length === 1 ? 0.5 : pixel / (length - 1);
}

/** From about -1 to 1. It repeats with the tile, and is the same in all eight orientations. */
function shoreNoise(x: number, y: number): number {
  const [across, down] = [Math.cos(2 * Math.PI * x), Math.cos(2 * Math.PI * y)];
  // The product bends shores through the middle, and the rest bends the sides of paths.
  return across * down + 0.6 * (across * (1 - down ** 2) + down * (1 - across ** 2));
}

/** 1 where the slope faces south, and -1 where it faces north. */
function southwardness(rise: Blend['depth'], x: number, y: number): number {
  return (rise(x, y - EPSILON) - rise(x, y + EPSILON)) / (2 * EPSILON);
}
