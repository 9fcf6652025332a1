/** A stranger's files cannot make the app read anything but images, write anywhere, or go online. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { parseXml } from '@rgrove/parse-xml';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { InputError } from '../../src/core/errors';
import { EXPORTERS, mapFormatsFor, TILESET_FORMATS } from '../../src/core/formats/exporters';
import { recognize } from '../../src/core/formats/importers';
import { readLinkedSheet } from '../../src/main/files/images';
import { readMaps } from '../../src/main/files/import';
import { DiskSources } from '../../src/main/files/source-files';
import { readTileset } from '../../src/main/files/tileset';
import { drawnSet, exportLayout, exportTileset, filled } from '../support/exporting';
import { importTileset } from '../support/importing';
import { scratch } from '../support/scratch';
import { layer, tmx, tsx } from '../support/tiled-files';
import { tile, tilesetJson } from '../support/tilesets';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, readFileSync: vi.fn(real.readFileSync) };
});
beforeEach(() => void fs.readFileSync.mockClear());

const SECRET = '<hunter2>hunter2';

/** Each way in which a file can name another: its contents, and how it is read. */
const WAYS = {
  "a tile's image": [
    (path) => JSON.stringify(tilesetJson([{ id: 'a', image: path }])),
    readTileset,
  ],
  'a link': [
    (path) =>
      JSON.stringify(tilesetJson([], { links: [{ path, tileSize: { width: 2, height: 2 } }] })),
    (file) => readLinkedSheet(readTileset(file).links[0]),
  ],
  "a Tiled tileset's image": [(path) => tsx('', '', `<image source="${path}"/>`), importTileset],
  "a Tiled map's tileset": [
    (path) => tmx(1, 1, layer([1])).replace('yard.tsx', () => path),
    (path) => {
      const file = new DiskSources().file(path);
      return readMaps(file, recognize(file));
    },
  ],
  'an mxgmn tile': [
    (path) => `<set><tiles><tile name="${path.replace(/\.png$/, '')}"/></tiles></set>`,
    importTileset,
  ],
  'an XML entity': [
    (path) => `<!DOCTYPE set [<!ENTITY e SYSTEM "${path}">]><set><tiles>&e;</tiles></set>`,
    importTileset,
  ],
};

describe.each(Object.entries(WAYS))('%s', (way, [contentsNaming, read]) => {
  async function refusal(disk, path) {
    fs.writeFileSync(disk.path('gift'), contentsNaming(path));
    const error = await (async () => read(disk.path('gift')))().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }

  it('never opens a file of another kind', async () => {
    const disk = scratch({ 'keys/secret': SECRET, 'secret.txt': SECRET });
    for (const path of ['secret.txt', 'keys/../keys/secret', disk.path('secret.txt'), 'a\0.png']) {
      await refusal(disk, path);
    }
    const opened = fs.readFileSync.mock.calls.map(([path]) => path);
    expect(new Set(opened)).toEqual(new Set([disk.path('gift')]));
  });

  it('never quotes a file that only has the right name', async () => {
    const names = ['a.png', 'a.aseprite', 'a.json', 'a.xml'];
    const disk = scratch(Object.fromEntries(names.map((name) => [name, SECRET])));
    for (const name of names) expect(await refusal(disk, name)).not.toContain('hunter2');
  });

  it.skipIf(way === 'an XML entity')('does not follow an endless path', async () => {
    const message = await refusal(scratch(), `${'a'.repeat(4096)}.png`);
    expect(message).toContain('longer than the limit of 4,096 characters');
  });

  it.skipIf(process.platform === 'win32')('does not wait on a pipe', async () => {
    const disk = scratch();
    execFileSync('mkfifo', [disk.path('pipe.png'), disk.path('pipe.tsx')]);
    fs.symlinkSync('pipe.png', disk.path('link.png'));
    for (const name of ['pipe.png', 'pipe.tsx', 'link.png']) await refusal(disk, name);
    expect(fs.readFileSync).toHaveBeenCalledTimes(3);
  });

  it('reaches no server', async () => {
    const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    const onConnection = vi.fn();
    await once(server.on('connection', onConnection), 'listening');
    const host = `127.0.0.1:${server.address().port}`;
    const disk = scratch();
    for (const start of [`http://${host}/`, `//${host}/`, `\\\\${host}\\`, `file://${host}/`]) {
      for (const name of ['a.png', 'a.tsx']) await refusal(disk, start + name);
    }
    // Any earlier connection would have been accepted before this one.
    await fetch(`http://${host}/`);
    expect(onConnection).toHaveBeenCalledTimes(1);
    expect(fs.readFileSync).toHaveBeenCalledTimes(8);
  });
});

const NAMING_FORMATS = [...TILESET_FORMATS, ...mapFormatsFor({})].filter((it) => it !== 'sample');

it.each(NAMING_FORMATS)('keeps names as text in a %s export', async (format) => {
  const disk = scratch({ 'deep/down/keep': '' });
  const ids = ['../../up', '..\\..\\up', disk.path('up'), '..', '"/><evil/><a b="', '=1+1'];
  const tiles = ids.map((id) => tile(id, 'a', { image: 'aa/aa', tags: [id] }));
  const subsets = ids.map((id) => ({ id, tiles: ids }));
  const set = drawnSet(tiles, { name: ids[0], subsets });
  const name = `out${EXPORTERS[format].extension}`;
  const path = disk.path(`deep/down/${name}`);
  const level = filled(
    set,
    [
      ids
        .map((id) => `${id}@0`)
        .slice(0, 2)
        .join(' '),
    ],
    { id: ids[0] },
  );
  if (TILESET_FORMATS.includes(format)) exportTileset(set, format, path);
  else await exportLayout(set, level, path);

  const written = fs
    .readdirSync(disk.folder, { recursive: true })
    .map((it) => it.replaceAll('\\', '/'));
  const strays = written.filter((it) => !/^deep(\/down(\/keep|\/out.*)?)?$/.test(it));
  expect(strays).toEqual([]);
  expect(written).toContain(`deep/down/${name}`);
  for (const file of written.filter((it) => /\.(xml|t[sm]x)$/.test(it))) {
    expect(JSON.stringify(parseXml(disk.text(file)))).not.toContain('"name":"evil"');
  }
});
