import { sameSize } from '../points';
import type { Size } from '../points';
import { rgba } from './color';
import { pixelAt, rasterFrom } from './raster';
import type { Raster } from './raster';

/**
 * Each new pixel is the average of the area that it covers. Shrunken art does not shimmer, and
 * art enlarged by a fraction keeps pixels that are sharp and of even size.
 */
export function resample(source: Raster, size: Size): Raster {
  if (sameSize(source, size)) return source;
  const columns = coverage(source.width, size.width);
  const rows = coverage(source.height, size.height);
  return rasterFrom(size, (x, y) => {
    let [red, green, blue, alpha] = [0, 0, 0, 0];
    for (const row of rows[y]) {
      for (const column of columns[x]) {
        const color = pixelAt(source, column.at, row.at);
        // Weighted by opacity, or clear pixels would darken their neighbours.
        const weight = row.share * column.share * (color >>> 24);
        red += weight * (color & 255);
        green += weight * ((color >>> 8) & 255);
        blue += weight * ((color >>> 16) & 255);
        alpha += weight;
      }
    }
    const mean = (sum: number): number => Math.round(sum / alpha);
    return rgba(mean(red), mean(green), mean(blue), Math.round(alpha));
  });
}

/** For each new position, the old positions that it covers and their shares of it. */
function coverage(from: number, to: number): { at: number; share: number }[][] {
  return Array.from({ length: to }, (_, position) => {
    const [start, end] = [(position * from) / to, ((position + 1) * from) / to];
    const covered = [];
    for (let at = Math.floor(start); at < end; at++) {
      covered.push({ at, share: (Math.min(end, at + 1) - Math.max(start, at)) / (end - start) });
    }
    return covered;
  });
}
