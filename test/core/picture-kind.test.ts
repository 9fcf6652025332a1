import { expect, it } from 'vitest';
import { withoutPatterns, withPatterns } from '../../src/core/edits/examples';
import { setTileSize } from '../../src/core/edits/tiles/art';
import { printTilesetFile, tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';

const file = (fields) => ({
  format: 'tilewright',
  version: 1,
  tileSize: { width: 1, height: 1 },
  tiles: [{ id: 'a' }],
  patterns: { n: 2 },
  examples: [{ id: 'sample', width: 2, height: 2, variants: ['a@0'], rows: ['0 0', '0 0'] }],
  ...fields,
});
const saved = (tileset) => JSON.parse(printTilesetFile(tileset));

it('reads a learned set of single pixels as a picture in version 1, and states the kind from then on', () => {
  const picture = tilesetOfJson(file({}));
  expect(picture.kind).toBe('picture');
  expect(tilesetOfJson(saved(picture))).toEqual(picture);
  expect(tilesetOfJson(file({ version: 2 })).kind).toBeUndefined();
  expect(tilesetOfJson(file({ patterns: undefined })).kind).toBeUndefined();
});

it("keeps another program's field called kind, and is not misled by it", () => {
  const tiles = tilesetOfJson(file({ kind: 'picture', tileSize: { width: 8, height: 8 } }));
  expect(tiles.kind).toBeUndefined();
  expect(saved(tiles)['x-kind']).toBe('picture');
  expect(saved(tilesetOfJson(file({ kind: 'cave' })))).toMatchObject({
    kind: 'picture',
    'x-kind': 'cave',
  });
});

it('is no longer a picture once its tiles grow or its patterns are switched off', () => {
  const picture = tilesetOfJson(file({}));
  expect(setTileSize(picture, { width: 2, height: 2 }).kind).toBeUndefined();
  expect(withoutPatterns(picture).kind).toBeUndefined();
});

it('is a picture as soon as patterns are switched on for single pixels', () => {
  const picture = tilesetOfJson(file({}));
  const tiles = withoutPatterns(picture);
  expect(withPatterns(tiles, picture.patterns).kind).toBe('picture');
  const larger = setTileSize(tiles, { width: 2, height: 2 });
  expect(withPatterns(larger, picture.patterns).kind).toBeUndefined();
});

it.each([{ tileSize: undefined }, { patterns: undefined }, { examples: [] }])(
  'refuses a picture with %o',
  (fields) => {
    const stated = file({ version: 2, kind: 'picture', ...fields });
    expect(() => tilesetOfJson(stated)).toThrow(/^kind: a picture needs/);
  },
);
