import { expect, it } from 'vitest';
import { recognize } from '../../src/core/formats/importers';
import { parsePalette } from '../../src/core/formats/palette/palette';
import { readText } from '../../src/main/files/disk';
import { readSheets, readTileImages } from '../../src/main/files/images';
import { readMaps } from '../../src/main/files/import';
import { DiskSources } from '../../src/main/files/source-files';
import { readTileset } from '../../src/main/files/tileset';
import { importTileset } from '../support/importing';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { layer, tmx, tsx } from '../support/tiled-files';
import { tilesetJson } from '../support/tilesets';

it.each([
  ['a.tileset.json', readTileset],
  ['a.gpl', (path) => parsePalette(readText(path))],
  ...['tsx', 'tsj', 'tmx', 'tmj', 'xml'].map((extension) => [`a.${extension}`, importTileset]),
])('refuses a blank %s as empty', (name, read) => {
  for (const text of ['', '\uFEFF', ' \r\n']) {
    expect(refusalOf(() => read(scratch({ [name]: text }).path(name)))).toMatch(/is empty$/);
  }
});

it.each(['a.png', 'a.aseprite'])('refuses an empty %s, also when a tileset names it', (name) => {
  const { path } = scratch({
    [name]: '',
    'set.json': tilesetJson([{ id: 'a', image: name }]),
    'set.tsx': tsx('', '', `<image source="${name}"/>`),
  });
  for (const read of [
    () => readSheets(path(name)),
    () => readTileImages([path(name)]),
    () => readTileset(path('set.json')),
    () => importTileset(path('set.tsx')),
  ]) {
    expect(refusalOf(read)).toContain(`${name}: is empty`);
  }
});

it.each(['a.tsx', 'a.json'])('refuses a map whose %s is empty', async (name) => {
  const disk = scratch({ level: tmx(1, 1, layer([1])).replace('yard.tsx', name), [name]: '' });
  const file = new DiskSources().file(disk.path('level'));
  await expect(readMaps(file, recognize(file))).rejects.toThrow(`${name}: is empty`);
});
