import { expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { layersOf } from '../../src/core/document/layers';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { modifyInBlocks } from '../../src/core/generation/blocks/modify';
import { buildProblem } from '../../src/core/generation/build-problem';
import { Rules } from '../../src/core/rules/rules';
import { Budget } from '../../src/core/solver/budget';
import { finish } from '../../src/core/solver/running';
import { layeredFile, terrainTiles } from '../support/layered';

/** Like a chessboard's squares, they repeat only every other cell. */
const CHEQUERS = [
  { id: 'dark', edges: { north: 'p', east: 'q', south: 'r', west: 's' } },
  ...['light', 'pale'].map((id) => ({
    id,
    edges: { north: 'r', east: 's', south: 'p', west: 'q' },
  })),
];

function modified(tiles, map) {
  const tileset = tilesetOfJson({ ...layeredFile({ tiles }), maps: [map] });
  const [rules, [layer]] = [new Rules(tileset), layersOf(tileset.maps[0])];
  const problem = buildProblem(rules, layer, UNINTERRUPTED);
  const context = {
    seed: 1,
    order: 'entropy',
    stride: 1000,
    budget: new Budget(0, UNINTERRUPTED),
    effort: { observations: 0, contradictions: 0 },
  } as const;
  const cells = finish(
    modifyInBlocks(problem, context, problem.lattice, problem.table.innerSets()[0]),
  );
  return cells && { cells, faults: findMapFaults(rules, layer, cells) };
}

it.each([
  { width: 67, height: 45, wrap: 'both' },
  { width: 5, height: 50, wrap: 'x' },
  {
    width: 50,
    height: 41,
    border: { north: 'water', south: 'land' },
    presets: [{ x: 9, y: 9, tiles: ['c5'] }],
  },
])('leaves a legal map with nothing of its dull beginning: %j', (map) => {
  const { cells, faults } = modified(terrainTiles(), map);
  expect(faults).toEqual([]);
  const columns = Array.from({ length: map.width }, (_, x) =>
    cells.filter((_, at) => at % map.width === x),
  );
  expect(Math.min(...columns.map((it) => new Set(it).size))).toBeGreaterThan(2);
});

it('begins from a repeat that divides the torus, and gives nothing if none does', () => {
  expect(modified(CHEQUERS, { width: 42, height: 6, wrap: 'both' }).faults).toEqual([]);
  expect(modified(CHEQUERS, { width: 41, height: 6, wrap: 'both' })).toBeUndefined();
});
