import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, tilewright } from '../support/cli';
import { png } from '../support/pictures';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

const SET = tilesetJson([tile('t', 'a', { image: 'art/t.png' })], {
  tileSize: { width: 2, height: 2 },
});

const CHANGED = {
  ...SET,
  tiles: [{ ...SET.tiles[0], id: 'u' }],
  maps: [{ id: 'map', width: 3, height: 3 }],
};

function project(files = {}) {
  const disk = scratch({
    'a.json': SET,
    'art/t.png': png('ab', 'ba'),
    'sheet.png': png('aabb', 'aabb', 'bbab', 'bbba'),
    ...files,
  });
  return { ...disk, run: (line) => tilewright(disk.folder, ...line.split(' ')) };
}

describe.each([
  ['import sheet.png --tile 2x2 --out w.json', 'w.json'],
  ['learn sheet.png --n 2 --out w.json', 'w.json'],
  ['generate a.json --out m.tmx', 'm.tmx'],
  ['generate a.json --out m.tmj', 'm.tmj'],
  ['export a.json --format tiled --out s.tsx', 's.tsx'],
  ['export a.json --format tiled --out s.tsj', 's.tsj'],
  ['export a.json --format mxgmn --out s.xml', 's.xml'],
  ['generate a.json --seed 1 --count 2 --out m.tmx', 'm-2.tmx'],
  ['generate a.json --seed 1 --count 2 --out m.csv', 'm-2.csv'],
])('%s', (line, file) => {
  it('runs again over its own output, and spares any other unless forced', () => {
    const { run, path, text, list } = project({ [file]: 'by hand' });
    const before = list();
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
    expect([list(), text(file)]).toEqual([before, 'by hand']);

    const copies = /is kept in (.*)/.exec(run(`${line} --force`).stderr)[1];
    expect(fs.readFileSync(join(copies, file), 'utf8')).toBe('by hand');
    expect(run(line).status).toBe(0);

    fs.appendFileSync(path(file), ' ');
    const edited = text(file);
    // So that there is something new to write.
    fs.writeFileSync(path('a.json'), JSON.stringify(CHANGED));
    fs.writeFileSync(path('sheet.png'), png('bbaa', 'bbaa', 'abab', 'abba'));
    expect(run(line).stderr).toContain(`${file}: has been edited`);
    expect(text(file)).toBe(edited);
  });
});

it.each(['m.png', 'm.csv'])('replaces a named %s, as any tool does', (name) => {
  const { run, text } = project({ [name]: 'old' });
  expect(run(`generate a.json --out ${name}`).status).toBe(0);
  expect(text(name)).not.toBe('old');
});

it.each([
  ['export a.json --format runtime', 'generate a.json'],
  ['generate a.json', 'export a.json --format runtime'],
])('%s replaces only JSON of its own kind unless forced', (line, other) => {
  const { run, json } = project({ 'package.json': { name: 'game' }, 'empty.json': '' });
  expect(run(`${line} --out package.json`).stderr).toContain('is not an earlier export of this');
  expect(json('package.json')).toEqual({ name: 'game' });
  expect(run(`${line} --out package.json --force`).status).toBe(0);
  expect(run(`${line} --out package.json`).status).toBe(0);
  expect(run(`${other} --out package.json`).status).toBe(2);
  expect(run(`${line} --out empty.json`).status).toBe(0);
});

it('never replaces a tile’s own image, even when forced', () => {
  const { run, bytes } = project();
  const { status, stderr } = run('generate a.json --force --out art/t.png');
  expect([status, stderr]).toEqual([2, expect.stringContaining('art/t.png: is being read')]);
  expect(bytes('art/t.png')).toEqual(png('ab', 'ba'));
});

it('reads its own stamped files back without a word about the stamp', () => {
  const { run } = project();
  run('generate a.json --size 3x3 --out m.tmx');
  expect(run('import m.tmx --out back.json').stderr).not.toContain('tilewright-export');
  expect(run('check back.json').stdout).not.toContain('tilewright-export');
});

it('names an image that is given as a tileset', () => {
  expect(project().run('generate sheet.png').stderr).toContain('is an image in PNG format');
});

it.skipIf(process.platform !== 'linux').each([
  ['> /dev/full', '', 'no space left on device'],
  ['> cut.json', 'ulimit -f 1; trap "" XFSZ;', 'file too large'],
])('exits 2 when standard output is cut short, as in %s', (redirect, limit, cause) => {
  const script = `${limit} "$0" "$1" generate a.json --size 64x64 ${redirect}`;
  const args = ['-c', script, process.execPath, join(ROOT, 'out/main/cli.js')];
  const { status, stderr } = spawnSync('sh', args, { cwd: project().folder, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, `standard output: cannot be written: ${cause}\n`]);
});

it.skipIf(process.platform !== 'linux')('exits 0 when its reader stops early', () => {
  const script = '("$0" "$1" generate a.json --size 256x256; echo $? >&2) | head -c 1';
  const args = ['-c', script, process.execPath, join(ROOT, 'out/main/cli.js')];
  expect(spawnSync('sh', args, { cwd: project().folder, encoding: 'utf8' }).stderr).toBe('0\n');
});
