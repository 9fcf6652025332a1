import { expect, it } from 'vitest';
import { generate, loadTileset } from '../../src/library';
import { tilewright } from '../support/cli';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';
import { scratch } from '../support/scratch';

const TILES = {
  plan: ['sea', 'plain'].map((id) => plainTile(id, 'plan')),
  ground: terrainTiles(),
  props: [plainTile('none', 'air', { empty: true }), plainTile('tree', 'air', { on: ['land'] })],
};

function fileWith(props = {}) {
  const file = layeredFile(
    TILES,
    { width: 12, height: 8 },
    { plan: { hidden: true, scale: 4 }, props },
  );
  return { ...file, subsets: [...file.subsets, { id: 'bare', tiles: ['none'] }] };
}

const run = (file, line) =>
  tilewright(scratch({ 'set.json': file }).folder, 'generate', 'set.json', ...line.split(' '));

it.each([
  ['--seed 7 --size 9x5', { seed: 7, width: 9, height: 5 }],
  ['--subset bare', { subset: 'bare' }],
  ['--layer props --subset bare', { layers: { props: { subset: 'bare' } } }],
  ['--order scanline', { order: 'scanline' }],
])('makes the library’s layers with %s', (line, options) => {
  const cellsOf = ({ layers }) => layers.map(({ cells }) => [...cells]);
  const made = cellsOf(JSON.parse(run(fileWith(), line).stdout));
  const set = loadTileset(fileWith());
  expect(made).toEqual(cellsOf(generate(set, options)));
  expect(made).not.toEqual(cellsOf(generate(set)));
});

it.each([
  ['--layer trees', 'has no layer "trees"'],
  ['--subset wet', 'there is no subset "wet"'],
])('refuses %s', (line, words) => {
  expect(run(fileWith(), line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});

it('names the layer that fails', () => {
  const { status, stdout, stderr } = run(fileWith({ border: { north: 'land' } }), '--seed 1');
  expect([status, JSON.parse(stdout).layer]).toEqual([1, 'props']);
  expect(stderr).toContain('"props" layer');
});
