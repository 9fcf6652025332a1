import * as fs from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { TILE_DEFAULTS as DEFAULTS } from '../../src/core/document/defaults';
import { convertArt } from '../../src/core/document/images';
import { rasterFrom } from '../../src/core/pixels/raster';
import { decodeTileImage, encodePng } from '../../src/main/files/png';
import { readTileset } from '../../src/main/files/tileset';
import { Documents } from '../../src/main/services/documents';
import { Settings } from '../../src/main/services/settings';
import { refusalOf } from '../support/refusal';
import { writeTileset } from '../support/saving';
import { scratch } from '../support/scratch';
import { tile, tileset } from '../support/tilesets';

const FILE = 'a.tileset.json';
const SIZE = { width: 2, height: 2 };
const art = (shade) => rasterFrom(SIZE, (x) => (0xff000000 + shade + x) >>> 0);
const shadeIn = (png) => decodeTileImage(png).pixels[0] & 0xff;
const shadesOf = (set) => convertArt(set, ({ pixels }) => pixels[0] & 0xff).tiles;
const frames = (...shades) => shades.map((shade) => ({ image: art(shade), duration: 100 }));
const withTile = (set, at, fields) => ({
  ...set,
  tiles: set.tiles.with(at, { ...set.tiles[at], ...fields }),
});

const TILES = [
  tile('grass', 's', {
    ...DEFAULTS,
    image: art(10),
    orientations: 'rotate',
    images: { 1: art(20) },
  }),
  tile('water', 's', { ...DEFAULTS, image: art(30), frames: frames(30, 40) }),
];
const { sockets: SOCKETS } = tileset([tile('t', 's')]);
const NAMES = ['grass.png', 'grass@1.png', 'water.png', 'water@frame-1.png', 'water@frame-2.png'];

/** A tileset that was saved with its art as files, and opened again. */
function opened(tiles = TILES, files = {}) {
  const disk = scratch(files);
  const shell = { kind: 'browser', chooseFile: vi.fn(), warn: vi.fn(), tilesetChanged: vi.fn() };
  const documents = new Documents(shell, new Settings(disk.path('config')));
  writeTileset(disk.path(FILE), { ...tileset([], { tileSize: SIZE }), sockets: SOCKETS, tiles });
  const first = documents.read(disk.path(FILE));
  documents.save({ ...first.tileset, artFiles: true }, first);
  const file = documents.read(disk.path(FILE));
  return { ...disk, shell, documents, file, set: file.tileset };
}

it('writes a PNG for each image, and takes them all back in', () => {
  const { documents, file, set, list, text, path } = opened();
  expect([list('a.art'), shadesOf(set)]).toEqual([
    NAMES,
    shadesOf({ tiles: TILES, tileSize: SIZE }),
  ]);
  expect(text(FILE)).not.toContain('data:');
  documents.save({ ...set, artFiles: undefined }, file);
  expect(list()).toEqual([FILE, 'config']);
  expect(shadesOf(readTileset(path(FILE)))).toEqual(shadesOf(set));
});

it('rewrites only what was drawn on, also after an undo, and keeps the previous art', () => {
  const { documents, file, set, bytes, path, text } = opened();
  const [json, inode] = [text(FILE), fs.statSync(path('a.art/grass.png')).ino];
  const saved = documents.save(withTile(set, 1, { frames: frames(30, 50) }), file);
  expect([shadeIn(bytes('a.art/water@frame-2.png')), text(FILE)]).toEqual([50, json]);
  expect(fs.statSync(path('a.art/grass.png')).ino).toBe(inode);
  expect(shadesOf(documents.previousVersion(file.path))).toEqual(shadesOf(set));
  documents.save(set, saved);
  expect(shadeIn(bytes('a.art/water@frame-2.png'))).toBe(40);
});

it('follows a renamed or deleted tile, and leaves other files in the folder', () => {
  const { documents, file, set, list } = opened(TILES, { 'a.art/notes.png': 'mine' });
  documents.save({ ...set, tiles: [{ ...set.tiles[0], id: 'Lawn' }] }, file);
  expect(list('a.art')).toEqual(['lawn.png', 'lawn@1.png', 'notes.png']);
});

it('gives any id a safe name that does not depend on the order of the tiles', () => {
  const ids = [
    '../up',
    'CON',
    'a',
    'A',
    'a b',
    'a_b',
    'é',
    'e\u0301',
    'x'.repeat(300),
    'x'.repeat(301),
  ];
  const tiles = ids.map((id, at) => tile(id, 's', { ...DEFAULTS, image: art(at) }));
  const [one, other] = [opened(tiles), opened(tiles.toReversed())];
  expect(one.json(FILE).tiles).toEqual(other.json(FILE).tiles.toReversed());
  expect(shadesOf(one.set).map(({ image }) => image)).toEqual([...ids.keys()]);
  expect(one.list('a.art')).toEqual(
    expect.arrayContaining(['_up.png', 'con_.png', 'a.png', 'a_b.png']),
  );
});

describe('a file that is not its own', () => {
  it('is spared, though it has the name that a tile wants', () => {
    const { documents, file, set, text, bytes } = opened(TILES, { 'a.art/grass.png': 'mine' });
    documents.save(withTile(set, 0, { image: art(60) }), file);
    expect([text('a.art/grass.png'), shadeIn(bytes('a.art/grass@copy-2.png'))]).toEqual([
      'mine',
      60,
    ]);
  });

  it('stays a path until it is drawn on, and is never written', () => {
    const json = { format: 'tilewright', version: 2, artFiles: true, tileSize: SIZE };
    const { documents, path, ...disk } = opened(TILES, {
      'b.json': { ...json, tiles: [{ id: 't', image: 'a.art/grass.png' }] },
    });
    const file = documents.read(path('b.json'));
    const saved = documents.save(file.tileset, file);
    expect(disk.json('b.json').tiles[0].image).toBe('a.art/grass.png');
    documents.save(withTile(file.tileset, 0, { image: art(60) }), saved);
    expect(['a.art/grass.png', 'b.json.art/t.png'].map(disk.bytes).map(shadeIn)).toEqual([10, 60]);
  });
});

it('saves as a copy with its own art, and goes on with that', async () => {
  const { documents, shell, set, path, list, bytes } = opened();
  shell.chooseFile.mockResolvedValue(path('b.tileset.json'));
  const copy = await documents.saveAs(set, path(FILE));
  documents.save(withTile(set, 0, { image: art(60) }), copy);
  expect(['a.art/grass.png', 'b.art/grass.png'].map(bytes).map(shadeIn)).toEqual([10, 60]);
  expect(list('a.art')).toEqual(NAMES);
  fs.rmSync(path('a.art'), { recursive: true });
  expect(shadesOf(readTileset(copy.path))[1]).toEqual(shadesOf(set)[1]);
});

it('notices a PNG that another program has changed, and overwrites it only with a copy kept', async () => {
  const { documents, shell, file, set, path, bytes } = opened();
  documents.watch(file.path);
  onTestFinished(() => documents.watch(null));
  await vi.waitFor(() => expect(shell.tilesetChanged).toHaveBeenCalledTimes(1));
  fs.writeFileSync(path('a.art/grass.png'), encodePng(art(70)));
  await vi.waitFor(() => expect(shell.tilesetChanged).toHaveBeenCalledTimes(2), 5000);
  const change = documents.changeSince(file);
  expect(shadesOf(change.tileset)[0].image).toBe(70);
  expect([documents.save(set, file), shadeIn(bytes('a.art/grass.png'))]).toEqual([null, 70]);

  documents.overwrite(set, { ...file, digest: change.digest });
  expect(shadeIn(bytes('a.art/grass.png'))).toBe(10);
  shell.askToReplace = async () => 'replace';
  await documents.restoreReplaced(documents.replaced.list()[0].id);
  expect(shadeIn(bytes('a.art/grass.png'))).toBe(70);
});

it('writes nothing if one PNG cannot be written', () => {
  const { documents, file, set, path, list } = opened();
  fs.chmodSync(path('a.art/water.png'), 0o444);
  const drawn = withTile(withTile(set, 0, { image: art(60) }), 1, { image: art(60) });
  expect(refusalOf(() => documents.save({ ...drawn, name: 'B' }, file))).toContain(
    'water.png: is read-only',
  );
  expect([list('a.art'), documents.changeSince(file)]).toEqual([NAMES, null]);
});
