import { describe, expect, it } from 'vitest';
import { newTileset } from '../../src/core/document/defaults';
import { addImages } from '../../src/core/formats/sheet/add-images';
import { guessGrid } from '../../src/core/formats/sheet/guess';
import { sliceSheet } from '../../src/core/formats/sheet/slice';
import { fromHex } from '../../src/core/pixels/color';
import { blankRaster, pixelAt, rasterFrom, scaleRaster } from '../../src/core/pixels/raster';
import { addTemplate } from '../../src/core/templates/add-template';
import { STOCK_TERRAINS } from '../../src/core/templates/terrain';
import { colorOf, picture, rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { drawing, sheetOf, unmarked } from '../support/sheets';

const square = (side) => ({ width: side, height: side });

describe('slicing', () => {
  it('honours margin, spacing and key, and tells empty and repeated cells', () => {
    const sheet = picture('#########', '#ab#kk#ab', '#########', '#ak#a.#cd', '#########');
    const grid = { tileSize: { width: 2, height: 1 }, margin: 1, spacing: 1, key: colorOf('k') };
    const cuts = sliceSheet(sheet, grid);
    expect(cuts.map(({ name, image, fate }) => `${name} ${rowsOf(image)} ${fate}`)).toEqual([
      'tile 0 ab tile',
      'tile 1 .. empty',
      'tile 2 ab repeat',
      'tile 3 a. tile',
      'tile 4 a. repeat',
      'tile 5 cd tile',
    ]);
  });

  it.each([
    [8, 16, 'no 16×16 tile fits in 8×8 pixels'],
    [300, 1, 'that grid has 90,000 cells; the limit is 65,536 cells'],
  ])('refuses a sheet of %i in tiles of %i', (sheet, tile, message) => {
    const grid = { tileSize: square(tile), margin: 0, spacing: 0 };
    expect(refusalOf(() => sliceSheet(blankRaster(square(sheet)), grid))).toBe(message);
  });
});

describe('the first guess', () => {
  const artOf = (side) =>
    addTemplate(newTileset('Set', square(side)), {
      template: 'corner',
      ground: STOCK_TERRAINS[0],
      top: STOCK_TERRAINS[1],
    }).tiles.map(({ image }) => image);

  it.each([
    [8, 0, 0],
    [16, 0, 0],
    [24, 0, 0],
    [32, 0, 0],
    [64, 0, 0],
    [16, 0, 1],
    [32, 1, 1],
    [20, 3, 2],
  ])('finds tiles of %i, with margin %i and spacing %i', (side, margin, spacing) => {
    const sheet = sheetOf(artOf(side), 4, { margin, spacing, gutter: fromHex('#000000') });
    expect(guessGrid(sheet)).toEqual({ tileSize: square(side), margin, spacing });
  });

  const extruded = (image, rim) => {
    const inside = (at) => Math.min(Math.max(at - rim, 0), image.width - 1);
    return rasterFrom(square(image.width + 2 * rim), (x, y) =>
      pixelAt(image, inside(x), inside(y)),
    );
  };

  it.each([
    { side: 16, rim: 1, zoom: 1, gap: 0 },
    { side: 16, rim: 2, zoom: 1, gap: 0 },
    { side: 16, rim: 4, zoom: 1, gap: 0 },
    { side: 32, rim: 8, zoom: 1, gap: 0 },
    { side: 32, rim: 1, zoom: 2, gap: 0 },
    { side: 32, rim: 2, zoom: 2, gap: 0 },
    { side: 64, rim: 4, zoom: 1, gap: 0 },
    { side: 20, rim: 1, zoom: 1, gap: 0 },
    { side: 16, rim: 1, zoom: 1, gap: 2 },
  ])('finds extruded tiles: %o', ({ side, rim, zoom, gap }) => {
    const tiles = artOf(side / zoom).map((image) => scaleRaster(image, square(side)));
    const sheet = sheetOf(
      tiles.map((image) => extruded(image, rim)),
      4,
      { spacing: gap },
    );
    const grid = guessGrid(sheet);
    expect(grid).toEqual({ tileSize: square(side), margin: rim, spacing: 2 * rim + gap });
    expect(sliceSheet(sheet, grid).map(({ image }) => image)).toEqual(tiles);
  });

  it.each([
    [12, 36],
    [9, 18],
    [8, 40],
    [18, 18],
    [20, 400],
  ])('takes no rim off tiles of %i enlarged to %i', (drawn, side) => {
    const tiles = artOf(drawn).map((image) => scaleRaster(image, square(side)));
    expect(guessGrid(sheetOf(tiles, 4))).toEqual({ tileSize: square(side), margin: 0, spacing: 0 });
  });

  it('takes no rim off sprites with clear space round them', () => {
    const sheet = sheetOf(artOf(14), 4, { margin: 5, spacing: 10 });
    expect(guessGrid(sheet)).toEqual({ tileSize: square(24), margin: 0, spacing: 0 });
  });

  it('finds tiles that are laid out to join up, so that no seam shows', () => {
    const stone = (at) =>
      at % 32 > 2 && at % 32 < 29 && [3, 7, 8, 14, 21, 22, 28].includes(at % 32);
    const sheet = rasterFrom(square(288), (x, y) =>
      colorOf(stone(x) || stone(y) ? 'abc'[(Math.floor(x / 32) + Math.floor(y / 32)) % 3] : 'z'),
    );
    expect(guessGrid(sheet).tileSize).toEqual(square(32));
  });

  it('takes magenta for the key, and an image of the size in use for one tile', () => {
    const image = artOf(32)[3];
    image.pixels[5] = fromHex('#ff00ff');
    expect(guessGrid(image, square(32))).toMatchObject({
      tileSize: square(32),
      key: fromHex('#ff00ff'),
    });
  });
});

describe('adding images', () => {
  const tileset = unmarked({ a: 'g' });

  it('gives each a legal id of its own', () => {
    const images = ['a', 'a', 'b@2x'].map((name) => ({ name, image: drawing('b') }));
    const { tiles } = addImages(tileset, images);
    expect(tiles.map(({ id }) => id)).toEqual(['a', 'a 2', 'a 3', 'b_2x']);
  });

  it('refuses another size', () => {
    expect(refusalOf(() => addImages(tileset, [{ name: 'wide', image: drawing('bb') }]))).toBe(
      '"wide" is 2×1, but the other tiles are 1×1.',
    );
  });
});
