import { expect, it, vi } from 'vitest';
import { Documents } from '../../src/main/services/documents';
import { Imports } from '../../src/main/services/imports';
import { Settings } from '../../src/main/services/settings';
import { png } from '../support/pictures';
import { scratch } from '../support/scratch';
import { layer, SHEET, tmx, tsx } from '../support/tiled-files';
import { tile, tilesetJson } from '../support/tilesets';

const FILES = {
  'level.tmx': tmx(1, 1, layer([1])),
  'yard.tsx': tsx('', '', '<image source="../art/Sheet.png"/>'),
  'sheet.png': SHEET,
  'ours.json': JSON.stringify(tilesetJson([tile('t', 'a')])),
  'data.xml':
    '<set><tiles><tile name="t"/></tiles><subsets><subset name="S"><tile name="t"/></subset></subsets></set>',
  't.png': png('a'),
};
const dropped = (...names) => names.map((name) => ({ name, bytes: Buffer.from(FILES[name]) }));

function host() {
  const disk = scratch({ ...FILES, 'yard.tsx': tsx() });
  const documents = new Documents({}, new Settings(disk.path('config')));
  return { ...disk, documents, imports: new Imports(documents) };
}

it('finds dropped files by name, and asks for each that is missing', async () => {
  const { imports } = host();
  expect(await imports.takeDropped(dropped('yard.tsx', 'level.tmx'))).toEqual({
    kind: 'missing',
    fileName: 'level.tmx',
    missing: 'Sheet.png',
  });
  expect(await imports.takeMissing(dropped('sheet.png'))).toMatchObject({ kind: 'map' });
  await expect(imports.takeMissing([])).rejects.toThrow('No import is waiting');
});

it('remembers the subset while it waits for an image', async () => {
  const { imports } = host();
  expect(await imports.takeDropped(dropped('data.xml'))).toMatchObject({ subsets: ['S'] });
  expect(await imports.takeSubset('S')).toMatchObject({ missing: 't.png' });
  expect((await imports.takeMissing(dropped('t.png'))).opened.tileset.name).toBe('data S');
});

it('reads from the disk only where the desktop has told it the path of this drop', async () => {
  const { documents, imports, path } = host();
  documents.noteDrop([path('level.tmx')]);
  expect(await imports.takeDropped(dropped('level.tmx'))).toMatchObject({ kind: 'map' });
  expect(await imports.takeDropped(dropped('level.tmx'))).toMatchObject({ missing: 'yard.tsx' });
  const named = [{ ...dropped('level.tmx')[0], name: path('level.tmx') }];
  expect(await imports.takeDropped(named)).toMatchObject({ missing: 'yard.tsx' });
});

it('opens a tileset of ours, which can be saved in place only if its path is known', async () => {
  const { documents, imports, path } = host();
  expect((await imports.takeDropped(dropped('ours.json'))).opened.path).toBeUndefined();
  documents.noteDrop([path('ours.json')]);
  expect((await imports.takeDropped(dropped('ours.json'))).opened.path).toBe(path('ours.json'));
});

it('does not guess between two tilesets, or between two images of one name', async () => {
  const { imports } = host();
  await expect(imports.takeDropped(dropped('yard.tsx', 'data.xml'))).rejects.toThrow(
    'one tileset at a time',
  );
  const twin = { name: 'sheet.png', bytes: png('ab', 'cd') };
  const files = [...dropped('yard.tsx', 'sheet.png'), twin];
  await expect(imports.takeDropped(files)).rejects.toThrow('several of the dropped files');
});

it('offers levels or sheets as asked, and takes a .vox file as a scene only for a level', async () => {
  const { path } = scratch({ 'town.vox': 'VOX ' });
  const chooseFile = vi.fn(async () => path('town.vox'));
  const imports = new Imports(new Documents({ chooseFile }, new Settings(path('config'))));
  expect(await imports.choose('level')).toMatchObject({ kind: 'scene', file: { name: 'town' } });
  await expect(imports.choose('sheet')).rejects.toThrow('town.vox');
  const [level, sheet] = chooseFile.mock.calls.map(([it]) => [it.extension, ...it.alsoOpens]);
  expect(level.filter((it) => !sheet.includes(it)).sort()).toEqual(['.ldtk', '.tmj', '.tmx']);
  expect(sheet).toContain('.tsx');
});
