import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors';
import { keptCuts, sliceSheet } from '../../src/core/formats/sheet/slice';
import { fromHex, toHex } from '../../src/core/pixels/color';
import { decodeSheets } from '../../src/main/files/images';
import * as ase from '../support/aseprite';
import { cel, FLIP, layer, sprite } from '../support/aseprite';
import { refusalOf } from '../support/refusal';
import { drawing } from '../support/sheets';

const read = (bytes) => decodeSheets('art.aseprite', bytes);
const row = (width, options = {}) => ({ width, height: 1, ...options });
const pictureOf = (bytes) => read(bytes)[0].image;
const colorsOf = (bytes) => [...pictureOf(bytes).pixels].map(toHex);

test('visible layers are laid from the bottom up, and cut off at the canvas', () => {
  const [{ image, warnings }] = read(
    sprite(row(4), [
      layer('ground'),
      layer('off', { isGroup: true, flags: 0 }),
      layer('in off', { depth: 1 }),
      layer('on', { isGroup: true }),
      layer('in on', { depth: 1 }),
      layer('photo', { flags: 65 }),
      cel(0, drawing('gggg'), { x: -1, isRaw: true }),
      cel(2, drawing('wwww')),
      cel(4, drawing('bbb/r.b'), { y: -1 }),
      cel(5, drawing('wwww')),
    ]),
  );
  expect(image).toEqual(drawing('rgb.'));
  expect(warnings).toEqual(['Hidden and reference layers are left out: “in off” and “photo”.']);
});

test('a cel can be moved above later layers', () => {
  const layers = [layer('a'), layer('b'), cel(0, drawing('r'), { z: 1 }), cel(1, drawing('g'))];
  expect(pictureOf(sprite(row(1), layers))).toEqual(drawing('r'));
});

test('opacities multiply, and a group fades as a whole where the file says so', () => {
  const faded = [layer('a', { opacity: 128 }), cel(0, drawing('w'), { opacity: 128 })];
  expect(colorsOf(sprite(row(1), faded))).toEqual(['#ffffff40']);
  const group = [
    layer('group', { isGroup: true, opacity: 128 }),
    layer('a', { depth: 1 }),
    layer('b', { depth: 1 }),
    cel(1, drawing('r')),
    cel(2, drawing('w')),
  ];
  expect(colorsOf(sprite(row(1), group))).toEqual(['#ffffff80']);
  expect(colorsOf(sprite(row(1, { flags: 1 }), group))).toEqual(['#ffffff']);
  const tinted = [
    layer('a'),
    layer('b'),
    cel(0, drawing('w')),
    cel(1, drawing('r'), { opacity: 51 }),
  ];
  expect(colorsOf(sprite(row(1), tinted))).toEqual(['#f6d6d6']);
});

test('grey and indexed colour, whose first entry is clear except in a background', () => {
  const grey = cel(0, row(2, { bytes: [0x20, 0xff, 0x80, 0x40] }));
  expect(colorsOf(sprite(row(2, { bits: 16 }), [layer('a'), grey]))).toEqual([
    '#202020',
    '#80808040',
  ]);
  const parts = [
    ase.palette(['#112233', '#445566'].map(fromHex)),
    cel(0, row(2, { bytes: [0, 1] })),
  ];
  const indexed = (flags) =>
    colorsOf(sprite(row(2, { bits: 8 }), [layer('a', { flags }), ...parts]));
  expect(indexed(1)).toEqual(['#00000000', '#445566']);
  expect(indexed(9)).toEqual(['#112233', '#445566']);
});

test('a linked cel is followed, and what is not carried is listed', () => {
  const first = [layer('<shade>', { blend: 1 }), ase.linkedCel(0, 1), ase.chunk(0x2022)];
  const [{ image, warnings }] = read(sprite(row(1), first, [cel(0, drawing('b'))]));
  expect(image).toEqual(drawing('b'));
  expect(warnings).toEqual([
    'The blend mode is taken as Normal in “<shade>”.',
    'Not carried over: 1 slice.',
  ]);
});

const TILED = sprite({ width: 12, height: 2 }, [
  ase.tilesetChunk(0, '', [drawing('rg/bw')]),
  ase.tilesetChunk(1, 'Walls', [drawing('r'), drawing('g')]),
  ase.tilesetChunk(2, 'Walls', [drawing('b')]),
  layer('Ground', { tileset: 0 }),
  ase.tilemapCel(0, [1, 0, 1 + FLIP.x, 1 + FLIP.y, 1 + FLIP.diagonal, 1 + FLIP.diagonal + FLIP.x]),
]);

test('a tilemap is drawn with its flips', () => {
  expect(pictureOf(TILED)).toEqual(drawing('rg..grbwrbbr/bw..wbrggwwg'));
});

test('tilesets get names that tell them apart, and tiles keep their numbers', () => {
  const sheets = read(TILED);
  expect(sheets.map(({ tileset }) => tileset)).toEqual([undefined, 'Ground', 'Walls', 'Walls 3']);
  expect(keptCuts(sliceSheet(sheets[2].image, sheets[2].grid))).toMatchObject([
    { name: 'tile 1', image: drawing('r') },
    { name: 'tile 2', image: drawing('g') },
  ]);
});

test.each([
  [[0, 0, 8, 12], { tileSize: { width: 8, height: 12 }, margin: 0, spacing: 0 }],
  [[9, 13, 8, 12], { tileSize: { width: 8, height: 12 }, margin: 1, spacing: 0 }],
  [[0, 0, 16, 16], undefined],
  [[0, 0, 0, 0], undefined],
])('the grid %j of a 24×24 sprite', (grid, expected) => {
  expect(read(sprite({ width: 24, height: 24, grid }, []))[0].grid).toEqual(expected);
});

const oneCel = (image) => sprite(row(1), [layer('a'), cel(0, image)]);
const fadedGroups = Array.from({ length: 9 }, (_, depth) =>
  layer('g', { isGroup: true, opacity: 1, depth }),
);

test.each([
  ['is not an Aseprite file', Buffer.from('ASEF\0\x01\0\0')],
  ['it ends too soon', TILED.subarray(0, -1)],
  ['is 30000×1; a sheet is', sprite(row(30000), [])],
  ['layer "a": is 9000×9000; the limit', oneCel({ width: 9000, height: 9000, bytes: [0] })],
  ['cannot be unpacked', oneCel(row(1, { bytes: Buffer.alloc(2 ** 20) }))],
  ['pixels in all', sprite({ width: 4096, height: 4096 }, fadedGroups)],
  [
    'limit of 256 tilesets',
    sprite(row(1), Array(257).fill(ase.tilesetChunk(0, 'a', [row(1, { bytes: Buffer.alloc(4) })]))),
  ],
  ['linked to one that has no image', sprite(row(1), [layer('a'), ase.linkedCel(0, 0)])],
])('refuses a file with "%s"', (cause, bytes) => {
  expect(refusalOf(() => read(bytes))).toContain(cause);
});

test('a damaged file is read or refused, and never crashes the reader', () => {
  const damage = fc.array(fc.tuple(fc.nat(TILED.length - 1), fc.nat(255)), { maxLength: 3 });
  const property = fc.property(damage, (changes) => {
    const bytes = Buffer.from(TILED);
    for (const [at, value] of changes) bytes[at] = value;
    try {
      read(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
