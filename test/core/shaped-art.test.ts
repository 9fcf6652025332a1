import { expect, it } from 'vitest';
import { groundOutlines } from '../../src/core/art/collision';
import { topplesArt } from '../../src/core/art/toppling';
import { footprintArtOf } from '../../src/core/document/tiles/footprint-art';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { tilesetOfImages } from '../../src/core/formats/sheet/add-images';
import { guessSetting, suggestGrid } from '../../src/core/formats/sheet/outline';
import { firstGrid } from '../../src/core/formats/sheet/sheet';
import { leftOverNotes } from '../../src/core/formats/sheet/slice';
import { analyzeArt } from '../../src/core/inference/analyze-art';
import { proposeSockets, strandedTiles, suggestedOptions } from '../../src/core/inference/infer';
import { CLEAR, fromHex, rgba, shade } from '../../src/core/pixels/color';
import { cropRaster, rasterFrom } from '../../src/core/pixels/raster';
import { areaInside } from '../../src/core/polygons';
import { sheetOf } from '../support/sheets';

const HEXAGON = { grid: 'hex-flat', tileSize: { width: 32, height: 28 } };
const DIAMOND = { grid: 'isometric', tileSize: { width: 32, height: 16 } };
const COLORS = ['#5aa64c', '#dfae68', '#4a9fd6', '#a3a9b5'].map(fromHex);

const hexagon = (colorAt) =>
  rasterFrom(HEXAGON.tileSize, (x, y) =>
    projectionOf(HEXAGON).covers({ x, y }) ? colorAt(x, y) : CLEAR,
  );

function inferred(images) {
  const named = images.map((image, at) => ({ name: `tile ${at}`, image }));
  const tileset = tilesetOfImages('Set', named, undefined, HEXAGON);
  const analysis = analyzeArt(tileset);
  return proposeSockets(tileset, analysis, suggestedOptions(tileset, analysis)).tileset;
}

it.each([
  ['isometric', -0.3, { x: 0, y: 0, width: 32, height: 16 }],
  ['hex-pointy', 0, { x: 0, y: 0, width: 32, height: 32, side: 16 }],
])('takes a cube’s outline for %s if its sides are shaded by %d', (grid, shading, cell) => {
  const tileSize = { width: 32, height: 32 };
  const images = COLORS.map((color) =>
    rasterFrom(tileSize, (x, y) => {
      const slope = Math.abs(x - 15.5) / 2;
      if (y + 0.5 < slope || y + 0.5 > 32 - slope) return CLEAR;
      return shade(color, (y + 0.5 > 16 - slope ? shading : 0) + ((x * y) % 3) / 30);
    }),
  );
  expect(firstGrid({ image: sheetOf(images, 2) })).toMatchObject({ tileSize });
  expect(guessSetting(suggestGrid(images), images)).toEqual({ grid, tileSize, cell });
});

it('says that a cropped sheet’s last tiles are left out', () => {
  const sheet = sheetOf(
    COLORS.map((color) => hexagon(() => color)),
    2,
  );
  const grid = { tileSize: HEXAGON.tileSize, margin: 0, spacing: 0 };
  expect(leftOverNotes(sheet, grid)).toEqual([]);
  expect(leftOverNotes(cropRaster(sheet, { x: 0, y: 0, width: 62, height: 56 }), grid)).toEqual([
    'The last 30 pixels on the right are left out, since no whole tile fits there.',
  ]);
});

it('reads the ground through a smoothed outline', () => {
  const tileset = inferred([hexagon((_, y) => rgba(90, 160, 70, y === 27 ? 120 : 255))]);
  expect(tileset.sockets.map(({ id }) => id)).toEqual(['green']);
  expect(strandedTiles(tileset).size).toBe(0);
});

it('lets any tile meet any where each is a terrain of its own', () => {
  const grain = (x, y, tile) => (((x * 7 + y * 13 + tile) ** 2 % 11) - 5) / 12;
  const terrains = [...Array(8).keys()].map((tile) => {
    const [red, green, blue] = [1, 2, 4].map((bit) => (tile & bit ? 220 : 40));
    return hexagon((x, y) => shade(rgba(red, green, blue, 255), grain(x, y, tile) - y / 60));
  });
  const { tiles } = inferred(terrains);
  expect(tiles).toHaveLength(8);
  expect(new Set(tiles.flatMap(({ edges }) => Object.values(edges).flat())).size).toBe(1);
});

it('tells when turns topple tall art', () => {
  const [flat, tall] = [hexagon(() => COLORS[0]), rasterFrom(HEXAGON.tileSize, () => COLORS[0])];
  const topples = (tile) =>
    topplesArt(HEXAGON, { symmetry: 'none', orientations: 'rotate', ...tile });
  expect(topples({ image: tall })).toBe(true);
  expect(topples({ image: flat })).toBe(false);
  expect(topples({ image: tall, orientations: 'flip-x' })).toBe(false);
  expect(topples({ image: tall, images: { 1: tall, 2: tall, 3: tall, 4: tall, 5: tall } })).toBe(
    false,
  );
});

it('outlines a big tile’s ground as one shape, however many cells it has', () => {
  const outlinesOf = (setting, side, holes?) =>
    groundOutlines(footprintArtOf(setting, { size: { width: side, height: side }, holes }));
  const [diamond, ...others] = outlinesOf(DIAMOND, 3, [{ x: 1, y: 1, width: 1, height: 1 }]);
  expect(others).toEqual([]);
  expect(diamond.map(({ x, y }) => `${x},${y}`).sort()).toEqual(['0,24', '48,0', '48,48', '96,24']);
  expect(outlinesOf(HEXAGON, 9).map(areaInside)).toEqual([81 * 24 * 28]);
});
