/** Short ways to get from pictures to a marked tileset. */
import jpeg from 'jpeg-js';
import { tilesetOfImages } from '../../src/core/formats/sheet/add-images';
import { proposeSockets, suggestedOptions } from '../../src/core/inference/infer';
import { analyzeArt } from '../../src/core/inference/analyze-art';
import { fromHex } from '../../src/core/pixels/color';
import { blankRaster, blit, rasterFrom, scaleRaster } from '../../src/core/pixels/raster';

const INKS = { '.': '#00000000', g: '#40a040', b: '#3060d0', r: '#d03030', w: '#ffffff' };

/** Rows of letters, parted by "/", in colours that are far apart. */
export function drawing(text) {
  const rows = text.split('/');
  const size = { width: rows[0].length, height: rows.length };
  return rasterFrom(size, (x, y) => fromHex(INKS[rows[y][x]]));
}

export function unmarked(drawings) {
  const images = Object.entries(drawings).map(([name, text]) => ({ name, image: drawing(text) }));
  return tilesetOfImages('Set', images);
}

export function inferred(tileset, options = {}) {
  const analysis = analyzeArt(tileset);
  return proposeSockets(tileset, analysis, { ...suggestedOptions(tileset, analysis), ...options })
    .tileset;
}

export function sheetOf(images, columns, { margin = 0, spacing = 0, gutter = 0 } = {}) {
  const { width, height } = images[0];
  const span = (count, side) => 2 * margin + count * (side + spacing) - spacing;
  const rows = Math.ceil(images.length / columns);
  const sheet = blankRaster({ width: span(columns, width), height: span(rows, height) });
  sheet.pixels.fill(gutter);
  images.forEach((image, at) =>
    blit(sheet, image, {
      x: margin + (at % columns) * (width + spacing),
      y: margin + Math.floor(at / columns) * (height + spacing),
    }),
  );
  return sheet;
}

/** A drawing, enlarged. */
export function enlarged(text, width, height = width) {
  return scaleRaster(drawing(text), { width, height });
}

export function encodeJpeg({ width, height, pixels }) {
  return jpeg.encode({ width, height, data: Buffer.from(pixels.buffer) }, 95).data;
}

/** Sprites with clear rims, and terrain that they can never meet. */
export function spritesAndTerrain() {
  const sprites = ['rr/rr', 'ww/ww', 'rw/wr', 'rr/ww', 'rw/ww'].map((text) =>
    ['....', ...text.split('/').map((row) => `.${row}.`), '....'].join('/'),
  );
  const terrain = ['g', 'b', 'gg/bb', 'bb/gg'];
  return sheetOf(
    [...sprites, ...terrain].map((text) => enlarged(text, 16)),
    3,
  );
}
