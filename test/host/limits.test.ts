/** Files that are small but would swell. `npm run bench -- --only extremes` tries the large ones. */
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { exceededLimit } from '../../src/core/document/limits';
import { recognize } from '../../src/core/formats/importers';
import { parsePalette } from '../../src/core/formats/palette/palette';
import { toRuntime } from '../../src/core/formats/runtime/runtime';
import { parseJson } from '../../src/core/formats/text/json';
import { parseRoot } from '../../src/core/formats/text/xml-reader';
import { LIMITS } from '../../src/core/limits';
import { readMaps } from '../../src/main/files/import';
import { decodeTileImage } from '../../src/main/files/png';
import { pngChunk } from '../../src/main/files/png-chunks';
import { DiskSources } from '../../src/main/files/source-files';
import { readTileset } from '../../src/main/files/tileset';
import { importTileset } from '../support/importing';
import { png, rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { layer, SHEET, tmx, tsx } from '../support/tiled-files';
import { tile, tileset, tilesetJson } from '../support/tilesets';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const nested = (depth, inner = '') => '['.repeat(depth) + inner + ']'.repeat(depth);

it.each([
  ['600,000 lists and objects', parseJson, () => `[${'{}'.repeat(600_000)}`],
  ['2,097,152 strings', parseJson, () => '""'.repeat(2 ** 21 + 1)],
  ['1,000,000 fields', parseJson, () => '"":0,'.repeat(1_000_001)],
  ['1,500,000 values', parseJson, () => `[${'0,'.repeat(1_500_000)}0]`],
  ['32 MB for JSON', parseJson, () => `"data:☃${'x'.repeat(2 ** 25)}"`],
  ['64 levels', parseJson, () => nested(65)],
  ['deeply nested values', parseJson, () => nested(64, `${'0,'.repeat(200_000)}0`)],
  ['24 MB for XML', parseRoot, () => ' '.repeat(24 * 2 ** 20 + 1)],
  ['300,000 elements', parseRoot, () => '<a/>'.repeat(300_001)],
  ['attributes and entities', parseRoot, () => `<a>${'&lt;'.repeat(2 ** 20 + 1)}</a>`],
  ['64 levels', parseRoot, () => '<a>'.repeat(65) + '</a>'.repeat(65)],
  ['64 levels', parseRoot, () => '<a>'.repeat(100_000)],
  ['1 MB', parsePalette, () => '\n'.repeat(2 ** 20 + 1)],
])('refuses text past the limit on %s', (message, parse, text) => {
  expect(refusalOf(() => parse(text()))).toContain(message);
});

it('counts neither embedded art nor what is inside strings', () => {
  const value = [`data:${'x'.repeat(LIMITS.jsonBytes)}`, '\\', `"${'['.repeat(100)}`];
  expect(parseJson(JSON.stringify(value))).toHaveLength(3);
  expect(parseJson(nested(LIMITS.depth))).toHaveLength(1);
});

const TURNING = [tile('a', 'x', { orientations: 'all' })];
const bans = (count) => ({ rules: many(count, () => ({ kind: 'ban', from: 'a', to: 'a' })) });
const maps = (count, side) => ({
  maps: many(count, (id) => ({ id: `${id}`, width: side, height: side })),
});

it.each([
  ['the limit is 1,048,576 pairs under rules', (past) => tileset(TURNING, bans(4096 + past))],
  ['the limit is 67,108,864 map cells', (past) => tileset([], maps(16 + past, 2048))],
  ['the limit of 1024', (past) => tileset([], maps(1024 + past, 1))],
  ['the limit is 1,024 characters', (past) => tileset([tile('x'.repeat(1024 + past))])],
])('opens a tileset up to where %s', (message, open) => {
  open(0);
  expect(refusalOf(() => open(1))).toContain(message);
});

it('stops at the first fault of a long list, and quotes only the ends of a long name', () => {
  const markers = many(200_000, (x) => ({ kind: 'exit', x: x < 20 ? x : -3e9, y: 0 }));
  expect(refusalOf(() => tileset([], { maps: [{ markers }] }))).toBe(
    'maps[0].markers[20].x: must be at least -2000000000',
  );
  const message = refusalOf(() => tileset([], { maps: [{ subset: 'x'.repeat(1e6) }] }));
  expect(message).toMatch(/^maps\[0\].subset: there is no subset "x{1,2000}…x{1,2000}"$/);
});

it('refuses a runtime export of too many pairs', () => {
  const tiles = many(400, (id) => tile(`${id}`, 'x', { orientations: 'all' }));
  const set = tileset(tiles, { tileSize: { width: 1, height: 1 } });
  expect(refusalOf(() => toRuntime(set, 'atlas.png'))).toContain('16,777,216 legal pairs');
});

it('reads an image once, however its path is spelled', () => {
  const tiles = ['a.png', './x/../a.png'].map((image) => ({ id: image, image }));
  const set = tilesetJson(tiles, { tileSize: { width: 1, height: 1 } });
  const disk = scratch({ 'set.json': set, 'a.png': png('a') });
  const [first, second] = readTileset(disk.path('set.json')).tiles;
  expect(first.image).toBe(second.image);
});

it('counts an mxgmn set’s tiles before it reads their images', () => {
  const tiles = many(4097, (name) => `<tile name="${name}"/>`).join('');
  const disk = scratch({ 'set.xml': `<set><tiles>${tiles}</tiles></set>` });
  expect(refusalOf(() => importTileset(disk.path('set.xml')))).toContain('limit is 4,096 tiles');
});

it.each([
  [256, SHEET, 'the limit of 256 tilesets'],
  [200, png(...many(64, () => 'a'.repeat(64))), 'the limit of 131,072 tiles in all'],
])('refuses a Tiled map that names its tileset %i times more', async (count, sheet, message) => {
  const gids = many(count, (at) => 2000 * (at + 1));
  const more = gids.map((gid) => `<tileset firstgid="${gid}" source="yard.tsx"/>`).join('');
  const disk = scratch({
    level: tmx(count, 1, more + layer(gids)),
    'yard.tsx': tsx(),
    'sheet.png': sheet,
  });
  const file = new DiskSources().file(disk.path('level'));
  await expect(readMaps(file, recognize(file))).rejects.toThrow(message);
});

const header = (side, isInterlaced = 0) =>
  pngChunk('IHDR', Buffer.from([0, 0, 0, side, 0, 0, 0, side, 8, 6, 0, 0, isInterlaced]));
const data = (length) => pngChunk('IDAT', deflateSync(Buffer.alloc(length)));
const pngOf = (...chunks) =>
  Buffer.concat([SHEET.subarray(0, 8), ...chunks, pngChunk('IEND', Buffer.alloc(0))]);

it.each([
  ['it has two headers', pngOf(header(1), header(2), data(18))],
  ['it has too many pixels', pngOf(header(1, 1), data(1e6))],
  ['it has too few pixels', pngOf(header(200), data(801))],
  ['the checksum of its IDAT chunk is wrong', pngOf(header(1), data(5).fill(7, 9, 10))],
])('refuses a PNG because %s', (cause, bytes) => {
  expect(refusalOf(() => decodeTileImage(bytes))).toBe(`is a damaged PNG image (${cause})`);
});

it('reads an interlaced PNG, and one with bytes after its end', () => {
  // 9×9 has 19 rows in its seven passes.
  expect(decodeTileImage(pngOf(header(9, 1), data(9 * 9 * 4 + 19))).pixels).toHaveLength(81);
  expect(rowsOf(decodeTileImage(Buffer.concat([png('ab'), Buffer.alloc(9)])))).toEqual(['ab']);
});

it('states each limit in the docs', () => {
  const page = readFileSync(new URL('../../docs/file-format.md', import.meta.url), 'utf8');
  const stated = page.slice(page.indexOf('## Limits')).replaceAll('\n', ' ');
  const spellings = (it) => [it.toLocaleString('en'), `${it / 2 ** 20} MB`];
  const isStated = (limit) => spellings(limit).some((text) => stated.includes(` ${text}`));
  expect(Object.keys(LIMITS).filter((name) => ![LIMITS[name]].flat().every(isStated))).toEqual([]);
});

it('counts the pairs under the same rules again when two tiles trade their sizes', () => {
  const sized = (a, b) =>
    [a, b].map((width, at) => tile('ab'[at], 'x', { size: { width, height: 1 } }));
  const before = tileset(sized(1, 11), { version: 2, ...bans(3000) });
  expect(exceededLimit(before)).toBeUndefined();
  const { tiles } = tileset(sized(11, 1), { version: 2 });
  expect(exceededLimit({ ...before, tiles })).toContain('pairs under rules');
});
