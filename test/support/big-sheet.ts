import { fromHex } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { isInside } from '../../src/core/points';

export const GRID = { tileSize: { width: 8, height: 8 }, margin: 0, spacing: 0 };

const rect = (x, y, width, height) => ({ x, y, width, height });

/** Grass and water, a 2×2 tower with grass at its foot, and an L-shaped wall. */
export const VILLAGE = [
  ['#4a9a4a', rect(0, 0, 8, 8)],
  ['#3060c0', rect(8, 0, 8, 8)],
  ['#4a9a4a', rect(24, 8, 16, 8)],
  ['#a0a0a0', rect(29, 3, 7, 11)],
  ['#a06030', rect(2, 18, 4, 12)],
  ['#a06030', rect(2, 26, 12, 4)],
];

/** Six cells by four. Later shapes cover earlier ones. */
export function paintedSheet(shapes) {
  return rasterFrom({ width: 48, height: 32 }, (x, y) =>
    fromHex(shapes.findLast(([, area]) => isInside(area, { x, y }))?.[0] ?? '#00000000'),
  );
}
