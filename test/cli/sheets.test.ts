import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodePng } from '../../src/main/files/png';
import { readTileset } from '../../src/main/files/tileset';
import { writeTileset } from '../support/saving';
import { flatSprite, sprite, tilesetChunk } from '../support/aseprite';
import { tilewright } from '../support/cli';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { drawing } from '../support/sheets';

const tilesets = (ground) =>
  sprite({ width: 1, height: 1 }, [
    tilesetChunk(0, '../a & "b"', ground.map(drawing)),
    tilesetChunk(1, '壁', [drawing('w')]),
  ]);
const artIn = (path) => readTileset(path).tiles.map(({ image }) => image);

test('several Aseprite tilesets are listed, and the one named stays linked as it grows', () => {
  const { folder, path } = scratch({ 'A.ASE': tilesets(['r', 'g']) });
  const args = ['import', 'A.ASE', '--link', '--out', 'a.json'];
  expect(tilewright(folder, ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('A.ASE: has the tilesets "../a & "b"" and "壁"; name one'),
  });
  expect(tilewright(folder, ...args, '--tile', '1x1').stderr).not.toContain('tileset');
  expect(tilewright(folder, ...args, '--tileset', '../a & "b"').status).toBe(0);
  writeFileSync(path('A.ASE'), tilesets(['b', 'r', 'g']));
  expect(tilewright(folder, 'reload', 'a.json').stderr).toContain('added 1 unmarked tile');
  expect(artIn(path('a.json'))).toEqual(['r', 'g', 'b'].map(drawing));
});

test('a sprite is cut by its own grid, is one tile in a folder, and can be learned from', () => {
  const { folder, path } = scratch({
    'art/a.aseprite': flatSprite(drawing('rrgg/rrgg'), { grid: [0, 0, 2, 2] }),
    'art/b.aseprite': flatSprite(drawing('wwww/wwww')),
    'art/b.png': encodePng(drawing('bbbb/bbbb')),
  });
  tilewright(folder, 'import', 'art/a.aseprite', '--out', 'cut.json');
  expect(artIn(path('cut.json'))).toEqual(['rr/rr', 'gg/gg'].map(drawing));
  tilewright(folder, 'import', 'art', '--out', 'each.json');
  expect(artIn(path('each.json'))).toEqual(['rrgg/rrgg', 'bbbb/bbbb'].map(drawing));
  const { stderr } = tilewright(folder, 'learn', 'art/a.aseprite', '--n', 2, '--out', 'l.json');
  expect(stderr).toContain('3 patterns of 2 colours');
});

test('a newer sheet is a warning until it is reloaded, wherever the tileset is saved', () => {
  const { folder, path, json, text } = scratch({
    'art/a.png': encodePng(drawing('g')),
    'sets/deep/.keep': '',
  });
  const run = (...args) => tilewright(folder, ...args);
  run('import', 'art/a.png', '--tile', '1x1', '--link', '--infer', '--out', 'a.json');
  const file = 'sets/deep/b.json';
  writeTileset(path(file), readTileset(path('a.json')));
  expect(json(file).links[0].path).toBe('../../art/a.png');

  writeFileSync(path('art/a.png'), encodePng(drawing('b')));
  expect(run('generate', file)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('a.png has changed'),
  });
  expect(run('reload', file).stderr).toContain('redrew 1 tile');
  expect(artIn(path(file))).toEqual([drawing('b')]);

  const saved = text(file);
  rmSync(path('art/a.png'));
  expect(run('generate', file)).toMatchObject({ status: 0, stderr: '' });
  expect(run('reload', file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a.png: cannot be read'),
  });
  expect(text(file)).toBe(saved);
});

test('a Tiled tileset’s image is linked, each tile to its own cell', () => {
  const { folder, path } = scratch({
    'a.tsx': '<tileset tilewidth="1" tileheight="1" spacing="1"><image source="a.png"/></tileset>',
    'a.png': encodePng(drawing('gwg')),
  });
  tilewright(folder, 'import', 'a.tsx', '--link', '--out', 'a.json');
  writeFileSync(path('a.png'), encodePng(drawing('rwb')));
  expect(tilewright(folder, 'reload', 'a.json').stderr).toContain('redrew 2 tiles\n');
  expect(artIn(path('a.json'))).toEqual(['r', 'b'].map(drawing));
});

const linkedTo = (path) => ({
  format: 'tilewright',
  version: 1,
  tiles: [],
  links: [{ path, tileSize: { width: 1, height: 1 } }],
});

test.each([
  ['\\\\server\\share\\a.png', 'must be a path relative'],
  ['//server/share/a.png', 'must be a path relative'],
  ['C:a.png', 'must be a path relative'],
  ['/a.png', 'must be a path relative'],
  ['../notes.txt', 'must name a .png'],
  ['notes.txt\0.png', 'must name a .png'],
])('a link to %j is refused', (link, cause) => {
  const { path } = scratch({ 'a.json': linkedTo(link) });
  expect(refusalOf(() => readTileset(path('a.json')))).toContain(`links[0].path: ${cause}`);
});

test('a link may have backslashes and capitals', () => {
  const { path } = scratch({ 'a.json': linkedTo('art\\A.PNG') });
  expect(readTileset(path('a.json')).links[0].path).toBe(path('art/A.PNG'));
});
