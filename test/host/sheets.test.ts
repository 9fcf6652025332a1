import { expect, test } from 'vitest';
import { Documents } from '../../src/main/services/documents';
import { Imports } from '../../src/main/services/imports';
import { Settings } from '../../src/main/services/settings';
import { Sheets } from '../../src/main/services/sheets';
import { png } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { tilesetJson } from '../support/tilesets';

function host() {
  const links = ['a.png', 'text.png'].map((path) => ({ path, tileSize: { width: 1, height: 1 } }));
  const disk = scratch({
    'set.json': tilesetJson([], { links }),
    'a.png': png('a'),
    'b.png': png('b'),
    'b.tsx': '<tileset tilewidth="1" tileheight="1"><image source="b.png"/></tileset>',
    'text.png': 'private words',
  });
  const shell = { chooseFile: async () => disk.path('b.tsx') };
  const documents = new Documents(shell, new Settings(disk.path('config')));
  return { ...disk, documents, sheets: new Sheets(documents, () => {}) };
}

test('the window reads only the images that an opened tileset links to', () => {
  const { documents, sheets, path } = host();
  documents.read(path('set.json'));
  expect(sheets.read(path('a.png')).sheets[0].name).toBe('a');
  expect(refusalOf(() => sheets.read(path('text.png')))).toBe(
    `${path('text.png')}: is not a PNG image`,
  );
  expect(refusalOf(() => sheets.read(path('b.png')))).toContain('was not chosen');
  expect(refusalOf(() => sheets.watch([path('b.png')]))).toContain('was not chosen');
});

test('a dropped sheet can be linked only where the shell has told its path', () => {
  const { documents, sheets, path, bytes } = host();
  expect(sheets.takeDropped('b.png', bytes('b.png')).path).toBeUndefined();
  documents.noteDrop([path('b.png')]);
  expect(sheets.takeDropped('b.png', bytes('b.png')).path).toBe(path('b.png'));
  expect(sheets.read(path('b.png')).sheets).toHaveLength(1);
});

test('a chosen Tiled tileset offers its image', async () => {
  const { documents, sheets, path } = host();
  const { link } = await new Imports(documents).choose('any');
  expect(sheets.read(link.path).path).toBe(path('b.png'));
});

test('a tileset that is dropped without its path loses its links, and says so', async () => {
  const { documents, bytes } = host();
  const dropped = [{ name: 'set.json', bytes: bytes('set.json') }];
  const { opened } = await new Imports(documents).takeDropped(dropped);
  expect(opened.tileset.links).toBeUndefined();
  expect(opened.warnings[0]).toContain('not linked to its sheets');
});
