import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ProgressBar } from '../../src/main/cli/progress';
import { ROOT, spawnTilewright, tilewright } from '../support/cli';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

const DUNGEON = 'tilesets/dungeon.tileset.json';
const run = (command, ...args) => tilewright(ROOT, command, DUNGEON, '--map', 'catacombs', ...args);

it('counts the very runs that generate makes, on any number of threads', () => {
  const settings = ['--size', '12x12', '--order', 'random', '--recovery', 'stop'];
  const [stats, onThree] = [1, 3].map((threads) =>
    JSON.parse(
      run('stats', ...settings, '--seed', 5, '--runs', 1000, '--json', '--threads', threads).stdout,
    ),
  );
  expect(onThree).toEqual({ ...stats, milliseconds: expect.anything() });
  expect(stats).toMatchObject({ runs: 1000, impossible: 0, budget: 1000 - stats.solved });
  expect(stats.meanContradictions).toBeCloseTo(stats.budget / 1000);
  expect(Math.min(stats.solved, stats.budget)).toBeGreaterThan(0);

  const { cells, variants } = JSON.parse(run('generate').stdout);
  const rock = cells.filter((cell) => variants[cell].startsWith('rock@')).length / cells.length;
  expect(JSON.parse(run('stats', '--runs', 1, '--json').stdout).tiles[0]).toMatchObject({
    id: 'rock',
    share: rock,
  });
});

it('prints a report for people', () => {
  const { status, stdout, stderr } = run('stats', '--runs', 4, '--seed', 10);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Map "catacombs", 48×40, seeds 10 to 13\n {2}Solved +100% {2}4 runs\n/);
  expect(stdout).toMatch(/\d% +73.9% {2}rock\n/);
  expect(stdout).toMatch(/Largest patch, cells +[\d.]+ {2}from \d+ \(seed 1\d\) to/);
});

it('exits 1 and names each threshold that is missed, and passes those met exactly', () => {
  const tiles = [tile('grass', 'g'), tile('misfit', 'a b c d')];
  const { folder } = scratch({ 'lawn.tileset.json': JSON.stringify(tilesetJson(tiles)) });
  const judge = (flags) =>
    tilewright(
      folder,
      'stats',
      'lawn.tileset.json',
      ...`--size 3x2 --runs 2 --json ${flags}`.split(' '),
    );
  const met = '--min-solved 100% --max-repairs 0';
  expect(judge(`${met} --min-diversity 0 --max-patch 6`)).toMatchObject({ status: 0, stderr: '' });

  const { status, stdout, stderr } = judge(
    `${met} --min-connected 0.5 --min-diversity 1 --max-patch 5 --every-tile`,
  );
  expect([status, JSON.parse(stdout).solved]).toEqual([1, 2]);
  expect(stderr.match(/missed .*/g)).toEqual([
    'missed --min-connected 0.5: no tile can be walked',
    'missed --min-diversity 1: the mean diversity is 0',
    'missed --max-patch 5: the mean largest one-tile patch is 6',
    'missed --every-tile: no map has "misfit"',
  ]);
});

it('draws where contradictions strike, and holds failed runs against thresholds', () => {
  const flags =
    '--size 12x12 --order random --recovery stop --runs 50 --min-solved 0.99 --max-repairs 0 --min-connected 1';
  const { status, stdout, stderr } = run('stats', ...flags.split(' '));
  expect(status).toBe(1);
  expect(stderr.match(/--[\w-]+/g)).toEqual(['--min-solved', '--min-connected', '--max-repairs']);
  expect(stdout).toMatch(/Seeds without a map: \d+, /);
  const [, x, y, drawing] = /strike \(most: \d+ at \((\d+), (\d+)\)\)\n(.*)/s.exec(stdout);
  expect(drawing.split('\n')[y][2 + 2 * Number(x)]).toBe('█');
});

it.skipIf(process.platform === 'win32')('ends on Ctrl+C, with no report', async () => {
  // It says when it listens, so that the test need not guess how long it takes to start.
  const announce = 'process.on("newListener",(name)=>name=="SIGINT"&&setImmediate(console.log))';
  const args = [
    '--import',
    `data:text/javascript,${announce}`,
    'out/main/cli.js',
    'stats',
    DUNGEON,
  ];
  const child = spawn(process.execPath, [...args, '--runs', '1000000000', '--threads', '2'], {
    cwd: ROOT,
  });
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  expect([status, stdout, stderr]).toEqual([130, '', `${DUNGEON}: map "level": interrupted\n`]);
});

it.each([
  [[], '--runs'],
  [['--runs', 0], 'whole number from 1'],
  [['--runs', 2, '--min-solved', 95], 'share from 0 to 1'],
  [['--runs', 2, '--max-patch', 'few'], 'must be a number'],
  [['--runs', 2, '--seed', Number.MAX_SAFE_INTEGER], 'pass the largest seed'],
])('refuses %j', (args, message) => {
  expect(run('stats', ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

it('names the file and the map in a fault that the runs meet', () => {
  // Prime counts share no cut, so together they pass the limit.
  const combs = [61, 59, 53, 47, 43].map((teeth) =>
    tile(`comb ${teeth}`, Array(teeth).fill('door').join(), {
      passages: Array.from({ length: teeth }, (_, at) => [`north.${at}`]),
    }),
  );
  const disk = scratch({ 'comb.tileset.json': JSON.stringify(tilesetJson(combs)) });
  const args = ['comb.tileset.json', '--runs', 4, '--connect', 'all'];
  expect(tilewright(disk.folder, 'stats', ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/comb.tileset.json: map ".*": The tiles' walkable segments/),
  });
});

it.each(['--size 480x400', '--size 480x400 --wrap', '--size 200x200 --connect all'])(
  'makes one large map on 1, 2 or 4 threads, with %s',
  (flags) => {
    const maps = [1, 2, 4].map((threads) =>
      spawnTilewright(
        ROOT,
        'generate',
        DUNGEON,
        ...`--map catacombs --threads ${threads} ${flags}`.split(' '),
      ),
    );
    expect(maps.map(({ status, stderr }) => [status, stderr])).toEqual(maps.map(() => [0, '']));
    expect(new Set(maps.map(({ stdout }) => stdout)).size).toBe(1);
  },
);

it.each([
  [true, ['\r\x1b[KSolving ███████████████░░░░░░░░░░░░░░░ 50%', '\r\x1b[K']],
  [false, []],
])('draws progress after a while, and wipes it, if on a terminal (%s)', (isTTY, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const written = [];
  const bar = new ProgressBar('Solving', { isTTY, write: (text) => written.push(text) });
  bar.show(0.1);
  vi.advanceTimersByTime(300);
  bar.show(0.5);
  bar.show(0.6);
  bar.clear();
  expect(written).toEqual(expected);
});
