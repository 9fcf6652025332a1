import { expect, it } from 'vitest';
import { composePattern } from '../../src/core/art/maps/pattern-picture';
import { pixelAt, rasterFrom } from '../../src/core/pixels/raster';

const RED = 0xff0000ff;
const tileSize = { width: 8, height: 4 };
const dot = rasterFrom(tileSize, (x, y) => (x === 4 && y === 2 ? RED : 0));

it.each([
  [undefined, 12, 2],
  ['isometric', 12, 4],
] as const)('a pattern’s second cell lies as on a map of the grid %s', (grid, x, y) => {
  const { picture } = composePattern({ grid, tileSize }, [undefined, dot, undefined, undefined]);
  expect(pixelAt(picture, x, y)).toBe(RED);
});
