/** Imports the built package by its name, as a game does. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as library from 'tilewright';
import { describe, expect, it } from 'vitest';
import { ROOT, tilewright } from '../support/cli';
import { scratch } from '../support/scratch';
import { bundledText } from '../support/solving';

const { check, generate, generateInSteps, loadTileset } = library;
const text = bundledText('dungeon');
const dungeon = loadTileset(text);
const indexOf = (id) => dungeon.variants.findIndex((variant) => variant.id === id);

it('exports six functions and no more', () => {
  expect(Object.keys(library).sort()).toEqual([
    'check',
    'generate',
    'generateInSteps',
    'geometry',
    'loadTileset',
    'survey',
  ]);
});

it('loads parsed JSON, and text with a byte order mark, alike', () => {
  expect(loadTileset(JSON.parse(text))).toEqual(dungeon);
  expect(loadTileset(`\uFEFF${text}`)).toEqual(dungeon);
  expect(dungeon.maps).toEqual(['level', 'catacombs']);
});

it.each([
  [{}, []],
  [
    { map: 'catacombs', seed: 5, connect: 'all' },
    ['--map', 'catacombs', '--seed', 5, '--connect', 'all'],
  ],
  [{ width: 200, height: 10 }, ['--size', '200x10']],
])('makes the map of the command line for %j', (options, args) => {
  const printed = JSON.parse(
    tilewright(ROOT, 'generate', 'tilesets/dungeon.tileset.json', ...args).stdout,
  );
  const { cells, failure } = generate(dungeon, options);
  expect([failure, [...cells]]).toEqual([undefined, printed.cells]);
  expect(dungeon.variants.map(({ id }) => id)).toEqual(printed.variants);
  expect(check(dungeon, cells, options)).toEqual([]);
});

it('steps to the same map, even while other maps are being made', () => {
  const options = { map: 'catacombs', width: 12, height: 12 };
  const steps = generateInSteps(dungeon, options);
  const decided = [];
  let next = steps.next();
  for (; !next.done; next = steps.next()) {
    generate(dungeon, { ...options, seed: decided.length });
    decided.push(next.value.cells().filter((cell) => cell >= 0).length);
    expect(next.value.progress).toBeCloseTo(decided.at(-1) / 144);
  }
  expect(decided.length).toBeGreaterThan(20);
  expect(decided[0]).toBeLessThan(decided[10]);
  expect(next.value).toEqual(generate(dungeon, options));
});

it.each([12, 100])("keeps an old step's progress, and refuses its cells, at side %i", (side) => {
  const [first] = [...generateInSteps(dungeon, { map: 'catacombs', width: side, height: side })];
  expect(first.progress).toBeLessThan(0.9);
  expect(() => first.cells()).toThrow('before the next step');
});

it('gives a failure with as much of a map as it can', () => {
  const presets = ['rock', 'floor'].map((id, x) => ({ x: x + 3, y: 3, tiles: [id] }));
  const { failure, cells } = generate(dungeon, { map: 'catacombs', presets });
  expect(failure).toEqual({ reason: 'impossible', message: expect.stringContaining('(4, 3)') });
  expect(cells.filter((cell) => cell >= 0).length).toBeGreaterThan(0.9 * cells.length);
});

it('takes a mask and zones, with their defaults left out', () => {
  const area = [{ x: 0, y: 0, width: 2, height: 1 }];
  const options = { map: 'catacombs', mask: area, zones: [{ id: 'all', area }] };
  const { cells, failure } = generate(dungeon, options);
  expect([failure, cells[0], cells[1], cells.lastIndexOf(-1)]).toEqual([undefined, -1, -1, 1]);
  expect(check(dungeon, cells.with(0, indexOf('rock@0')), options)).toMatchObject([
    { kind: 'misplaced', x: 0, y: 0 },
  ]);
});

it('names each kind of fault in a map', () => {
  const options = {
    map: 'catacombs',
    width: 3,
    height: 1,
    border: {},
    presets: [{ x: 0, y: 0, tiles: ['floor'] }],
    counts: [{ tile: 'chest', min: 1 }],
    markers: [{ kind: 'exit', x: 0, y: 0 }],
    connect: 'markers',
  };
  const problems = check(dungeon, [indexOf('rock@0'), indexOf('floor@0'), -1], options);
  expect(problems.map(({ kind, x }) => [kind, x])).toEqual([
    ['empty', 2],
    ['preset', 0],
    ['seam', 0],
    ['count', undefined],
    ['connect', undefined],
  ]);
  expect(problems[3].message).toBe('The map must have at least 1 of "chest", and has 0.');
});

describe('refuses', () => {
  it.each([
    [{ width: 0 }, 'width: must be at least 1'],
    [{ map: 'attic' }, 'there is no map "attic"'],
    [{ sead: 3 }, 'there is no option "sead"'],
    [{ presets: [{ x: 0, y: 0, tiles: ['moat'] }] }, 'presets[0].tiles: there is no tile "moat"'],
    [
      { counts: [{ tile: 'rock', min: 2, max: 1 }] },
      'counts[0]: "min" must not be more than "max"',
    ],
  ])('%j at once', (options, message) => {
    expect(() => generateInSteps(dungeon, options)).toThrow(message);
  });

  it('a map too large for its tileset, before the first step', () => {
    const tiles = Array.from({ length: 300 }, (_, at) => ({ id: `t${at}` }));
    const many = loadTileset({ format: 'tilewright', version: 1, tiles });
    expect(() => generateInSteps(many, { width: 2048, height: 2048 })).toThrow('too large');
  });

  it('a foreign file, a made-up tileset and cells that are not a map', () => {
    expect(() => loadTileset('{}')).toThrow('not a Tilewright tileset');
    expect(() => loadTileset(Buffer.from(text))).toThrow('not bytes');
    expect(() => generate({ ...dungeon })).toThrow('must come from loadTileset');
    expect(() => check(dungeon, [0])).toThrow('a 24×20 map has 480, not 1');
    expect(() => check(dungeon, new Array(480).fill(1e6))).toThrow('cells[0]: must be an index');
  });
});

it('has types that a strict project accepts, and that catch a mistake', () => {
  const disk = scratch({
    'game.mts': `import { generate, loadTileset, type GeneratedMap } from 'tilewright';
      export const map: GeneratedMap = generate(loadTileset(''), { connect: 'all' });
      generate(loadTileset(''), { connect: 'most' });`,
  });
  mkdirSync(disk.path('node_modules'));
  symlinkSync(ROOT, disk.path('node_modules/tilewright'), 'junction');
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--lib', 'es2023', 'game.mts'];
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, ...flags], {
    cwd: disk.folder,
    encoding: 'utf8',
  });
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^game.mts\(3,.*"most"/)]);
});
