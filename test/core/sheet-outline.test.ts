import { expect, it } from 'vitest';
import { tilesetOfImages } from '../../src/core/formats/sheet/add-images';
import { guessSetting, suggestGrid } from '../../src/core/formats/sheet/outline';
import { reloadSheet } from '../../src/core/formats/sheet/reload';
import { firstGrid } from '../../src/core/formats/sheet/sheet';
import { sliceSheet } from '../../src/core/formats/sheet/slice';
import { mapColors, rasterFrom } from '../../src/core/pixels/raster';
import { shapedArt } from '../support/grid-levels';
import { sheetOf } from '../support/sheets';

const CASES = [
  ['hex-pointy', { width: 28, height: 32 }, { x: 0, y: 0, width: 28, height: 32, side: 16 }, 0],
  ['hex-pointy', { width: 36, height: 48 }, { x: 2, y: 12, width: 32, height: 28, side: 14 }, 7],
  ['hex-flat', { width: 32, height: 28 }, { x: 0, y: 0, width: 32, height: 28, side: 16 }, 0],
  ['hex-flat', { width: 32, height: 48 }, { x: 0, y: 14, width: 32, height: 28, side: 16 }, 6],
  ['isometric', { width: 32, height: 16 }, { x: 0, y: 0, width: 32, height: 16 }, 0],
  // The upper half of each tile is nearly empty, and the lower would pass for a tile by itself.
  ['isometric', { width: 32, height: 40 }, { x: 0, y: 20, width: 32, height: 16 }, 4],
  ['isometric', { width: 64, height: 80 }, { x: 0, y: 40, width: 64, height: 32 }, 8],
];

it.each(CASES)(
  'finds the tiles, the grid and the cell of a %s sheet (%#)',
  (grid, tileSize, cell, depth) => {
    const images = shapedArt(grid, tileSize, cell, depth);
    expect(firstGrid({ image: sheetOf(images, 3) })).toMatchObject({
      tileSize,
      margin: 0,
      spacing: 0,
    });
    expect(suggestGrid(images)).toBe(grid);
    expect(guessSetting(grid, images)).toEqual({ grid, tileSize, cell });
  },
);

it.each([
  ['squares', () => true],
  ['discs', (x, y) => Math.hypot(x, y) < 1],
  ['octagons', (x, y) => Math.abs(x) + Math.abs(y) < 1.42],
  ['fir trees', (x, y) => (y < 0.5 ? Math.abs(x) < (y + 1) / 1.5 : Math.abs(x) < 0.2)],
  ['houses', (x, y) => Math.abs(x) < 2 * (y + 1)],
])('suggests no grid for %s', (_, isDrawn) => {
  for (const side of [16, 32]) {
    const at = (pixel) => (2 * pixel + 1) / side - 1;
    const art = rasterFrom({ width: side, height: side }, (x, y) =>
      isDrawn(at(x), at(y)) ? 0xff336699 : 0,
    );
    expect(suggestGrid([art, art, art, art])).toBeUndefined();
  }
});

it('reloads a linked sheet of hexagons, and gives a new tile six sides', () => {
  const [grid, tileSize, cell] = CASES[0];
  const images = shapedArt(grid, tileSize, cell, 0);
  const link = {
    path: '/hexes.png',
    sheet: { image: sheetOf(images.slice(0, 3), 3) },
    grid: { tileSize, margin: 0, spacing: 0 },
  };
  const linked = tilesetOfImages('hexes', sliceSheet(link.sheet.image, link.grid), link, {
    grid,
    cell,
  });
  const turning = {
    ...linked,
    tiles: linked.tiles.map((it) => ({ ...it, orientations: 'rotate', symmetry: '[2]' })),
  };
  const redrawn = mapColors(images[1], (color) => color && 0xff0000ff);
  const { tileset } = reloadSheet(turning, turning.links[0], {
    image: sheetOf(images.with(1, redrawn), 3),
  });
  expect(tileset.tiles[1].image.pixels).toEqual(redrawn.pixels);
  expect(tileset.tiles.map(({ edges }) => Object.keys(edges).length)).toEqual(Array(6).fill(6));
});
