import * as fs from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Writer } from '../../src/main/files/writer';
import { Documents } from '../../src/main/services/documents';
import { Settings } from '../../src/main/services/settings';
import { picture, png } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { tile, tileset, tilesetJson } from '../support/tilesets';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, fsyncSync: vi.fn(real.fsyncSync), renameSync: vi.fn(real.renameSync) };
});

const FILE = 'work/a.json';
const json = (name) => JSON.stringify(tilesetJson([tile('t', 'a')], { name }));
const named = (name) => tileset([tile('t', 'a')], { name });

function host(files = {}) {
  const disk = scratch({ [FILE]: json('A'), ...files });
  const shell = { kind: 'desktop', warn: vi.fn(), tilesetChanged: vi.fn(), chooseFile: vi.fn() };
  const launch = () => new Documents(shell, new Settings(disk.path('config')));
  const documents = launch();
  return { ...disk, shell, launch, documents, opened: documents.read(disk.path(FILE)) };
}

function failWith(code) {
  const [errno] = [...getSystemErrorMap()].find(([, [other]]) => other === code);
  throw Object.assign(new Error(code), { errno, code });
}

describe('a save that fails', () => {
  it('on a full disk leaves the file, its backup and the chance to try again', () => {
    const { documents, opened, json, list } = host();
    const saved = documents.save(named('B'), opened);
    vi.mocked(fs.fsyncSync).mockImplementationOnce(() => failWith('ENOSPC'));
    expect(refusalOf(() => documents.save(named('C'), saved))).toBe(
      `${saved.path}: cannot be written: no space left on device`,
    );
    expect([json(FILE).name, list('work')]).toEqual(['B', ['a.json']]);
    expect(documents.previousVersion(saved.path).name).toBe('A');
    documents.save(named('C'), saved);
    expect(json(FILE).name).toBe('C');
  });

  it('at its last step, as when Windows holds the file, leaves the backup too', async () => {
    const { documents, opened, json, list } = host();
    const saved = documents.save(named('B'), opened);
    const { renameSync } = await vi.importActual('node:fs');
    onTestFinished(() => vi.mocked(fs.renameSync).mockReset());
    vi.mocked(fs.renameSync).mockImplementation((from, to) =>
      to === saved.path ? failWith('EBUSY') : renameSync(from, to),
    );
    expect(refusalOf(() => documents.save(named('C'), saved))).toContain('busy or locked');
    expect([json(FILE).name, list('work')]).toEqual(['B', ['a.json']]);
    expect(documents.previousVersion(saved.path).name).toBe('A');
  });

  it('says that the file is read-only, even to a user who could replace it', () => {
    const { documents, opened, json } = host();
    fs.chmodSync(opened.path, 0o444);
    expect(refusalOf(() => documents.save(named('B'), opened))).toBe(
      `${opened.path}: is read-only`,
    );
    expect(json(FILE).name).toBe('A');
  });

  it('says that the folder is gone', () => {
    const { documents, opened, path } = host();
    fs.rmSync(path('work'), { recursive: true });
    expect(refusalOf(() => documents.save(named('B'), opened))).toContain('its folder is gone');
  });
});

describe('files that are written together', () => {
  const NAMES = ['a.txt', 'new/b.txt', 'c.txt'];
  const writeAll = ({ path }) =>
    new Writer().write((add) => NAMES.forEach((name) => add({ path: path(name) }, 'new')));

  async function failRenames(target, times) {
    const { renameSync } = await vi.importActual('node:fs');
    onTestFinished(() => vi.mocked(fs.renameSync).mockReset());
    vi.mocked(fs.renameSync).mockImplementation((from, to) =>
      to === target && times-- > 0 ? failWith('EBUSY') : renameSync(from, to),
    );
  }

  it.each(NAMES)('are all as they were if the rename of %s fails', async (name) => {
    const disk = scratch({ 'a.txt': 'old', 'c.txt': 'old' });
    await failRenames(disk.path(name), Infinity);
    expect(refusalOf(() => writeAll(disk))).toContain(`${disk.path(name)}: cannot be written`);
    expect(disk.list().map((it) => [it, disk.text(it)])).toEqual([
      ['a.txt', 'old'],
      ['c.txt', 'old'],
    ]);
  });

  it('wait on Windows for a file that is held for a moment', async () => {
    const disk = scratch({ 'c.txt': 'old' });
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    onTestFinished(() => platform.mockRestore());
    await failRenames(disk.path('c.txt'), 2);
    writeAll(disk);
    expect(NAMES.map(disk.text)).toEqual(['new', 'new', 'new']);
  });
});

it('keeps an image that is named by a path as that path, until it is drawn on', async () => {
  const drawn = tilesetJson([tile('t', 'a', { image: '../private/t.png' })], {
    tileSize: { width: 1, height: 1 },
  });
  const disk = host({ [FILE]: drawn, 'private/t.png': png('a') });
  const { documents, opened, shell, path, json } = disk;
  const saved = documents.save({ ...opened.tileset, name: 'B' }, opened);
  expect(json(FILE).tiles[0].image).toBe('../private/t.png');
  shell.chooseFile.mockResolvedValue(path('b.json'));
  await documents.saveAs(opened.tileset);
  expect(json('b.json').tiles[0].image).toBe('private/t.png');

  const [first] = opened.tileset.tiles;
  const image = { ...first.image, ...picture('b') };
  documents.save({ ...opened.tileset, tiles: [{ ...first, image }] }, saved);
  expect(json(FILE).tiles[0].image).toMatch(/^data:/);
  expect(disk.bytes('private/t.png')).toEqual(png('a'));
});

it.skipIf(process.platform === 'win32')('saves through links, and keeps the file’s mode', () => {
  const { documents, path, json } = host();
  fs.chmodSync(path(FILE), 0o662);
  fs.symlinkSync(FILE, path('near.json'));
  fs.symlinkSync('near.json', path('far.json'));
  const saved = documents.save(named('B'), documents.read(path('far.json')));
  expect([json(FILE).name, fs.statSync(path(FILE)).mode & 0o777]).toEqual(['B', 0o662]);
  fs.rmSync(path(FILE));
  documents.save(named('C'), saved);
  expect([json(FILE).name, fs.readlinkSync(path('far.json'))]).toEqual(['C', 'near.json']);
});

describe('the previous version', () => {
  it('is what the last save replaced, unless that changed nothing, and outlasts the launch', () => {
    const { documents, opened, launch } = host();
    expect(refusalOf(() => documents.previousVersion(opened.path))).toContain(
      'no previous version',
    );
    ['B', 'C', 'C'].reduce((file, name) => documents.save(named(name), file), opened);
    const later = launch();
    expect(refusalOf(() => later.previousVersion(opened.path))).toContain('was not chosen');
    later.read(opened.path);
    expect(later.previousVersion(opened.path).name).toBe('B');
  });

  it.each(['', '<<<<<<< HEAD\n'])(
    'opens in place of %j, and outlasts its overwriting',
    (broken) => {
      const { documents, opened, launch, text } = host();
      fs.writeFileSync(opened.path, broken);
      expect(refusalOf(() => documents.read(opened.path))).toContain(opened.path);
      fs.writeFileSync(opened.path, json('A'));
      documents.save(named('B'), opened);
      fs.writeFileSync(opened.path, broken);

      const later = launch();
      const previous = later.read(opened.path);
      expect(previous).toMatchObject({ path: opened.path, tileset: { name: 'A' } });
      expect(previous.warnings[0]).toMatch(
        /a\.json: .*(empty|conflict)\nThis is its previous version/,
      );
      expect([later.save(named('C'), previous), text(FILE)]).toEqual([null, broken]);

      const { digest } = later.changeSince(previous);
      const saved = later.overwrite(named('C'), { ...previous, digest });
      expect(later.previousVersion(opened.path).name).toBe('A');
      later.save(named('D'), saved);
      const kept = later.replaced.list().map(({ id }) => String(later.replaced.read(id)[0].bytes));
      expect(kept).toEqual([broken]);
    },
  );

  it('finds the images beside the file, and is kept by Save as too', async () => {
    const drawn = tilesetJson([tile('t', 'a', { image: 't.png' })], {
      tileSize: { width: 1, height: 1 },
    });
    const { documents, shell, path } = host({ 'b.json': drawn, 't.png': png('a') });
    shell.chooseFile.mockResolvedValue(path('b.json'));
    await documents.saveAs(named('B'));
    expect(documents.previousVersion(path('b.json')).tiles[0].image.width).toBe(1);
  });

  it('is kept for the fifty files that were saved last', () => {
    const older = Array.from({ length: 50 }, (_, at) => [`config/backups/${at}`, '']);
    const { documents, opened, path, list } = host(Object.fromEntries(older));
    fs.utimesSync(path('config/backups/7'), 1, 1);
    documents.save(named('B'), opened);
    expect(list('config/backups')).toHaveLength(50);
    expect(list('config/backups')).not.toContain('7');
  });

  it('does not stand in the way of a save when it cannot be kept', () => {
    const { documents, opened, shell, json } = host({ 'config/backups': 'not a folder' });
    documents.save(named('B'), opened);
    expect(json(FILE).name).toBe('B');
    expect(shell.warn).toHaveBeenCalledWith(expect.stringContaining('was not kept'));
  });
});

describe('a file that has changed on disk', () => {
  it('is replaced only by a save that knows of the change, whatever its size and time say', () => {
    const { documents, opened, text } = host();
    const { atime, mtime } = fs.statSync(opened.path);
    fs.writeFileSync(opened.path, json('X'));
    fs.utimesSync(opened.path, atime, mtime);
    // Reading it again, as an Open that is then cancelled does, is not consent.
    documents.read(opened.path);
    expect(documents.save(named('B'), opened)).toBeNull();
    expect(text(FILE)).toBe(json('X'));

    const change = documents.changeSince(opened);
    expect(change).toMatchObject({ kind: 'changed', tileset: { name: 'X' } });
    const saved = documents.save(named('B'), { ...opened, digest: change.digest });
    expect(documents.changeSince(saved)).toBeNull();
    expect(documents.previousVersion(opened.path).name).toBe('X');
  });

  it.each([
    ['<<<<<<< HEAD\n{}\n=======\n', 'it has the markers of a merge conflict'],
    ['{"format": "tilewr', 'not valid JSON'],
    ['{"format": "tilewright", "version": 9}', 'the file is version 9'],
  ])('to %j is explained, and left alone', (contents, reason) => {
    const { documents, opened, text } = host();
    fs.writeFileSync(opened.path, contents);
    expect(documents.changeSince(opened)).toMatchObject({
      kind: 'unreadable',
      reason: expect.stringContaining(reason),
    });
    expect([documents.save(named('B'), opened), text(FILE)]).toEqual([null, contents]);
  });

  it('is written anew if it was deleted', () => {
    const { documents, opened, json } = host();
    fs.rmSync(opened.path);
    expect(documents.changeSince(opened)).toEqual({ kind: 'gone' });
    documents.save(named('B'), opened);
    expect(json(FILE).name).toBe('B');
  });

  it('is reported when a second window saves it', async () => {
    const { documents, opened, shell, launch, path } = host();
    expect(refusalOf(() => documents.watch(path('b.json')))).toContain('was not chosen');
    documents.watch(opened.path);
    onTestFinished(() => documents.watch(null));
    const reports = () => shell.tilesetChanged.mock.calls.length;
    await expect.poll(reports, { timeout: 20_000 }).toBe(1);
    const second = launch();
    second.save(named('B'), second.read(opened.path));
    await expect.poll(reports, { timeout: 20_000 }).toBe(2);
  });
});
