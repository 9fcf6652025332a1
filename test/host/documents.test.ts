import fs from 'node:fs';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { newMap } from '../../src/core/document/defaults';
import { DEFAULT_OPTIONS } from '../../src/core/formats/export/exporter';
import { Documents } from '../../src/main/services/documents';
import { Exports } from '../../src/main/services/exports';
import { Imports } from '../../src/main/services/imports';
import { Settings } from '../../src/main/services/settings';
import { png } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { tile, tileset, tilesetJson } from '../support/tilesets';

const named = (name) => tilesetJson([tile('t', 'a')], { name });
const SET = tileset([tile('t', 'a')], { name: 'New' });
const LAYOUT = { width: 1, height: 1, variants: ['t@0'], cells: Int32Array.of(0) };
const RUNTIME = { tileset: SET, format: 'runtime', options: DEFAULT_OPTIONS };
const MAP = { ...RUNTIME, format: 'json', map: newMap(), layouts: [LAYOUT] };

afterEach(() => vi.restoreAllMocks());

/** `choose` answers the next dialog. Any other dialog is cancelled, and nothing may be replaced. */
function host(files = {}, kind = 'browser') {
  const disk = scratch({ 'a.json': named('A'), 'b.json': named('B'), ...files });
  const chooseFile = vi.fn(async () => null);
  const askToReplace = vi.fn(async () => 'cancel');
  const shell = { kind, chooseFile, askToReplace, warn: vi.fn(), tilesetChanged: vi.fn() };
  const launch = () => {
    const documents = new Documents(shell, new Settings(disk.path('config')));
    onTestFinished(() => documents.watch(null));
    return documents;
  };
  const choose = (name) => chooseFile.mockResolvedValueOnce(disk.path(name));
  return { ...disk, documents: launch(), launch, choose, chooseFile, askToReplace };
}

describe('paths that were not chosen', () => {
  it('are not saved to or opened', () => {
    const { documents, path, json } = host();
    documents.first(path('a.json'));
    const other = path('b.json');
    const message = `${other} was not chosen in a dialog.`;
    expect(refusalOf(() => documents.save(SET, { path: other, digest: '' }))).toBe(message);
    expect(refusalOf(() => documents.openRecent(other))).toBe(message);
    expect(json('b.json').name).toBe('B');
  });

  it('include, for saving, an import’s source, an export and a file that failed to open', async () => {
    const xml = '<set><tiles><tile name="t"/></tiles></set>';
    const { documents, choose, path } = host({ 's.xml': xml, 't.png': png('a'), 'bad.json': '{' });
    choose('s.xml');
    await new Imports(documents).choose('any');
    choose('game.json');
    await new Exports(documents).choose(RUNTIME);
    choose('bad.json');
    await expect(new Imports(documents).open()).rejects.toThrow('not valid JSON');
    for (const name of ['s.xml', 'game.json', 'bad.json']) {
      expect(refusalOf(() => documents.save(SET, { path: path(name), digest: '' }))).toContain(
        'was not chosen',
      );
    }
  });
});

describe('Open', () => {
  const map = { type: 'map', orientation: 'orthogonal', width: 1, height: 1, tilewidth: 1 };
  const tiles = { firstgid: 1, name: 't', image: 't.png', tilewidth: 1, tileheight: 1 };
  const layers = [{ type: 'tilelayer', name: 'ground', width: 1, height: 1, data: [1] }];
  const files = {
    't.png': png('a'),
    's.xml': '<set><tiles><tile name="t"/></tiles></set>',
    'level.json': JSON.stringify({ ...map, tileheight: 1, tilesets: [tiles], layers }),
  };

  it.each([
    ['t.png', { kind: 'sheet' }],
    ['s.xml', { kind: 'opened', isImported: true }],
    ['level.json', { kind: 'map' }],
  ])('imports %s', async (name, expected) => {
    const { documents, choose } = host(files);
    choose(name);
    expect(await new Imports(documents).open()).toMatchObject(expected);
  });
});

describe('saving', () => {
  it('writes to the file that was opened', async () => {
    const { documents, choose, path, json } = host();
    choose('a.json');
    const { opened } = await new Imports(documents).open();
    expect(opened).toMatchObject({ path: path('a.json'), tileset: { name: 'A' } });
    documents.save(SET, opened);
    expect(json('a.json').name).toBe('New');
  });

  it.each([
    ['new', 'new.tileset.json'],
    ['new.JSON', 'new.JSON'],
    ['new.tileset', 'new.tileset.json'],
    ['new.json.tileset.json', 'new.json'],
    ['new.tileset.json.tileset.json', 'new.tileset.json'],
  ])('takes the name "%s" as %s', async (typed, expected) => {
    const { documents, choose, path, json } = host();
    choose(typed);
    expect((await documents.saveAs(SET)).path).toBe(path(expected));
    expect(json(expected).name).toBe('New');
  });

  it('does not replace a file that the dialog never asked about', async () => {
    const { documents, choose, text, askToReplace } = host({ 'x.tileset.json': 'old' }, 'desktop');
    choose('x');
    expect(await documents.saveAs(SET)).toBeNull();
    expect(askToReplace).toHaveBeenCalledWith({
      title: 'Replace “x.tileset.json”?',
      reasons: ['“x.tileset.json” already exists.'],
      canRename: true,
    });
    expect(text('x.tileset.json')).toBe('old');
  });

  it('suggests a plain name in the folder last used, and does nothing when cancelled', async () => {
    const { documents, chooseFile, folder, path, list } = host();
    documents.first(path('a.json'));
    expect(await documents.saveAs({ ...SET, name: '../up: "x"' })).toBeNull();
    expect(chooseFile.mock.lastCall[0]).toMatchObject({
      folder,
      suggestedName: '_up_ _x_.tileset.json',
    });
    expect(list()).toEqual(['a.json', 'b.json', 'config']);
  });
});

describe('the dialog of Save as', () => {
  it('starts on the current file, wherever the last export went', async () => {
    const { documents, choose, chooseFile, folder, path } = host({ 'out/old.txt': '' });
    documents.first(path('a.json'));
    choose('out/game.json');
    await new Exports(documents).choose(RUNTIME);
    await documents.saveAs(SET, path('a.json'));
    expect(chooseFile.mock.lastCall[0]).toMatchObject({ folder, suggestedName: 'a.json' });
  });

  it('starts in the nearest folder that is left', async () => {
    const { documents, chooseFile, folder, path } = host({ 'x/y/c.json': named('C') });
    documents.first(path('x/y/c.json'));
    fs.rmSync(path('x'), { recursive: true });
    await documents.saveAs(SET, path('x/y/c.json'));
    expect(chooseFile.mock.lastCall[0]).toMatchObject({ folder, suggestedName: 'c.json' });
  });
});

describe('an export', () => {
  it('never replaces the open tileset, whatever the answer', async () => {
    const { documents, choose, path, json, askToReplace } = host();
    documents.first(path('a.json'));
    documents.watch(path('a.json'));
    askToReplace.mockResolvedValue('replace');
    choose('a.json');
    await expect(new Exports(documents).choose(MAP)).rejects.toThrow('is being read');
    expect(json('a.json').name).toBe('A');
  });

  it.each(['b.json', 'damaged.json'])('asks before it replaces %s, and keeps it', async (name) => {
    const disk = host({ 'damaged.json': '{"format": "tilewright",' });
    const { documents, choose, text, askToReplace } = disk;
    const before = text(name);
    for (const job of [RUNTIME, MAP]) {
      choose(name);
      expect(await new Exports(documents).choose(job)).toBeNull();
      expect(askToReplace.mock.lastCall[0].reasons).toEqual([`“${name}” is a tileset.`]);
      expect(text(name)).toBe(before);
    }
    askToReplace.mockResolvedValue('replace');
    choose(name);
    await new Exports(documents).choose(MAP);
    expect(disk.json(name).cells).toEqual([0]);
    choose('back.json');
    await documents.restoreReplaced(documents.replaced.list()[0].id);
    expect(text('back.json')).toBe(before);
  });

  it.each([
    ['names', 'sheet', 's.png', 's.png'],
    ['once wrote beside its file', 'tsx', 's.tsx', 's.tsx.png'],
  ])('spares a linked sheet that it %s', async (_, format, name, sheet) => {
    const { documents, choose, path, bytes } = host();
    const write = (tileset) => {
      choose(name);
      return new Exports(documents).choose({ ...RUNTIME, format, tileset });
    };
    await write(SET);
    const before = bytes(sheet);
    const grown = tileset([tile('first', 'b'), tile('t', 'a')]);
    await expect(write({ ...grown, links: [{ path: path(sheet) }] })).rejects.toThrow(
      `${path(sheet)}: is being read`,
    );
    expect(bytes(sheet)).toEqual(before);
  });

  it.each([
    ['browser', 'tsx', 'desert.tsx', 1],
    ['desktop', 'tsx', 'desert.tsx', 0],
    ['browser', 'sheet', 'desert.png', 1],
    ['desktop', 'sheet', 'desert.png', 0],
  ])('in a %s asks once about a chosen %s, and keeps it', async (kind, format, name, questions) => {
    const { documents, choose, text, askToReplace } = host({ [name]: 'mine' }, kind);
    askToReplace.mockResolvedValue('replace');
    choose(name);
    await new Exports(documents).choose({ ...RUNTIME, format });
    expect(askToReplace).toHaveBeenCalledTimes(questions);
    expect(text(name)).not.toBe('mine');
    const [{ id }] = documents.replaced.list();
    expect(documents.replaced.read(id).map(({ bytes }) => String(bytes))).toEqual(['mine']);
    documents.replaced.delete(id);
    expect(documents.replaced.list()).toEqual([]);
  });

  it('offers another name', async () => {
    const { documents, choose, chooseFile, text, askToReplace } = host({ 'm.json': 'mine' });
    askToReplace.mockResolvedValue('rename');
    choose('m.json');
    choose('n.json');
    await new Exports(documents).choose(MAP);
    expect(chooseFile.mock.lastCall[0].suggestedName).toBe('m 2.json');
    expect([text('m.json'), text('n.json')]).toEqual(['mine', expect.stringContaining('cells')]);
  });

  it.each([
    ['renumbered', tileset([tile('first', 'b'), tile('t', 'a')], { name: 'New' })],
    ['unchanged', SET],
  ])('is restored with its side files, which were %s', async (_, next) => {
    const { documents, choose, path, text, askToReplace } = host();
    const exports = new Exports(documents);
    const job = { ...MAP, format: 'tmx' };
    const files = () => ['m.tmx', 'm.tmx.png', 'm.tmx.tsx'].map(text);
    choose('m.tmx');
    await exports.choose(job);
    fs.appendFileSync(path('m.tmx'), '<!-- objects -->');
    const before = files();
    askToReplace.mockResolvedValue('replace');
    await exports.again({ ...job, tileset: next, map: { ...newMap(), seed: 9 } }, path('m.tmx'));
    await exports.again(
      { ...job, tileset: tileset([tile('t', 'a'), tile('z', 'b')]) },
      path('m.tmx'),
    );
    const after = files();

    await documents.restoreReplaced(documents.replaced.list()[0].id);
    expect(files()).toEqual(before);
    const kept = documents.replaced
      .list()
      .map(({ id }) => documents.replaced.read(id).map(({ bytes }) => String(bytes)));
    expect(kept).toContainEqual(after);
  });
});

describe('exporting again', () => {
  it('writes only where an export went, and not over what another program has saved since', async () => {
    const { documents, choose, path, json, text, askToReplace } = host();
    const exports = new Exports(documents);
    await expect(exports.again(MAP, path('level.json'))).rejects.toThrow('was not chosen');
    choose('level.json');
    await exports.choose(MAP);
    await exports.again({ ...MAP, map: { ...newMap(), seed: 9 } }, path('level.json'));
    expect(json('level.json').seed).toBe(9);

    fs.writeFileSync(path('level.json'), 'edited');
    expect(await exports.again(MAP, path('level.json'))).toBeNull();
    expect(askToReplace.mock.lastCall[0].reasons).toEqual([
      '“level.json” has been edited since it was written.',
    ]);
    expect(text('level.json')).toBe('edited');
  });
});

describe('exporting a map', () => {
  it('writes the cells that it is given', async () => {
    const { documents, choose, json } = host();
    choose('level');
    await new Exports(documents).choose(MAP);
    expect(json('level.json')).toMatchObject({ width: 1, variants: ['t@0'], cells: [0] });
  });

  it('never takes the place of a tileset', async () => {
    const { documents, choose, text } = host({ 'x.tileset.json': 'old' });
    choose('x.tileset.json');
    await expect(new Exports(documents).choose(MAP)).rejects.toThrow(
      'an export cannot be named *.tileset.json',
    );
    expect(text('x.tileset.json')).toBe('old');
  });
});

describe('recent files', () => {
  it('come newest first, once each, and last between launches', () => {
    const { documents, launch, path } = host();
    for (const name of ['a.json', 'b.json', 'a.json']) documents.first(path(name));
    expect(launch().recent()).toEqual([path('a.json'), path('b.json')]);
    expect(launch().openRecent(path('b.json')).tileset.name).toBe('B');
  });

  it('are ten at most, and skip those that are gone', () => {
    const names = [...'cdefghijklm'].map((letter) => `${letter}.json`);
    const { documents, path } = host(Object.fromEntries(names.map((name) => [name, named(name)])));
    for (const name of names) documents.first(path(name));
    fs.rmSync(path('m.json'));
    expect(documents.recent()).toEqual(names.slice(1, -1).reverse().map(path));
  });
});

describe('the first document', () => {
  it('opens when the settings are damaged', () => {
    const { documents, path } = host({ 'config/settings.json': '{ "recent": [' });
    expect(documents.first(path('a.json')).opened.tileset.name).toBe('A');
  });

  it('is none, with the reason, when the file does not open', () => {
    const { documents, path } = host();
    fs.writeFileSync(path('a.json'), '{');
    expect(documents.first(path('a.json'))).toEqual({
      fault: expect.stringContaining(`${path('a.json')}: not valid JSON`),
    });
  });

  it('opens even when the settings cannot be written', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { documents, path } = host({ config: 'a file, not a folder' });
    expect(documents.first(path('a.json')).opened.tileset.name).toBe('A');
    expect(logged).toHaveBeenCalledOnce();
  });
});

it('keeps the other settings when one changes or is bad', () => {
  const { folder, json } = scratch({ 'settings.json': { theme: 'light', recent: 3, later: 1 } });
  new Settings(folder).noteRecent('a');
  expect(json('settings.json')).toEqual({ theme: 'light', recent: ['a'], later: 1 });
});
