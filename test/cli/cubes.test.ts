import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { check, generate, geometry, loadTileset, survey } from '../../src/library';
import { tilewright } from '../support/cli';
import { cubeFile, towerTiles } from '../support/cube-sets';
import { scratch } from '../support/scratch';

const markers = [
  { kind: 'entrance', x: 0, y: 0 },
  { kind: 'exit', x: 2, y: 1, z: 1 },
];
const border = { rim: 'g', up: 'g', down: 'g' };
const map = { id: 'tower', width: 4, height: 3, levels: 2, border, markers, connect: 'markers' };
const file = cubeFile(towerTiles(), map);
const set = loadTileset(file);

function run(...args) {
  const disk = scratch({ 'a.json': file });
  return { ...disk, ...tilewright(disk.folder, 'generate', 'a.json', ...args) };
}

it.each([
  [[], {}, { width: 4, height: 3, levels: 2 }],
  [['--size', '5x4x3'], { width: 5, height: 4, levels: 3 }, { width: 5, height: 4, levels: 3 }],
  [['--size', '3x5'], { width: 3, height: 5 }, { width: 3, height: 5, levels: 2 }],
  [['--rings', 2, '--levels', 3], { mesh: { rings: 2 }, levels: 3 }, { height: 1, levels: 3 }],
])('makes the library’s map with %j', (flags, options, size) => {
  const printed = JSON.parse(run('--seed', 4, ...flags).stdout);
  const made = generate(set, { seed: 4, ...options });
  expect(printed).toMatchObject({ ...size, grid: 'cube', cells: [...made.cells] });
  expect(made).toMatchObject({ ...size, layers: [size] });
  expect(made.markers).toMatchObject(printed.markers);
  const { x, y, z } = made.markers[1];
  expect(z).toBe(1);
  expect(survey(set, made).route.at(-1)).toBe(x + (y + z * made.height) * made.width);
});

it('takes and gives places with a level in the library', () => {
  const options = { levels: 4, height: 4, presets: [{ x: 1, y: 3, z: 3, tiles: ['head@0'] }] };
  const made = generate(set, options);
  const cells = geometry(set, made, options);
  const cell = cells.cellAt({ x: 1.5, y: 3.5, z: 3 });
  expect(set.variants[made.cells[cell]]).toMatchObject({ id: 'head@0', open: ['north', 'down'] });
  expect(cells).toMatchObject({ width: 4, height: 4 });
  expect([cells.levelOf(cell), cells.outline(cell)[0]]).toEqual([3, { x: 1, y: 3 }]);
  expect(cells.neighbours(cell)).toEqual([cell - 4, cell + 1, -1, cell - 1, -1, cell - 16]);
  expect(check(set, made, options)).toEqual([]);
  expect(check(set, made.cells.with(cell, -1), options)[0]).toMatchObject({ x: 1, y: 3, z: 3 });
  expect(() => check(set, [0])).toThrow('a 4×3×2 map has 24');
  expect(() => generate(set, { levels: 1.5 })).toThrow('levels: must be a whole number');
  expect(() => generate(set, { height: 1.5 })).toThrow('height: must be a whole number');
});

it('draws the levels side by side on request', () => {
  const { bytes } = run('--out', 'a.png', '--view', 'levels', '--overlays', 'reachability');
  expect(PNG.sync.read(bytes('a.png'))).toMatchObject({ width: 10 * 16, height: 3 * 16 });
});

it.each([
  [['--out', 'a.tmx'], 'Export .csv, .png, .glb, .vox or .json instead'],
  [['--size', '4x4x0'], '1 to 64 levels'],
  [['--size', '4x4x2', '--levels', 3], '--size has 2 levels, and --levels 3'],
  [['--out', 'a.png', '--scale', 9], 'the limit for cubes'],
  [['--out', 'a.glb', '--view', 'above'], '--view does not apply'],
])('refuses %j', (flags, cause) => {
  expect(run(...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
