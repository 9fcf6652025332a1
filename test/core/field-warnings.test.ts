import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeFieldWarnings } from '../../src/core/formats/tileset-file/field-warnings';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { loadTileset } from '../../src/library';
import { tile, tilesetJson } from '../support/tilesets';

const textOf = (fields, ofTile = {}) =>
  JSON.stringify(tilesetJson([tile('t', 'a', ofTile)], fields));
const guesses = (text) =>
  describeFieldWarnings(text).map((line) =>
    /"(.*)" at .* mean "(.*?)"/.exec(line)!.slice(1).join(' '),
  );

describe('a misspelt field', () => {
  it.each([
    ['Weight weight', {}, { Weight: 2, weight: 1 }],
    ['wieght weight', {}, { wieght: 2 }],
    ['tag tags', {}, { tag: ['x'] }],
    ['orientation orientations', {}, { orientation: 'all' }],
    ['symetry symmetry', {}, { symetry: 'full' }],
    ['tile_size tileSize', { tile_size: {} }, {}],
    ['colour color', { sockets: [{ id: 'a', colour: '#000000' }] }, {}],
    ['maximum max', { maps: [{ counts: [{ tile: 't', maximum: 1 }] }] }, {}],
    ['heigth height', { maps: [{ heigth: 3 }] }, {}],
    ['weight weights', { maps: [{ zones: [{ id: 'z', weight: [] }] }] }, {}],
    ['wrapinput wrapInput', { patterns: { wrapinput: true } }, {}],
  ])('is named with its likely meaning: %s', (guess, fields, ofTile) => {
    expect(guesses(textOf(fields, ofTile))).toEqual([guess]);
  });

  it('has its place, reaches a game, and survives a save', () => {
    const text = textOf({}, { Weight: 2 }).replace('"Weight"', '\n  "Weight"');
    const warning =
      'tiles[0]: The field "Weight" at line 2, column 3 is ignored. Did you mean "weight"? It is saved as "x-Weight".';
    expect(loadTileset(text).warnings).toEqual([warning]);
    expect(JSON.parse(printTilesetFile(parseTilesetFile(text))).tiles[0]['x-Weight']).toBe(2);
  });

  it('is not a stranger’s field, nor anything inside one', () => {
    const ofTile = { height: 3, mine: { Weight: 1 }, _wieght: 1, constructor: {} };
    const maps = [{ seed: 1, speed: 2, floors: [{ Subset: 1 }] }];
    expect(describeFieldWarnings(textOf({ $schema: '', maps }, ofTile))).toEqual([]);
  });

  it('is listed only so often', () => {
    const tiles = Array.from({ length: 50 }, (_, at) => tile(`t${at}`, 'a', { Weight: 1 }));
    const lines = describeFieldWarnings(JSON.stringify(tilesetJson(tiles)));
    expect(lines).toHaveLength(20);
    expect(lines.at(-1)).toMatch(/And 30 more fields are ignored\.$/);
  });

  it('is in no bundled tileset', () => {
    const names = readdirSync('tilesets').filter((name) => name.endsWith('.json'));
    const texts = names.map((name) => readFileSync(`tilesets/${name}`, 'utf8'));
    expect(texts.length).toBeGreaterThan(0);
    expect(texts.flatMap(describeFieldWarnings)).toEqual([]);
  });
});

describe('a repeated field', () => {
  it('is named where it is ignored, in a stranger’s object too', () => {
    const text = textOf({ mine: { a: 2 } }, { weight: 2 })
      .replace('"weight"', '\n"weight":9,"weight"')
      .replace('"a":2', '\n "a":1,"\\u0061":2');
    expect(describeFieldWarnings(text)).toEqual([
      'tiles[0]: The field "weight" at line 2, column 1 is ignored, since it is given again.',
      'mine: The field "a" at line 3, column 2 is ignored, since it is given again.',
    ]);
    expect(parseTilesetFile(text).tiles[0].weight).toBe(2);
  });
});
