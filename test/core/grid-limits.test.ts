import { expect, it } from 'vitest';
import { pictureSize } from '../../src/core/art/maps/compose';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { evenTile, gridFile } from '../support/grid-sets';
import { refusalOf } from '../support/refusal';

const square = (side) => ({ width: side, height: side });
const opened = (art, cell, map = {}) =>
  tilesetOfJson(
    gridFile('hex-pointy', [evenTile('hex-pointy', 'grass', 'g')], map, {
      tileSize: square(art),
      cell: square(cell),
    }),
  );

it.each([
  [256, 6, 'art of 256×256 for a cell of 6×6; the limit is 1,024 times the cell’s area'],
  [8, 34, 'art of 8×8 for a cell of 34×34; the limit for a cell is 16 times the art’s area'],
])('refuses art of %i pixels a side for a cell of %i', (art, cell, message) => {
  expect(refusalOf(() => opened(art, cell))).toBe(message);
});

it('refuses a small picture whose art overlaps too much to draw', () => {
  const tileset = opened(256, 8, square(200));
  expect(refusalOf(() => pictureSize(tileset, tileset.maps[0]))).toContain('overlapping art');
  expect(pictureSize(tileset, { ...tileset.maps[0], ...square(100) }).width).toBe(1052);
});
