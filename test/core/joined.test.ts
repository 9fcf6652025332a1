import { expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { cellsOf, stackedLayer } from '../../src/core/layers/stacking';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { layeredFile, plainTile } from '../support/layered';

const ground = [
  plainTile('lawn', 'land'),
  plainTile('well', 'land', { tags: ['way'], weight: 0 }),
  plainTile('wall', 'land', { blocks: true, weight: 0 }),
];
const paths = [
  plainTile('air', 'land', { empty: true, weight: 1e6 }),
  plainTile('path', 'land', { tags: ['way'] }),
];

/** A well at each end of a lawn that is 9 by 3, with walls in some rows of its middle. */
function made(wallRows, constraints: object[] = [{ kind: 'joined', tag: 'way' }]) {
  const presets = [
    ...[0, 8].map((x) => ({ x, y: 0, tiles: ['well'] })),
    ...wallRows.map((y) => ({ x: 4, y, tiles: ['wall'] })),
  ];
  const settings = { ground: { presets }, paths: { constraints } };
  const tileset = tilesetOfJson(layeredFile({ ground, paths }, { width: 9, height: 3 }, settings));
  const [rules, [map]] = [new Rules(tileset), tileset.maps];
  const { outcome, layers } = finish(generateStack(rules, map));
  const cells = cellsOf(layers);
  const paved = [...cells[1].keys()].filter((it) => rules.variants.list[cells[1][it]].tags.length);
  return { outcome, paved, rules, cells, layer: stackedLayer(rules, map, 1, cells) };
}

it('joins tagged tiles of a lower layer, round a wall, though all the lawn can be walked', () => {
  const { outcome, paved } = made([0, 1]);
  expect(outcome).toBe('solved');
  expect(paved).toEqual(expect.arrayContaining([21, 22, 23]));
  expect(paved.length).toBeLessThan(16);
});

it('is reported by the checker where it is not met', () => {
  const { paved, rules, layer, cells } = made([], []);
  const constraints = [{ kind: 'joined', tag: 'way' }] as const;
  expect(paved).toEqual([]);
  expect(findMapFaults(rules, { ...layer, constraints }, cells[1])).toMatchObject(constraints);
});

it('fails where a wall parts the tiles', () => {
  expect(made([0, 1, 2]).outcome).not.toBe('solved');
});

it('refuses an unknown kind, and names the known ones', () => {
  expect(() => made([], [{ kind: 'joint', tag: 'way' }])).toThrow(
    /"apart", "joined", .* or "lock"/,
  );
});
