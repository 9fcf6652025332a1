import { expect, it } from 'vitest';
import { pixelAt, rasterFrom } from '../../src/core/pixels/raster';
import { encodePng } from '../../src/main/files/png';
import { toDataUrl } from '../../src/main/files/file-types';
import { decodeTileset } from '../../src/main/files/tileset';
import { refusalOf } from '../support/refusal';

const RED = 0xff0000ff;
const image = (width, height) => toDataUrl(encodePng(rasterFrom({ width, height }, () => RED)));
const corner = (y) => [
  [
    { x: 0, y },
    { x: 4, y },
    { x: 4, y: y + 2 },
  ],
];

function opened(fields) {
  const tiles = [
    { id: 'flat', image: image(8, 4), collision: corner(1) },
    { id: 'tall', image: image(8, 12), collision: corner(9) },
  ];
  const file = { format: 'tilewright', version: 2, tileSize: { width: 8, height: 4 }, tiles };
  return decodeTileset(Buffer.from(JSON.stringify({ ...file, ...fields })), 'a.tileset.json');
}

it('takes the tile size for the cell where the art is larger, and stands all art on it', () => {
  const { tileSize, cell, tiles } = opened({ grid: 'isometric' });
  expect(tileSize).toEqual({ width: 8, height: 12 });
  expect(cell).toEqual({ x: 0, y: 8, width: 8, height: 4 });
  expect([7, 8].map((y) => pixelAt(tiles[0].image, 0, y))).toEqual([0, RED]);
  expect(tiles.map(({ collision }) => collision)).toEqual([corner(9), corner(9)]);
});

it.each([{}, { grid: 'isometric', cell: { width: 8, height: 4 } }])(
  'refuses larger art with %j',
  (fields) => expect(refusalOf(() => opened(fields))).toContain('is 8×12, but "tileSize" is 8×4'),
);
