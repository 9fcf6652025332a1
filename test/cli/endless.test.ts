import { expect, it } from 'vitest';
import { tilewright } from '../support/cli';
import { layeredFile, terrainTiles } from '../support/layered';
import { scratch } from '../support/scratch';

function run(tiles, map, command, ...args) {
  const file = { ...layeredFile({ tiles }), maps: [{ id: 'world', endless: true, ...map }] };
  return tilewright(scratch({ 'a.json': JSON.stringify(file) }).folder, command, 'a.json', ...args);
}

it('makes the rectangle that --at and --size name, with its markers and presets', () => {
  const map = {
    presets: [{ x: -39, y: 8, tiles: ['c5'] }],
    markers: [
      { kind: 'exit', x: -38, y: 7 },
      { kind: 'entrance', x: 0, y: 0 },
    ],
  };
  const made = JSON.parse(
    run(terrainTiles(), map, 'generate', '--at=-40,7', '--size', '4x3').stdout,
  );
  expect(made).toMatchObject({ x: -40, y: 7, width: 4, markers: [{ kind: 'exit', x: 2, y: 0 }] });
  expect(made.variants[made.cells[5]]).toBe('c5@0');
});

it('has `check` name what needs an edge', () => {
  const { stdout, stderr, status } = run(terrainTiles(), { wrap: 'x' }, 'check');
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('with an edge: "wrap"')]);
});

it('says which tile is missing from a set that cannot fill the plane', () => {
  const strip = (at) => ({
    id: `t${at}`,
    edges: { north: 'n', south: 'n', west: `s${at}`, east: `s${at + 1}` },
  });
  const { stderr } = run([0, 1, 2].map(strip), {}, 'generate', '--size', '2x2');
  expect(stderr).toMatch(/cannot fill a 4×4 map\. They need a tile with s\d/);
});
