import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EMPTY, fromKept, toKept } from '../../src/core/document/maps/layout';
import {
  parseTilesetFile,
  printTilesetFile,
  tilesetJsonSchema,
} from '../../src/core/formats/tileset-file/tileset-file';
import { soleLayer } from '../support/layered';
import { tile, tileset } from '../support/tilesets';
import { printLines } from '../../src/core/formats/tileset-file/print';

const HEADER = { format: 'tilewright', version: 2 };
const parse = (fields) => parseTilesetFile(JSON.stringify({ ...HEADER, ...fields }));
const resave = (fields) => JSON.parse(printTilesetFile(parse(fields)));

/** Every field, in its shortest form and with no default. */
const FULL = {
  ...HEADER,
  name: 'Hålls',
  description: 'Two\nlines',
  tileSize: { width: 8, height: 8 },
  palette: ['#102030', '#10203040'],
  sockets: [
    { id: 'wall', color: '#111111', matches: ['wall', 'door'] },
    { id: 'door', color: '#222222', walkable: true },
  ],
  tiles: [
    { id: 'bare' },
    {
      id: 'bend',
      weight: 0,
      orientations: 'all',
      symmetry: 'diagonal-up',
      edges: { north: ['wall', 'door', null], east: 'door' },
      passages: [['north.1', 'east']],
      image: 'bend.png',
      images: { 3: 'bend 3.png' },
    },
  ],
  rules: [
    { kind: 'ban', from: 'bend@0', side: 'east', to: 'bend@3', exact: true },
    { kind: 'allow', from: 'bare', to: 'bend' },
  ],
  maps: [
    {
      id: 'level',
      width: 2,
      height: 1,
      seed: -7,
      wrap: 'x',
      connect: 'all',
      order: 'fewest',
      recovery: 'stop',
      border: { north: 'wall' },
      presets: [{ x: 1, y: 0, tiles: ['bend@1', 'bare'] }],
      markers: [{ kind: 'exit', x: 1, y: 0 }],
      kept: { variants: ['bend@1'], rows: ['. 0'] },
      changes: ['x 0-0, y 0-0', 'x 1-1, y 0-0', 'end'],
    },
  ],
};

describe('reading', () => {
  it('needs only the format, the version and the tiles', () => {
    expect(parse({ tiles: [] })).toEqual({
      name: 'Untitled',
      tileSize: { width: 16, height: 16 },
      sockets: [],
      tiles: [],
      rules: [],
      maps: [],
    });
  });

  it('fills in the defaults of each part', () => {
    const { sockets, tiles, rules, maps } = parse({
      sockets: [{ id: 's' }],
      tiles: [{ id: 't', edges: { east: 's' } }],
      rules: [{ kind: 'ban', from: 't', to: 't' }],
      maps: [{}],
    });
    expect(sockets).toEqual([{ id: 's', color: '#7c8aa5', walkable: false }]);
    expect(tiles).toEqual([
      tile('t', '- s - -', { weight: 1, orientations: 'fixed', symmetry: 'none' }),
    ]);
    expect(rules).toEqual([{ kind: 'ban', from: 't', to: 't', exact: false }]);
    expect(maps.map(soleLayer)).toEqual([
      {
        id: 'map',
        layerId: 'main',
        width: 32,
        height: 32,
        seed: 1,
        wrap: 'none',
        border: {},
        presets: [],
        seams: [],
        zones: [],
        mask: [],
        markers: [],
        connect: 'none',
        counts: [],
        order: 'entropy',
        recovery: 'repair',
      },
    ]);
  });

  it('takes ids that objects have as properties', () => {
    const set = tileset([tile('__proto__', 'constructor'), tile('toString', '__proto__')]);
    expect(parseTilesetFile(printTilesetFile(set))).toEqual(set);
  });
});

describe('writing', () => {
  it('gives back every field, and leaves defaults out', () => {
    expect(resave(FULL)).toEqual(FULL);
  });

  it('keeps unknown fields wherever they are', () => {
    const file = structuredClone(FULL);
    const [map] = file.maps;
    const parts = [file, file.tileSize, file.sockets[0], file.tiles[0], file.rules[0], map];
    for (const [index, part] of [...parts, map.presets[0], map.markers[0], map.kept].entries()) {
      part.engine = { layer: index, tags: [null, 'x'] };
    }
    expect(resave(file)).toEqual(file);
  });

  it.each(['layerId', 'unknownFields'])('keeps a map’s unknown field "%s"', (name) => {
    const file = { ...FULL, maps: [{ ...FULL.maps[0], [name]: 'main' }] };
    expect(resave(file)).toEqual(file);
    expect(soleLayer(parse(file).maps[0])).toEqual(soleLayer(parse(FULL).maps[0]));
  });

  it('writes the same text whatever order the fields were set in', () => {
    const backwards = (value) => {
      if (Array.isArray(value)) return value.map(backwards);
      if (typeof value !== 'object' || value === null) return value;
      const entries = Object.entries(value).map(([key, field]) => [key, backwards(field)]);
      return Object.fromEntries(entries.reverse());
    };
    const border = { north: 'wall', east: 'door', west: 'wall' };
    const set = parse({ ...FULL, maps: [{ ...FULL.maps[0], border }] });
    expect(printTilesetFile(backwards(set))).toBe(printTilesetFile(set));
  });

  it('changes one line when one weight changes', () => {
    const lines = (weight) => {
      const tiles = FULL.tiles.with(1, { ...FULL.tiles[1], weight });
      return printTilesetFile(parse({ ...FULL, tiles })).split('\n');
    };
    const before = lines(2);
    expect(lines(3).filter((line, at) => line !== before[at])).toEqual(['      "weight": 3,']);
  });
});

it('keeps a map as rows, with just the variants that it uses', () => {
  const size = { width: 3, height: 2 };
  const cells = Int32Array.of(2, 0, EMPTY, 0, 2, 2);
  const kept = toKept({ ...size, variants: ['a@0', 'b@0', 'c@0'], cells });
  expect(kept).toEqual({ variants: ['a@0', 'c@0'], rows: ['1 0 .', '0 1 1'] });
  expect([...fromKept(kept, size).cells]).toEqual([1, 0, EMPTY, 0, 1, 1]);
});

it('has its JSON Schema in docs, as `npm run schema` writes it', () => {
  const stored = readFileSync(new URL('../../docs/tileset.schema.json', import.meta.url), 'utf8');
  expect(JSON.parse(stored)).toEqual(tilesetJsonSchema());
});

it('breaks lines in the same places whether a field is undefined or absent', () => {
  for (let length = 70; length < 100; length++) {
    const game = { name: 'a long one', objects: ['x'.repeat(length)] };
    expect(printLines({ game: { ...game, color: undefined } })).toBe(printLines({ game }));
  }
});

it('names a height that is no number, though places depend on it', () => {
  const maps = [
    { id: 'm', height: { valueOf: 1, toString: 1 }, markers: [{ kind: 'exit', x: 0, y: 0 }] },
  ];
  const text = JSON.stringify({ format: 'tilewright', version: 2, tiles: [], maps });
  expect(() => parseTilesetFile(text)).toThrow(/height: .*expected number/);
});
