import { crc32, deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { channels } from '../../src/core/pixels/color';
import { decodeTileImage, encodePng } from '../../src/main/files/png';
import { picture, png, pngRows } from '../support/pictures';
import { refusalOf } from '../support/refusal';

const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk([name, bytes]) {
  const body = Buffer.from([...Buffer.from(name), ...bytes]);
  return [...word(bytes.length), ...body, ...word(crc32(body))];
}

/** A PNG one row high, byte by byte. */
function rawPng({ width = 2, depth, colorType, row, ...extra }) {
  const chunks = {
    IHDR: [...word(width), ...word(1), depth, colorType, 0, 0, 0],
    ...extra,
    IDAT: deflateSync(Buffer.from([0, ...row])),
    IEND: [],
  };
  return Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, ...Object.entries(chunks).flatMap(chunk)]);
}

it.each([
  [
    'a 4-bit palette with transparency',
    { depth: 4, colorType: 3, PLTE: [1, 2, 3, 40, 50, 60], tRNS: [128], row: [0x10] },
    [40, 50, 60, 255, 1, 2, 3, 128],
  ],
  [
    'gamma, which is ignored',
    { depth: 8, colorType: 2, gAMA: word(100_000), row: [10, 20, 30, 40, 50, 60] },
    [10, 20, 30, 255, 40, 50, 60, 255],
  ],
  [
    '16-bit grey',
    { depth: 16, colorType: 0, row: [0x80, 0x80, 0xff, 0xff] },
    [128, 128, 128, 255, 255, 255, 255, 255],
  ],
  [
    'colour under clear pixels, which is dropped',
    { depth: 8, colorType: 6, row: [9, 9, 9, 0, 9, 9, 9, 1] },
    [0, 0, 0, 0, 9, 9, 9, 1],
  ],
])('decodes %s', (_, fields, expected) => {
  expect([...decodeTileImage(rawPng(fields)).pixels].flatMap(channels)).toEqual(expected);
});

it('encodes every pixel', () => {
  expect(pngRows(encodePng(picture('ab.', '.cd')))).toEqual(['ab.', '.cd']);
});

it.each([
  ['is an image in GIF format', Buffer.from('GIF89a')],
  ['is not a PNG image', Buffer.from('Words, and enough more for a header')],
  ['is a damaged PNG image', png('ab').subarray(0, 45)],
  [
    'is 100000×1; a tile is 1 to 256 pixels a side',
    rawPng({ width: 100_000, depth: 8, colorType: 0, row: [] }),
  ],
])('refuses what %s', (message, bytes) => {
  expect(refusalOf(() => decodeTileImage(bytes))).toContain(message);
});
