/** Models in a tileset's file, and the files that they are linked to. */
import * as fs from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { convertArt } from '../../src/core/document/images';
import { modelLinksOf } from '../../src/core/document/tiles/model-links';
import { levelHeightOf } from '../../src/core/document/tiles/module-space';
import { addModules, tilesetOfModules } from '../../src/core/formats/modules/add-modules';
import {
  modelReloadWarnings,
  reloadModels,
  relinkModels,
} from '../../src/core/formats/modules/links';
import { LIMITS } from '../../src/core/limits';
import { modelDigest } from '../../src/core/models/digest';
import { importModelsAt, readLinkedModels } from '../../src/main/files/models/import-models';
import { readTileset } from '../../src/main/files/tileset';
import { Documents } from '../../src/main/services/documents';
import { Imports } from '../../src/main/services/imports';
import { Models } from '../../src/main/services/models';
import { Settings } from '../../src/main/services/settings';
import { JournalRun, lastTilesetOf } from '../../src/protocol/journal';
import { journalEntry, tileset as sent } from '../../src/protocol/schemas';
import { pack, unpack } from '../../src/protocol/wire';
import { levelsOf, paveGlb, shape, slabVox, TEXTURE, voxFile, voxScene } from '../support/models';
import { png } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { writeTileset } from '../support/saving';
import { scratch } from '../support/scratch';

const FILE = 'a.tileset.json';
const KIT = {
  'kit/lawn.glb': paveGlb(),
  'kit/road.glb': paveGlb(undefined, {}, 0.1),
  'kit/slab.vox': slabVox(1),
  'kit/Textures/map.png': TEXTURE,
};
const modelsOf = ({ tiles }) => tiles.flatMap(({ model }) => model ?? []);
const digestsOf = (set) => modelsOf(set).map(modelDigest);
const bytesOf = (set) => modelsOf(set).map(({ file }) => Buffer.from(file.bytes));
const texturesOf = (set) =>
  new Set(modelsOf(set).flatMap((it) => it.surfaces?.[0].material.texture ?? []));
const overWire = (schema, value) => schema.parse(unpack(pack(unpack(pack(value)))));
const withSlab = (set, change) => ({
  ...set,
  tiles: set.tiles.map((it) => (it.id === 'slab' ? { ...it, model: change(it.model) } : it)),
});
const drawnOn = (set) => withSlab(set, (it) => ({ ...it, voxels: it.voxels.with(7, 9) }));
const slabOf = (set) => levelsOf(set.tiles.find(({ id }) => id === 'slab').model);

function imported(files = KIT) {
  const disk = scratch(files);
  const shell = { kind: 'browser', chooseFile: vi.fn(), warn: vi.fn(), tilesetChanged: vi.fn() };
  const documents = new Documents(shell, new Settings(disk.path('config')));
  const { name, modules } = importModelsAt([disk.path('kit')]);
  return { ...disk, shell, documents, set: tilesetOfModules(name, modules) };
}

describe('a saved tileset', () => {
  it('holds each model’s own bytes and one copy of their texture, and needs no other file', () => {
    const { set, path, json } = imported();
    writeTileset(path(FILE), overWire(sent, set));
    fs.rmSync(path('kit'), { recursive: true });
    const opened = readTileset(path(FILE));
    expect(bytesOf(opened)).toEqual(Object.values(KIT).slice(0, 3));
    expect([digestsOf(opened), texturesOf(opened).size]).toEqual([digestsOf(set), 1]);
    expect(Object.keys(json(FILE).textures)).toEqual(['Textures/map.png']);
    expect(json(FILE).tiles[0].modelLink.path).toBe('kit/lawn.glb');
  });

  it('holds what was edited, and not the bytes that the model came as', () => {
    const { set, path } = imported();
    writeTileset(path(FILE), drawnOn(set));
    expect(slabOf(readTileset(path(FILE)))).toEqual(['11/11', '../.9']);
  });

  it('tells apart two kits’ textures of one name', () => {
    const { set, path } = imported({
      ...KIT,
      'b/sand.glb': paveGlb(),
      'b/Textures/map.png': png('dd'),
    });
    const both = addModules(set, importModelsAt([path('b')]).modules);
    writeTileset(path(FILE), both);
    expect(texturesOf(both).size).toBe(2);
    expect(digestsOf(readTileset(path(FILE)))).toEqual(digestsOf(both));
  });

  it('keeps a path wherever it is saved, until that model or its texture is gone', () => {
    const tiles = ['lawn.glb', 'slab.vox'].map((it) => ({
      id: it.slice(0, 4),
      model: `kit/${it}`,
    }));
    const { path, json } = scratch({
      ...KIT,
      [FILE]: { format: 'tilewright', version: 2, grid: 'cube', tiles },
    });
    const set = readTileset(path(FILE));
    const savedAs = (tileset) => {
      writeTileset(path('kit/b.json'), tileset);
      expect(digestsOf(readTileset(path('kit/b.json')))).toEqual(digestsOf(tileset));
      return json('kit/b.json').tiles.map(({ model }) => model.split(':')[0]);
    };
    expect(savedAs(set)).toEqual(['lawn.glb', 'slab.vox']);
    expect(savedAs(drawnOn(set))).toEqual(['lawn.glb', 'data']);
    fs.rmSync(path('kit/Textures/map.png'));
    expect(savedAs(set)).toEqual(['data', 'slab.vox']);
    expect(refusalOf(() => readTileset(path(FILE)))).toContain(
      '("lawn").model: kit/lawn.glb: Textures/map.png: cannot be read',
    );
  });

  it.each(['/a.vox', 'a.txt', 'data:,AAAA'])('is refused for the model %s', (model) => {
    const { path } = scratch({
      [FILE]: { format: 'tilewright', version: 2, grid: 'cube', tiles: [{ id: 't', model }] },
    });
    expect(refusalOf(() => readTileset(path(FILE)))).toMatch(/\("t"\)\.model: .*(relative|\.vox)/);
  });

  it.each([
    ['../photo.png', undefined],
    ['map.png', { 'map.png': '../photo.png' }],
  ])('is refused if a save would copy in %s from outside its folder', (uri, textures) => {
    const tiles = [{ id: 't', model: `data:,${paveGlb({ uri }).toString('base64')}` }];
    const file = { format: 'tilewright', version: 2, grid: 'cube', tiles, textures };
    const { path } = scratch({ 'set/a.json': file, 'photo.png': TEXTURE });
    expect(refusalOf(() => readTileset(path('set/a.json')))).toContain(
      '../photo.png: lies outside the tileset’s folder',
    );
  });

  it('is refused if its tiles name one large model too often', () => {
    const tiles = Array.from({ length: 33 }, (_, at) => ({ id: `t${at}`, model: 'a.vox' }));
    const file = { format: 'tilewright', version: 2, grid: 'cube', tiles };
    const { path } = scratch({ [FILE]: file, 'a.vox': voxFile(shape([128, 128, 128])) });
    expect(refusalOf(() => readTileset(path(FILE)))).toContain(
      '("t32").model: takes the models past the limit of 67,108,864 voxels',
    );
  });

  it('may keep them as files, backs those up, and takes them back in', () => {
    const { set, path, documents, list, bytes, text } = imported();
    writeTileset(path(FILE), set);
    const first = documents.read(path(FILE));
    documents.save({ ...first.tileset, artFiles: true }, first);
    for (const [name, contents] of Object.entries(KIT))
      expect(bytes(name.replace('kit', 'a.art'))).toEqual(contents);
    expect(text(FILE)).not.toContain('data:');

    const second = documents.read(path(FILE));
    const third = documents.save(drawnOn(second.tileset), second);
    expect(documents.changeSince(third)).toBeNull();
    expect(bytes('kit/slab.vox')).toEqual(KIT['kit/slab.vox']);
    documents.save({ ...second.tileset, artFiles: undefined }, third);
    expect(list()).toEqual([FILE, 'config', 'kit']);
    expect(digestsOf(readTileset(path(FILE)))).toEqual(digestsOf(set));
    expect(digestsOf(documents.previousVersion(path(FILE)))).toEqual(digestsOf(drawnOn(set)));
  });

  it('backs up files that together are too large for one', () => {
    const long = Buffer.concat([slabVox(1), Buffer.alloc(50_000)]);
    const { set, path, documents, list } = imported({ ...KIT, 'kit/slab.vox': long });
    writeTileset(path(FILE), set);
    const first = documents.save({ ...set, artFiles: true }, documents.read(path(FILE)));
    const limit = vi.spyOn(LIMITS, 'fileBytes', 'get').mockReturnValue(60_000);
    onTestFinished(() => limit.mockRestore());
    documents.save(drawnOn(set), first);
    expect(list()).not.toContain('a.art');
    expect(bytesOf(documents.previousVersion(path(FILE)))).toEqual(bytesOf(set));
  });

  it('writes no texture outside its folder of art', () => {
    const { set, path, documents, list } = imported({
      'kit/lawn.glb': paveGlb({ uri: '../art/map.png' }),
      'art/map.png': TEXTURE,
    });
    fs.rmSync(path('art'), { recursive: true });
    writeTileset(path(FILE), set);
    documents.save({ ...set, artFiles: true }, documents.read(path(FILE)));
    expect(list()).toEqual(['a.art', FILE, 'config', 'kit']);
    expect(digestsOf(readTileset(path(FILE)))).toEqual(digestsOf(set));
  });
});

it('sends a shared texture once, and it arrives as one', () => {
  const { set } = imported();
  const message = Buffer.from(pack(set)).toString('latin1');
  expect(message.split(TEXTURE.toString('latin1'))).toHaveLength(2);
  expect(texturesOf(overWire(sent, set)).size).toBe(1);
});

it('journals each model once, and recovers them with their bytes and links', () => {
  const [{ set }, run] = [imported(), new JournalRun()];
  const entries = [set, drawnOn(set)].map((it) => overWire(journalEntry, run.next(it)));
  const recovered = lastTilesetOf(entries);
  expect(entries.map(({ art }) => art.length)).toEqual([3, 1]);
  expect([digestsOf(recovered), bytesOf(recovered)]).toEqual([
    digestsOf(drawnOn(set)),
    bytesOf(set),
  ]);
  expect(modelLinksOf(recovered)).toEqual(modelLinksOf(set));
});

it('keeps models when only images are converted', () => {
  const { set } = imported();
  expect(modelsOf(convertArt(set, (image) => image))).toEqual(modelsOf(set));
});

describe('an import', () => {
  const apart = (offset) =>
    voxFile(
      shape([2, 2, 2], [0, 0, 0, 1]),
      shape([2, 2, 2], [0, 0, 0, 2]),
      voxScene([0, {}, { _name: 'wall' }], [1, { _t: offset }]),
    );
  const namesOf = ({ modules }) => modules.map(({ name }) => name);

  it('makes a module of each object that lies apart, and one of objects that are stacked', () => {
    const nodes = [
      { mesh: 0, name: 'lawn' },
      { mesh: 0, name: 'road', translation: [3, 0, 0] },
    ];
    const { path } = scratch({
      ...KIT,
      'set.vox': apart('2 0 0'),
      'tower.vox': apart('0 0 2'),
      'kit/all.glb': paveGlb(undefined, { scenes: [], nodes }),
    });
    expect(namesOf(importModelsAt([path('set.vox')]))).toEqual(['wall', 'set 2']);
    expect(namesOf(importModelsAt([path('set.vox')], false))).toEqual(['set']);
    expect(namesOf(importModelsAt([path('tower.vox')]))).toEqual(['tower']);
    const [lawn, road] = importModelsAt([path('kit/all.glb')]).modules;
    expect([road.source.object, modelDigest(road.model)]).toEqual([
      'road',
      modelDigest(lawn.model),
    ]);
  });

  it('keeps a level’s height whichever modules are deleted', () => {
    const step = voxFile(shape([2, 2, 1], [0, 0, 0, 1]));
    const { set } = imported({
      'kit/a.vox': slabVox(1),
      'kit/b.vox': slabVox(2),
      'kit/c.vox': step,
    });
    expect(levelHeightOf({ ...set, tiles: set.tiles.slice(2) })).toBe(1);
  });

  it.each([
    [{ scale: [1e9, 1e9, 1e9] }, 'Scale them'],
    [{ translation: [0, 5e6, 0] }, 'Move them'],
  ])('refuses meshes whose cell no file could hold: %j', (pose, remedy) => {
    const lawn = paveGlb(undefined, { nodes: [{ mesh: 0, ...pose }] });
    const files = { 'kit/lawn.glb': lawn, 'kit/Textures/map.png': TEXTURE };
    expect(refusalOf(() => imported(files))).toContain(remedy);
  });

  it('says what it leaves out of a folder, and what it takes from outside', () => {
    const { path } = scratch({
      'kit/a.vox': 'VOX ',
      'kit/b.glb': paveGlb({ uri: '../map.png' }),
      'kit/c.fbx': '',
      'map.png': TEXTURE,
    });
    expect(importModelsAt([path('kit')]).warnings).toEqual([
      'Left out what is neither .vox nor .glb: c.fbx.',
      `Took 1 image from outside its folder: ${path('map.png')}.`,
      'Left out a.vox: is a damaged MagicaVoxel file (it ends too soon).',
    ]);
    expect(refusalOf(() => importModelsAt([path('kit/a.vox'), path('kit/b.glb')]))).toContain(
      'damaged',
    );
    expect(refusalOf(() => importModelsAt([path('kit/c.fbx')]))).toContain('export it as .glb');
  });

  it('asks for a texture that was not dropped', async () => {
    const imports = new Imports(imported().documents);
    const first = await imports.takeDroppedModels(['a.glb'], [{ name: 'a.glb', bytes: paveGlb() }]);
    expect(first).toMatchObject({ kind: 'missing', missing: 'map.png' });
    const { read } = await imports.takeMissing([{ name: 'map.png', bytes: TEXTURE }]);
    expect(read.modules).toEqual([{ name: 'a', model: expect.anything() }]);
  });
});

describe('a link', () => {
  const reload = (set, overwrites?) =>
    reloadModels(set, readLinkedModels(modelLinksOf(set)), overwrites);

  it('brings in a changed model or texture, and nothing else', () => {
    const { set, path } = imported();
    expect(reload(set).tileset).toBe(set);
    fs.writeFileSync(path('kit/slab.vox'), slabVox(2));
    const { tileset, reloaded } = reload(set);
    expect([reloaded, slabOf(tileset)]).toEqual([['slab'], ['22/22', '../..']]);
    fs.writeFileSync(path('kit/Textures/map.png'), png('dd'));
    expect(reload(tileset).reloaded).toEqual(['lawn', 'road']);
  });

  it('replaces what was edited here only when told to', () => {
    const { set, path } = imported();
    const edited = drawnOn(set);
    expect(reload(edited)).toEqual({ tileset: edited, reloaded: [], kept: [], warnings: [] });
    fs.writeFileSync(path('kit/slab.vox'), slabVox(2));
    expect(reload(edited)).toEqual({ tileset: edited, reloaded: [], kept: ['slab'], warnings: [] });
    expect(slabOf(reload(edited, true).tileset)).toEqual(['22/22', '../..']);
  });

  it('gives a trimmed model its air back, as the import did', () => {
    const post = (color) => voxFile(shape([1, 2, 2], [0, 0, 0, color]));
    const { set, path } = imported({
      'kit/a.vox': slabVox(1),
      'kit/b.vox': slabVox(2),
      'kit/slab.vox': post(1),
    });
    expect(reload(set).tileset).toBe(set);
    fs.writeFileSync(path('kit/slab.vox'), post(2));
    expect(slabOf(reload(set).tileset)).toEqual(['../2.', '../..']);
  });

  it('names an image that it takes from outside the model’s folder', () => {
    const { set, path } = imported({ ...KIT, 'photo.png': png('dd') });
    fs.writeFileSync(path('kit/lawn.glb'), paveGlb({ uri: '../photo.png' }));
    expect(modelReloadWarnings(reload(set), '')).toEqual([
      `Took 1 image from outside its folder: ${path('photo.png')}.`,
    ]);
  });

  it('can be ended', () => {
    const { set } = imported();
    const unlinked = relinkModels(set, () => undefined);
    expect([modelLinksOf(unlinked), digestsOf(unlinked)]).toEqual([[], digestsOf(set)]);
  });

  it('is watched with its textures, if the window may read it', async () => {
    const { set, path, documents } = imported();
    const onChange = vi.fn();
    const [models, links] = [new Models(documents, onChange), modelLinksOf(set)];
    const paths = links.map((it) => it.path);
    onTestFinished(() => models.watch([]));
    expect(refusalOf(() => models.read(links))).toContain('was not chosen');
    documents.grantAccess({ tileset: set });
    models.watch(paths);
    await vi.waitFor(() => expect(onChange).toHaveBeenLastCalledWith(paths), 30_000);
    expect(models.read(links)).toEqual([]);
    fs.writeFileSync(path('kit/Textures/map.png'), png('dd'));
    await vi.waitFor(() => expect(onChange).toHaveBeenLastCalledWith(paths.slice(0, 2)), 30_000);
  });
});
