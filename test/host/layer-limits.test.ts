import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/core/formats/export/exporter';
import { planMap, planTileset } from '../../src/core/formats/exporters';
import { drawnSet } from '../support/exporting';
import { refusalOf } from '../support/refusal';
import { tile } from '../support/tilesets';

const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));
const layers = (count) => listOf(count, (at) => ({ id: `l${at}` }));
const setOf = (ofTile, map = {}, count = 1) =>
  drawnSet(
    listOf(count, (at) => tile(`t${at}`, 'a', ofTile)),
    { version: 2, maps: [map] },
  );
const target = (format) => ({ format, name: 'out', options: DEFAULT_OPTIONS });

const LARGEST = { size: { width: 16, height: 16 }, orientations: 'all' };
const WIDEST = { width: 2048, height: 2048 };
const RECT = { x: 0, y: 0, width: 1, height: 1 };

it.each([
  ['layers: has more entries than the limit of 256', {}, { layers: layers(257) }],
  ['the limit is 67,108,864 map cells', {}, { ...WIDEST, layers: layers(17) }],
  ['size.width: must be at most 16', { size: { width: 1e9, height: 1 } }],
  ['the limit is 8,192 variants', LARGEST, {}, 5],
  ['holes: has more entries than the limit of 256', { holes: listOf(257, () => RECT) }],
  ['blocks: must be true, false or a list of up to 256', { blocks: listOf(257, () => RECT) }],
  ['reaches outside the 1×1 tile', { blocks: [RECT, { x: 1e15, y: 1e15, ...WIDEST }] }],
  ['reaches outside the 16×16 tile', { ...LARGEST, holes: [RECT, { x: 1e15, y: 9, ...WIDEST }] }],
  ['on: has more entries than the limit of 256', { on: listOf(257, String) }],
  [
    'properties: has more entries than the limit of 256',
    { properties: { ...listOf(257, () => null) } },
  ],
  ['properties.a: must be text', { properties: { a: {} } }],
])('refuses a file with "%s"', (words, ofTile, map?, count?) => {
  expect(refusalOf(() => setOf(ofTile, map, count))).toContain(words);
});

it.each(['tsx', 'runtime'])('refuses to repeat long properties for each part in %s', (format) => {
  const set = setOf({ ...LARGEST, properties: { story: 'x'.repeat(10_000) } });
  expect(refusalOf(() => planTileset(set, target(format)).contents())).toContain(
    '16,777,216 characters',
  );
});

it('refuses to export more cells than a heap holds, before any is solved', () => {
  const set = setOf({}, { ...WIDEST, layers: layers(5) });
  expect(refusalOf(() => planMap(set, set.maps[0], target('tmx')))).toContain('16,777,216 cells');
});
