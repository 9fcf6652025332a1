/** Turns and shrinks art that must still meet its neighbours' without blur or gaps. */
import type { Point } from '../points';
import { CLEAR, rgba } from './color';
import type { Color } from './color';
import { pixelAt, rasterFrom } from './raster';
import type { Raster } from './raster';

/** Art with longer sides than this is fine enough to be read as it is. */
const LARGEST_SMOOTHED = 96;

/**
 * Reads art between its pixels, as RotSprite does. It is first enlarged four times by Scale2x, which rounds off the
 * steps of slanted lines and adds no colour.
 */
export function crispSampler(art: Raster): (point: Point) => Color {
  const fine = Math.max(art.width, art.height) > LARGEST_SMOOTHED ? art : scale2x(scale2x(art));
  return plainSampler(fine, fine.width / art.width);
}

/** Beyond the art, all is clear. */
export function plainSampler(art: Raster, scale: number = 1): (point: Point) => Color {
  return (point) => {
    const [x, y] = [Math.floor(point.x * scale), Math.floor(point.y * scale)];
    return x < 0 || y < 0 || x >= art.width || y >= art.height ? CLEAR : pixelAt(art, x, y);
  };
}

/**
 * `step` times smaller, for art that begins `phase` pixels into the first small one. Each small pixel
 * is as opaque as the most opaque that it stands for, so that tiles overlap and leave no crack.
 */
export function shrunkOutwards(art: Raster, step: number, phase: Point): Raster {
  const width = Math.ceil((art.width + phase.x) / step);
  const height = Math.ceil((art.height + phase.y) / step);
  const bytes = new Uint8Array(art.pixels.buffer, art.pixels.byteOffset, art.pixels.byteLength);
  return rasterFrom({ width, height }, (across, down) => {
    const [left, top] = [across * step - phase.x, down * step - phase.y];
    let [red, green, blue, weight, alpha] = [0, 0, 0, 0, 0];
    for (let y = Math.max(0, top); y < Math.min(art.height, top + step); y++) {
      for (let x = Math.max(0, left); x < Math.min(art.width, left + step); x++) {
        const at = 4 * (x + y * art.width);
        const share = bytes[at + 3];
        red += share * bytes[at];
        green += share * bytes[at + 1];
        blue += share * bytes[at + 2];
        weight += share;
        alpha = Math.max(alpha, share);
      }
    }
    const mean = (sum: number): number => Math.round(sum / weight);
    return weight > 0 ? rgba(mean(red), mean(green), mean(blue), alpha) : CLEAR;
  });
}

function scale2x(art: Raster): Raster {
  const { width, height } = art;
  return rasterFrom({ width: 2 * width, height: 2 * height }, (across, down) => {
    const [x, y, dx, dy] = [across >> 1, down >> 1, 2 * (across & 1) - 1, 2 * (down & 1) - 1];
    const own = pixelAt(art, x, y);
    const at = (u: number, v: number): Color =>
      u < 0 || v < 0 || u >= width || v >= height ? own : pixelAt(art, u, v);
    const [beside, over] = [at(x + dx, y), at(x, y + dy)];
    return beside === over && beside !== at(x, y - dy) && over !== at(x - dx, y) ? beside : own;
  });
}
