import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { updateTile } from '../../src/core/edits/update';
import { LIMITS } from '../../src/core/limits';
import { Documents } from '../../src/main/services/documents';
import { Journal } from '../../src/main/services/journal';
import { Settings } from '../../src/main/services/settings';
import { JournalRun } from '../../src/protocol/journal';
import { pack } from '../../src/protocol/wire';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { tile, tileset, tilesetJson } from '../support/tilesets';

const art = (side, color) => ({
  width: side,
  height: side,
  pixels: new Uint32Array(side * side).fill(0xff000000 + color),
});

function drawn(count, side) {
  const tiles = Array.from({ length: count }, (_, at) => tile(`t${at}`, 'a'));
  const set = tileset(tiles, {
    name: 'Work',
    tileSize: { width: side, height: side },
    engine: [1],
  });
  return { ...set, tiles: set.tiles.map((it, at) => ({ ...it, image: art(side, at) })) };
}

const redrawn = (set, color) =>
  updateTile(set, 't0', (it) => ({ ...it, image: art(it.image.width, color) }));
const SET = drawn(2, 2);

function machine() {
  const disk = scratch({ 'a.json': tilesetJson([]) });
  const open = () => {
    const documents = new Documents({}, new Settings(disk.folder));
    const [journal, run] = [new Journal(disk.path('journal'), documents), new JournalRun()];
    return { documents, journal, write: (set, file) => journal.write(run.next(set, file)) };
  };
  const onlyJournal = () => disk.path(`journal/${disk.list('journal')[0]}`);
  return { ...disk, open, onlyJournal };
}

const recovered = ({ journal }) => journal.readRecoverable(journal.listRecoverable()[0].id);

describe('work that a window has left', () => {
  it('is refused if its art is not of its tile size, since it could never be saved', () => {
    const window = machine().open();
    window.write({ ...SET, tileSize: { width: 3, height: 3 } });
    window.journal.leave();
    expect(refusalOf(() => recovered(window))).toContain('some of its art is missing');
  });

  it('comes back as it last was, with the right to save to its file', () => {
    const { open, path, json } = machine();
    const [first, second] = [open(), open()];
    const { digest } = first.documents.read(path('a.json'));
    const [file, last] = [{ path: path('a.json'), digest }, redrawn(SET, 99)];
    for (const set of [SET, redrawn(SET, 98), last]) first.write(set, file);
    first.journal.leave();

    expect(second.journal.listRecoverable()).toMatchObject([{ name: 'Work', path: file.path }]);
    const opened = recovered(second);
    expect(opened).toEqual({ tileset: last, ...file, warnings: [] });
    second.documents.save(opened.tileset, opened);
    expect(json('a.json').name).toBe('Work');
  });

  it('comes back even if it had grown past what a file may hold', () => {
    const window = machine().open();
    window.write({ ...SET, description: 'x'.repeat(LIMITS.jsonBytes) });
    window.journal.leave();
    expect(recovered(window).tileset.description.length).toBe(LIMITS.jsonBytes);
  });

  it('stays until it is deleted, whatever the page that follows does', () => {
    const { open, list } = machine();
    const [crashed, window] = [open(), open()];
    crashed.write(SET);
    crashed.journal.leave();
    window.journal.clear();
    expect(recovered(window).tileset).toEqual(SET);
    window.journal.discardRecoverable(window.journal.listRecoverable()[0].id);
    expect(window.journal.listRecoverable()).toMatchObject([{ isDiscarded: true }]);
    expect(recovered(window).tileset).toEqual(SET);
    window.journal.deleteRecoverable(window.journal.listRecoverable()[0].id);
    expect(list('journal')).toEqual([]);
  });

  it('is taken back by its own window, when that reconnects', () => {
    const { open, list } = machine();
    const { journal, write } = open();
    write(SET);
    journal.leave();
    journal.write(new JournalRun().next(SET));
    expect([open().journal.listRecoverable(), list('journal').length]).toEqual([[], 1]);
    journal.clear();
    expect(list('journal')).toEqual([]);
  });
});

describe('a journal that is in use', () => {
  it('is not offered to another window, nor can that read or delete it', () => {
    const { open, list } = machine();
    open().write(SET);
    const [{ journal }, [id]] = [open(), list('journal')];
    journal.discardRecoverable(id);
    journal.clear();
    expect(refusalOf(() => journal.readRecoverable(id))).toContain('Another window');
    expect([journal.listRecoverable(), list('journal')]).toEqual([[], [id]]);
  });

  it('is offered to another host only once its own has ended, though another may have its number', () => {
    const { open, onlyJournal, path } = machine();
    open().write(SET);
    const offeredIfHeldBy = (pid) => {
      fs.renameSync(onlyJournal(), path(`journal/abc.${pid}.journal`));
      return open().journal.listRecoverable().length;
    };
    expect(offeredIfHeldBy(process.ppid)).toBe(0);
    expect(offeredIfHeldBy(spawnSync(process.execPath, ['--version']).pid)).toBe(1);
    const twoMinutesAgo = new Date(Date.now() - 120_000);
    fs.utimesSync(onlyJournal(), twoMinutesAgo, twoMinutesAgo);
    expect(offeredIfHeldBy(process.ppid)).toBe(1);
  });

  it('is still not offered after an hour without edits', () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const { open, onlyJournal, path } = machine();
    open().write(SET);
    vi.advanceTimersByTime(3_600_000);
    fs.renameSync(onlyJournal(), path(`journal/abc.${process.ppid}.journal`));
    expect(open().journal.listRecoverable()).toEqual([]);
  });
});

it('lets the page name no file of its own accord', () => {
  const { open, path, list } = machine();
  const { journal, write } = open();
  expect(refusalOf(() => write(SET, { path: path('a.json'), digest: '' }))).toContain('not chosen');
  journal.discardRecoverable('../a.json');
  expect(list()).toEqual(['a.json']);
});

it('gives the last whole entry of a journal that is cut or spoiled anywhere', () => {
  const { open, onlyJournal } = machine();
  const window = open();
  window.write(SET);
  const firstEnd = fs.statSync(onlyJournal()).size;
  window.write(redrawn(SET, 9));
  window.journal.leave();
  const whole = fs.readFileSync(onlyJournal());
  for (let at = 0; at < whole.length; at += 23) {
    const head = whole.subarray(0, at);
    for (const damaged of [
      head,
      whole.with(at, ~whole[at]),
      Buffer.concat([head, Buffer.alloc(64)]),
    ]) {
      fs.writeFileSync(onlyJournal(), damaged);
      if (at >= firstEnd) expect(recovered(window).tileset).toEqual(SET);
      else expect(refusalOf(() => recovered(window))).toContain('damaged');
    }
  }
});

it('sends only the redrawn tile of 500, and asks to begin again before it grows large', () => {
  const { open, onlyJournal } = machine();
  const [{ journal }, run, set] = [open(), new JournalRun(), drawn(500, 32)];
  const first = run.next(set);
  journal.write(first);
  const second = run.next(redrawn(set, 1));
  expect(second.art).toHaveLength(1);
  expect(pack(second).length).toBeLessThan(pack(first).length / 20);
  let entries = 0;
  while (journal.write(second) && entries < 1000) entries++;
  expect(fs.statSync(onlyJournal()).size).toBeLessThan(9 * 2 ** 20);
});
