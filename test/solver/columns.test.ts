import { describe, expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { range } from '../../src/core/collections';
import { layersOf } from '../../src/core/document/layers';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { stagesOf } from '../../src/core/generation/blocks/column-plan';
import { mendInColumns, modifyInColumns } from '../../src/core/generation/blocks/columns';
import { strataOf } from '../../src/core/generation/blocks/strata';
import { buildProblem } from '../../src/core/generation/build-problem';
import { gridOf } from '../../src/core/grid/grids';
import { Rules } from '../../src/core/rules/rules';
import { Budget } from '../../src/core/solver/budget';
import { EMPTY } from '../../src/core/solver/problem';
import { propagateStart } from '../../src/core/solver/propagate-start';
import { finish } from '../../src/core/solver/running';
import { cubeFile, hillTiles } from '../support/cube-sets';
import { solved } from '../support/solving';

const GROUND = { down: 'rock', up: 'air' };

function opened(map, tiles = hillTiles()) {
  const tileset = tilesetOfJson(cubeFile(tiles, map));
  const [rules, [layer]] = [new Rules(tileset), layersOf(tileset.maps[0])];
  return { rules, layer, grid: gridOf(layer) };
}

function settled(map) {
  const { rules, layer, grid } = opened(map);
  const budget = new Budget(Infinity, UNINTERRUPTED);
  const { table, ...compiled } = buildProblem(rules, layer, UNINTERRUPTED);
  const problem = propagateStart(compiled, budget);
  const effort = { observations: 0, contradictions: 0 };
  return {
    problem,
    grid,
    context: { seed: 1, order: 'entropy', stride: 1000, budget, effort },
    strata: strataOf(problem, table, grid, new Int32Array(grid.cellCount).fill(EMPTY)),
    faultsIn: (cells) => findMapFaults(rules, layer, table.variantsIn(cells)),
  };
}

describe.each([
  ['a box', { width: 19, height: 11 }, { x: 9, y: 5 }],
  ['a torus', { width: 17, height: 9, wrap: 'both' }, { x: 0, y: 0 }],
  ['a mesh', { mesh: { rings: 4, seed: 1 } }, { quad: 40 }],
])('on %s', (_, shape, place) => {
  const map = { ...shape, levels: 4, border: GROUND };

  it('puts each cell in one stage', () => {
    const { grid } = opened(map);
    const stages = stagesOf(grid);
    expect(stages.length).toBeGreaterThan(1);
    expect(stages.flatMap((it) => [...it]).sort((a, b) => a - b)).toEqual(range(grid.cellCount));
  });

  it('gives the same cells however often the search pauses', () => {
    const { rules, layer } = opened(map);
    expect(solved(rules, layer, { stride: 7 }).cells).toEqual(solved(rules, layer).cells);
  });

  it('makes a varied map from strata that a preset breaks', () => {
    const presets = [{ ...place, z: 2, tiles: ['m17'] }];
    const { problem, context, grid, strata, faultsIn } = settled({ ...map, presets });
    expect(strata).toContain(EMPTY);
    const cells = finish(modifyInColumns(problem, context, grid, strata));
    expect(faultsIn(cells)).toEqual([]);
    const size = grid.plan.cellCount;
    const isPlain = (column) =>
      range(4).every((z) => cells[column + z * size] === strata[column + z * size]);
    expect(range(size).filter(isPlain).length).toBeLessThan(0.1 * size);
  });

  it('mends a hole, and leaves what is far from it', () => {
    const presets = [{ ...place, z: 2, tiles: ['m17'] }];
    const { problem, context, grid, strata, faultsIn } = settled({ ...map, presets });
    const cells = finish(mendInColumns(problem, context, grid, strata));
    expect(faultsIn(cells)).toEqual([]);
    expect(cells.filter((it, cell) => it !== strata[cell]).length).toBeLessThan(50);
  });
});

it('still proves a map impossible where there are no strata to fall back on', () => {
  const square = (id, north, east, south, west) => ({
    id,
    edges: { north, east, south, west, up: 'air', down: 'air' },
  });
  const chequers = [square('dark', 'p', 'q', 'r', 's'), square('light', 'r', 's', 'p', 'q')];
  const outcomeAt = (width) => {
    const { rules, layer } = opened({ width, height: 4, levels: 2, wrap: 'both' }, chequers);
    return solved(rules, layer).outcome;
  };
  expect([outcomeAt(10), outcomeAt(11)]).toEqual(['solved', 'impossible']);
});
