/** What a file with levels is told, and what it keeps. */
import { expect, it } from 'vitest';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { refusalOf } from '../support/refusal';

const open = (fields) =>
  parseTilesetFile(
    JSON.stringify({
      format: 'tilewright',
      version: 2,
      grid: 'cube',
      tiles: [{ id: 't' }],
      ...fields,
    }),
  );
const withMap = (fields) => open({ maps: [{ width: 4, height: 3, levels: 5, ...fields }] });
const saved = (tileset, history?) => JSON.parse(printTilesetFile(tileset, history));
const PILLAR = { x: 0, y: 1, z: 1, width: 1, height: 1, levels: 3 };

it('blames the box that the file gave, once, after one that spans levels', () => {
  const mask = [PILLAR, { ...PILLAR, width: 0 }];
  expect(refusalOf(() => withMap({ mask }))).toBe('maps[0].mask[1].width: must be at least 1');
  expect(refusalOf(() => withMap({ mask: [PILLAR, { ...PILLAR, x: 9 }] }))).not.toMatch(
    /mask\[[^1]/,
  );
});

it('saves a box that spans levels as one box', () => {
  const mask = [PILLAR, { ...PILLAR, x: 1, z: 4, levels: undefined }];
  expect(saved(withMap({ mask })).maps[0].mask).toEqual(mask);
});

it('does not take a marker with another program’s height for a box', () => {
  const markers = [{ kind: 'exit', x: 1, y: 2, z: 1, height: 3 }];
  expect(saved(withMap({ markers })).maps[0].markers).toEqual(markers);
});

it('writes changes on their levels, and reads them back', () => {
  const rows = Array(15).fill('0 0 0 0');
  const text = printTilesetFile(withMap({ mask: [PILLAR], kept: { variants: ['t@0'], rows } }));
  const edited = withMap({
    presets: [{ x: 3, y: 2, z: 4, tiles: ['t'] }],
    mask: [{ ...PILLAR, levels: 4 }],
    kept: { variants: ['t@0'], rows: rows.with(7, '0 0 . 0') },
  });
  const file = saved(edited, { text });
  expect(file.maps[0].changes.filter((it) => typeof it !== 'string')).toEqual([
    { kept: { x: 2, y: 1, z: 2, cells: [null] } },
    { mask: { x: 0, y: 1, z: 4, width: 1, height: 1 } },
    { preset: { x: 3, y: 2, z: 4, tiles: ['t'] } },
  ]);
  expect(saved(open(file))).toEqual(saved(edited));
});

const face = [Array(32).fill(null)];
const edges = { north: face, east: face, south: face, west: face };

it.each([
  [
    'from (3, 1, 2) would leave the 4×3×5 map',
    () => withMap({ changes: [{ kept: { x: 3, y: 1, z: 2, cells: [null, null] } }] }),
  ],
  ['z: needs a place', () => withMap({ markers: [{ kind: 'exit', tag: 'a', z: 2 }] })],
  [
    '524,288 levels',
    () => withMap({ levels: 64, mask: Array(8500).fill({ ...PILLAR, levels: 63 }) }),
  ],
  [
    '8,388,608 patches',
    () => open({ tiles: Array.from({ length: 2100 }, (_, at) => ({ id: `t${at}`, edges })) }),
  ],
  ['modelCell: is for cubes', () => open({ grid: 'square', modelCell: { size: [1, 1, 1] } })],
])('refuses with “%s”', (cause, work) => {
  expect(refusalOf(work)).toContain(cause);
});

it('sets aside the fields of a version 1 file that cubes have since named', () => {
  const file = saved(
    open({
      version: 1,
      textures: 1,
      modelCell: 2,
      tiles: [{ id: 't', model: 3, modelLink: 4, corners: 5 }],
      maps: [{ levels: 6, built: 7, presets: [{ x: 0, y: 0, z: 8, tiles: ['t'] }] }],
    }),
  );
  expect(file).toMatchObject({
    'x-textures': 1,
    'x-modelCell': 2,
    tiles: [{ 'x-model': 3, 'x-modelLink': 4, 'x-corners': 5 }],
    maps: [{ 'x-levels': 6, 'x-built': 7, presets: [{ 'x-z': 8 }] }],
  });
});

it('refuses passages that name more patches than the faces have', () => {
  const tiles = [{ id: 't', passages: [Array(13).fill('north.0')] }];
  expect(refusalOf(() => open({ tiles }))).toContain('passages: must name each patch only once');
});
