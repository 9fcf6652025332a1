import { describe, expect, it } from 'vitest';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { refusalOf } from '../support/refusal';
import { tile, tileset } from '../support/tilesets';

const ofText = (text) => refusalOf(() => parseTilesetFile(text));
const ofFile = (fields) => refusalOf(() => tileset([tile('t', 'a')], fields));
const many = (length, make) => Array.from({ length }, (_, index) => make(`n${index}`));

describe('text that is not JSON', () => {
  it.each([
    ['a missing comma', '{\n  "a": 1\n  "b": 2\n}', 'line 3, column 3'],
    ['a comma that ends an object', '{\n  "a": 1,\n}', 'line 3, column 1'],
    ['a comma that ends a list', '{\n  "a": [1, 2,],\n  "b": 2\n}', 'line 2, column 14'],
    ['single quotes', '{\r\n  "a": "b",\r\n  "c": \'d\'\r\n}', 'line 3, column 8'],
    ['a misspelt word', '{\n  "a": ture\n}', 'line 2, column 8'],
    ['a comment', '// mine\n{}', 'line 1, column 1'],
    ['an early end', '{\n  "a": [', 'line 2, column 9'],
  ])('is refused at %s', (_, text, place) => {
    expect(ofText(text)).toMatch(new RegExp(`^not valid JSON: .* at ${place}$`));
  });
});

describe('the header', () => {
  it.each(['null', '[]', '3', '{"tiles": []}'])('marks %s as foreign', (text) => {
    expect(ofText(text)).toBe('not a Tilewright tileset: it lacks "format": "tilewright"');
  });

  it('answers a newer file with that alone', () => {
    expect(ofFile({ version: 3, tiles: 'another shape' })).toBe(
      'version: the file is version 3, and this Tilewright reads up to 2; update Tilewright',
    );
  });

  it.each([undefined, 0, '1'])('refuses the version %j', (version) => {
    expect(ofFile({ version })).toBe('version: must be 2');
  });
});

it.each([
  [{ tiles: undefined }, 'tiles: is missing'],
  [{ tiles: [{}] }, 'tiles[0].id: is missing'],
  [{ tiles: [{ id: '' }] }, 'tiles[0] ("").id: must not be empty'],
  [{ tiles: [{ id: 'a@1' }] }, 'tiles[0] ("a@1").id: must not contain "@"'],
  [{ tiles: [{ id: 't' }, { id: 't' }] }, 'tiles[1] ("t").id: "t" is used twice'],
  [{ sockets: [{ id: 'a' }, { id: 'a' }] }, 'sockets[1] ("a").id: "a" is used twice'],
  [{ maps: [{ id: 'm' }, { id: 'm' }] }, 'maps[1] ("m").id: "m" is used twice'],
  [{ sockets: [{ id: 'a', color: 'red' }] }, 'sockets[0] ("a").color: must be a colour'],
  [{ sockets: [{ id: 'a', matches: ['b'] }] }, '("a").matches: socket "b" is not declared'],
  [{ palette: ['#fff'] }, 'palette[0]: must be "#rrggbb" or "#rrggbbaa"'],
  [{ tileSize: { width: 0, height: 8 } }, 'tileSize.width: must be at least 1'],
  [{ rules: [{ kind: 'ban', from: 't', to: 'u@1' }] }, 'rules[0].to: there is no tile "u"'],
  [{ rules: [{ kind: 'ban', from: 't@8', to: 't' }] }, 'rules[0].from: must be a tile id'],
  [{ rules: [{ kind: 'ban', from: 't', to: 't', side: 'up' }] }, 'rules[0].side: '],
  [
    { tileSize: { width: 8, height: 4 }, tiles: [{ id: 't', orientations: 'rotate' }] },
    'tiles[0] ("t").orientations: "rotate" needs square tiles, and these are 8×4',
  ],
])('refuses the file %j', (fields, expected) => {
  expect(ofFile(fields)).toContain(expected);
});

it.each([
  [{ weight: -1 }, 'weight: must be at least 0'],
  [{ weight: '2' }, 'weight: Invalid input: expected number'],
  [{ symmetry: 'L' }, 'symmetry: must be the name of a symmetry'],
  [{ edges: { top: 'a' } }, 'edges: "top" is not a side'],
  [{ edges: { east: 3 } }, 'edges.east: must be a socket id, or a list'],
  [{ edges: { east: [] } }, 'edges.east: must be a socket id, or a list of 1 to 64'],
  [{ edges: { east: ['a', 'b'] } }, 'edges.east: socket "b" is not declared in "sockets"'],
  [{ passages: [['aloft']] }, 'passages[0][0]: must be a side, or a segment'],
  [{ passages: [['north.1']] }, 'passages: there is no "north.1": that side has 1 segment'],
  [{ passages: [['north'], ['north.0']] }, 'passages: "north.0" is in two passages'],
  [{ images: { 8: 'x.png' } }, 'images: square tiles have orientations 0 to 7'],
])('refuses a tile with %j', (fields, expected) => {
  expect(ofFile({ tiles: [tile('t', 'a', fields)] })).toContain(`tiles[0] ("t").${expected}`);
});

const preset = (x, y, name = 't') => ({ x, y, tiles: [name] });

it.each([
  [{ seed: 1.5 }, 'seed: '],
  [{ wrap: true }, 'wrap: '],
  [{ border: { west: 'b' } }, 'border.west: socket "b" is not declared'],
  [{ border: { left: 'a' } }, 'border'],
  [{ presets: [preset(2, 0)] }, 'presets[0]: (2, 0) is outside the 2×1 map'],
  [{ presets: [preset(1, 0), preset(1, 0)] }, 'presets[1]: (1, 0) already has a preset'],
  [{ presets: [preset(0, 0, 'u')] }, 'presets[0].tiles: there is no tile "u"'],
  [{ presets: [preset(0, 0, 't@1')] }, 'presets[0].tiles: there is no "t@1"'],
  [{ presets: [{ x: 0, y: 0, tiles: [] }] }, 'presets[0].tiles: must not be empty'],
  [{ markers: [{ kind: 'exit', x: 0, y: 1 }] }, 'markers[0]: (0, 1) is outside the 2×1 map'],
  [{ kept: { variants: ['u@0'], rows: ['0 0'] } }, 'kept.variants: there is no tile "u"'],
  [{ kept: { variants: ['t@0'], rows: [] } }, 'kept.rows: 0 rows in a map that is 1 high'],
  [{ kept: { variants: ['t@0'], rows: ['0'] } }, 'kept.rows[0]: must list 2 cells'],
  [{ kept: { variants: ['t@0'], rows: ['0 1'] } }, 'kept.rows[0]: must list 2 cells'],
  [{ kept: { variants: ['t@0'], rows: ['0 -2'] } }, 'kept.rows[0]: must list 2 cells'],
])('refuses a map with %j', (fields, expected) => {
  const maps = [{ id: 'm', width: 2, height: 1, ...fields }];
  expect(ofFile({ maps })).toContain(`maps[0] ("m").${expected}`);
});

it('does not take a preset outside the map for one on the next row', () => {
  const maps = [{ id: 'm', width: 2, height: 2, presets: [preset(2, 0), preset(0, 1)] }];
  expect(ofFile({ maps })).toBe('maps[0] ("m").presets[0]: (2, 0) is outside the 2×2 map');
});

it('lists the first eight faults and counts the rest', () => {
  const lines = ofFile({ tiles: many(11, (id) => ({ id, weight: -1 })) }).split('\n');
  expect(lines.slice(7)).toEqual([
    'tiles[7] ("n7").weight: must be at least 0',
    'and 3 more faults',
  ]);
});

it.each([
  [256, (width) => ({ tileSize: { width, height: 1 } }), 'tileSize.width: must be at most 256'],
  [2048, (height) => ({ maps: [{ height }] }), 'maps[0].height: must be at most 2048'],
  [1e12, (weight) => ({ tiles: [{ id: 't', weight }] }), 'weight: must be at most 1000000000000'],
  [
    64,
    (count) => ({ tiles: [{ id: 't', edges: { west: Array(count).fill('a') } }] }),
    'tiles[0] ("t").edges.west: ',
  ],
  [
    4096,
    (count) => ({ tiles: many(count, (id) => ({ id })) }),
    'tiles: has more entries than the limit of 4096',
  ],
  [
    4096,
    (count) => ({ tiles: [], sockets: many(count, (id) => ({ id })) }),
    'sockets: has more entries than the limit of 4096',
  ],
  [
    1024,
    (count) => ({ tiles: many(count, (id) => ({ id, orientations: 'all' })) }),
    '8,200 variants; the limit is 8,192 variants',
  ],
  [
    2048,
    (count) => ({
      tileSize: { width: 256, height: 256 },
      tiles: many(count, (id) => ({ id, image: 'x.png' })),
    }),
    '2,049 images of 256×256; the limit is 134,217,728 pixels in all',
  ],
])('takes %d and refuses one more (limit %#)', (limit, fieldsFor, expected) => {
  expect(() => tileset([tile('t', 'a')], fieldsFor(limit))).not.toThrow();
  expect(ofFile(fieldsFor(limit + 1))).toContain(expected);
});

it.each([
  '<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> main\n',
  '{\r\n<<<<<<< HEAD\r\n  "name": "A"\r\n=======\r\n  "name": "B"\r\n>>>>>>> main\r\n}',
])('names a merge conflict as the cause in %j', (text) => {
  expect(refusalOf(() => parseTilesetFile(text))).toBe('it has the markers of a merge conflict');
});
