import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, tilewright } from '../support/cli';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

const SET = tilesetJson([tile('a', 's'), tile('b', 's')]);

it('makes a map for each seed, and one tileset for them all', () => {
  const disk = scratch({ 'a.json': SET });
  const run = (...args) => tilewright(disk.folder, 'generate', 'a.json', '--size', '8x8', ...args);
  expect(run('--seed', 9, '--count', 2, '--out', 'm.tmx')).toMatchObject({ status: 0, stderr: '' });
  expect(disk.list()).toEqual(['a.json', 'm-10.tmx', 'm-9.tmx', 'm.tmx.png', 'm.tmx.tsx']);

  const lines = run('--seed', 10, '--count', 2).stdout.trim().split('\n').map(JSON.parse);
  expect(lines.map(({ seed }) => seed)).toEqual([10, 11]);
  expect(lines[0].cells).not.toEqual(lines[1].cells);
  const gids = /csv">([^<]*)/.exec(disk.text('m-10.tmx'))[1].split(',').map(Number);
  expect(gids).toEqual(lines[0].cells.map((variant) => variant + 1));
});

it('writes none of a batch if one of its names is refused', () => {
  const disk = scratch({ 'a.json': SET, 'm-2.json': SET });
  const { status, stderr } = tilewright(
    disk.folder,
    'generate',
    'a.json',
    '--count',
    3,
    '--out',
    'm.json',
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('m-2.json: already exists')]);
  expect(disk.list()).toEqual(['a.json', 'm-2.json']);
});

it('takes Tiled’s dialect from the name, and refuses an option that would do nothing', () => {
  const disk = scratch({ 'a.json': SET });
  const run = (...args) => tilewright(disk.folder, 'export', 'a.json', '--extrude', 1, ...args);
  expect(run('--format', 'tiled', '--out', 's.tsj').status).toBe(0);
  expect(disk.json('s.tsj')).toMatchObject({ margin: 1, spacing: 2 });
  expect(run('--format', 'mxgmn', '--out', 's.xml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--extrude does not apply'),
  });
});

it('warns of a marker that a format has no place for, but not of what steered the map', () => {
  const maps = [
    {
      id: 'm',
      width: 2,
      height: 1,
      border: { north: 's' },
      presets: [{ x: 0, y: 0, tiles: ['a'] }],
      counts: [{ tile: 'b', min: 1 }],
      markers: [{ kind: 'exit', x: 0, y: 0 }],
    },
  ];
  const { folder } = scratch({ 'a.json': { ...SET, maps } });
  const said = (out) => tilewright(folder, 'generate', 'a.json', '--out', out).stderr;
  expect(said('m.tmx')).toBe('');
  expect(said('m.csv')).toContain('no place for 1 marker.');
});

it('skips the seeds that find no map, and goes on to those that do', () => {
  const { folder, list } = scratch({});
  const set = join(ROOT, 'tilesets/dungeon.tileset.json');
  const options = '--map catacombs --size 12x12 --order random --recovery stop --seed 1 --count 40';
  const { status, stdout, stderr } = tilewright(
    folder,
    'generate',
    set,
    ...options.split(' '),
    '--out',
    'm.csv',
  );
  const failed = [...stderr.matchAll(/seed (\d+): No map/g)].map(([, seed]) => Number(seed));
  const made = Array.from({ length: 40 }, (_, at) => at + 1).filter((it) => !failed.includes(it));
  expect(status).toBe(1);
  expect(made.at(-1)).toBeGreaterThan(failed[0]);
  expect(list()).toEqual(['.m.csv.tilewright', ...made.map((seed) => `m-${seed}.csv`).sort()]);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).reason),
  ).toEqual(failed.map(() => 'budget'));
  expect(stderr).toContain(`made ${made.length} of 40 maps`);
});
