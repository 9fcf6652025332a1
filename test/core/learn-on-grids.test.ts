import { expect, it } from 'vitest';
import { standsOut } from '../../src/core/art/edges/socket-colors';
import { range } from '../../src/core/collections';
import { newMap } from '../../src/core/document/defaults';
import { layersOf } from '../../src/core/document/layers';
import { exampleOfLayout } from '../../src/core/document/maps/examples';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generate } from '../../src/core/generation/generate';
import { gridOf } from '../../src/core/grid/grids';
import { analyzeExamples } from '../../src/core/learn/analyze-examples';
import {
  applyLearning,
  DEFAULT_LEARN_OPTIONS,
  withInitialRules,
} from '../../src/core/learn/apply-learning';
import { learnLevels } from '../../src/core/learn/levels/learn-levels';
import { fromHex } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { importLevel, levelFiles } from '../support/grid-levels';
import { FAN } from '../support/meshes';
import { scratch } from '../support/scratch';
import { layer } from '../support/tiled-files';
import { tile, tileset } from '../support/tilesets';

/** Each seam, as the names on its two sides. */
function seamsOf(layout) {
  const grid = gridOf(layout);
  const nameAt = (cell) => layout.variants[layout.cells[cell]];
  return range(grid.cellCount).flatMap((cell) =>
    grid.cellType.sides.flatMap((side) => {
      const far = grid.neighbour(cell, side);
      return far ? `${nameAt(cell)} ${side} ${nameAt(far.cell)}` : [];
    }),
  );
}

const solved = (set) => finish(generate(new Rules(set), layersOf(set.maps[0])[0], {}));

async function island(attributes) {
  // Water, with a beach between it and the grass in the middle.
  const gids = range(144).map((at) => {
    const distance = Math.max(Math.abs((at % 12) - 5.5), Math.abs(Math.floor(at / 12) - 5.5));
    return distance > 4 ? 1 : distance > 2 ? 2 : 3;
  });
  const files = levelFiles(attributes, [16, 16], layer(gids));
  files['level.tmx'] = files['level.tmx'].replace('width="4" height="3"', 'width="12" height="12"');
  return importLevel(scratch(files).path('level.tmx'));
}

it.each([
  'orientation="hexagonal" staggeraxis="y" staggerindex="even" hexsidelength="8"',
  'orientation="hexagonal" staggeraxis="x" staggerindex="odd" hexsidelength="8"',
  'orientation="staggered" staggeraxis="y" staggerindex="odd"',
  'orientation="isometric"',
])('makes more of a level with %s', async (attributes) => {
  const level = await island(attributes);
  const { tileset: learned, findings } = learnLevels(level.tileset);
  const { outcome, layout } = solved(learned);
  expect([outcome, learned.grid, learned.cell, learned.maps[0].stagger]).toEqual([
    'solved',
    level.tileset.grid,
    level.tileset.cell,
    level.map.stagger,
  ]);
  expect(findings[0].text).toContain('the same border all round');
  const grid = gridOf(layout);
  const rim = grid.borders
    .flatMap((it) => grid.outline(it))
    .map(({ cell }) => layout.variants[layout.cells[cell]]);
  expect(new Set(rim)).toEqual(new Set(['tile 0@0']));
  expect(new Set(layout.cells).size).toBe(3);
});

it('learns just the pairs of a hexagonal example, and no patterns', async () => {
  const { tileset: own, filled } = await island(
    'orientation="hexagonal" staggerindex="even" hexsidelength="8"',
  );
  const set = { ...own, examples: [exampleOfLayout('island', filled.layouts[0])] };
  const { allowed } = applyLearning(analyzeExamples(set), DEFAULT_LEARN_OPTIONS);
  const forward = seamsOf(filled.layouts[0]).filter((it) => /east/.test(it));
  expect(new Set([...allowed].map((it) => `${it.from.name} ${it.side} ${it.to.name}`))).toEqual(
    new Set(forward),
  );
  const ruled = withInitialRules({
    ...set,
    maps: [newMap({ grid: set.grid, width: 8, height: 8 })],
  });
  expect([ruled.patterns, solved(ruled).outcome]).toEqual([undefined, 'solved']);
  expect(() => learnLevels(own, { model: { n: 2 } })).toThrow(
    /patterns is not possible on a hexagonal/,
  );
});

it('learns from a mesh, where a neighbour may face with any side', () => {
  const tiles = [tile('corner', '-', { orientations: 'rotate' })];
  const unmarked = tileset(tiles, { version: 2, maps: [{ id: 'fan', mesh: FAN }] });
  expect(solved(unmarked).outcome).not.toBe('solved');
  const [{ width, height, mesh }] = unmarked.maps;
  const shown = { width, height, mesh, variants: ['corner@0'], cells: new Int32Array(5) };
  const examples = [exampleOfLayout('fan', shown, [{ x: 1, y: 0, width: 3, height: 1 }])];
  expect(examples[0]).toMatchObject({ width: 5, rows: ['. 0 0 0 .'] });
  const learned = applyLearning(
    analyzeExamples({ ...unmarked, examples }),
    DEFAULT_LEARN_OPTIONS,
  ).tileset;
  expect([solved(learned).outcome, learned.maps[0].layers[0].like]).toEqual(['solved', undefined]);
});

it.each([
  [2, 1000, 'cannot learn from 2,000,000 cells in 2 layers; the limit is 1,048,576 cells'],
  [257, 1, 'cannot learn from 257 cells in 257 layers'],
])('refuses %i levels with a side of %i before it studies them', (count, side, message) => {
  const kept = { variants: ['a@0'], rows: Array(side).fill('0 '.repeat(side).trim()) };
  const maps = Array.from({ length: count }, (_, id) => ({
    id: `${id}`,
    width: side,
    height: side,
    kept,
  }));
  const levels = tilesetOfJson({ format: 'tilewright', version: 2, tiles: [{ id: 'a' }], maps });
  const checkpoint = () => expect.unreachable();
  expect(() => learnLevels(levels, { checkpoint })).toThrow(message);
});

it('names and colours learned sockets after the art along their edges', async () => {
  const colors = ['#3470c8', '#f0cc90', '#4c9c40'].map(fromHex);
  const { tileset: level } = await island('orientation="orthogonal"');
  const tiles = level.tiles.map((it, at) =>
    at < 3 ? { ...it, image: rasterFrom(it.image, () => colors[at]) } : it,
  );
  const { tileset: learned } = learnLevels({ ...level, tiles }, { model: 'pairs' });
  const sockets = [0, 1, 2].map((at) => {
    const [id] = learned.tiles.find((it) => it.id === `tile ${at}`).edges.north;
    return learned.sockets.find((it) => it.id === id);
  });
  expect(sockets.map(({ id }) => id)).toEqual(['blue north', 'sand north', 'green north']);
  sockets.forEach(({ color }, at) => expect(standsOut(color, colors[at])).toBe(true));
});
