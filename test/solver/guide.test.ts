import fc from 'fast-check';
import { expect, it } from 'vitest';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { toKept } from '../../src/core/document/maps/layout';
import { changeSocket } from '../../src/core/edits/tiles/sockets';
import { buildProblem } from '../../src/core/generation/build-problem';
import { windowLattice } from '../../src/core/generation/lattice';
import { HashedField } from '../../src/core/generation/overlapping/hashed-field';
import { WRAPS } from '../../src/core/grid/grid';
import { latticeOf } from '../../src/core/grid/grids';
import { patternDistance } from '../../src/core/rules/overlapping/proportions';
import { WindowReader } from '../../src/core/rules/overlapping/windows';
import { Rules } from '../../src/core/rules/rules';
import { EMPTY, RECOVERIES } from '../../src/core/solver/problem';
import { Random } from '../../src/core/solver/random';
import { finish } from '../../src/core/solver/running';
import { CAVES, MEADOW, rowsOf, sampleOf } from '../support/samples';
import { generated, mapOf, solved } from '../support/solving';

const caves = (keepProportions) => {
  const sample = sampleOf(CAVES, { orientations: 'all', wrapInput: true, keepProportions });
  return new Rules(changeSocket(sample, '.', { walkable: true }));
};
const [plain, kept] = [caves(false), caves(true)];

function meanDistance(rules, settings) {
  const maps = [1, 2, 3, 4].map((seed) => mapOf(32, 32, { seed, ...settings }));
  const distances = maps.map((map) => {
    const { outcome, cells } = solved(rules, map);
    expect(outcome).toBe('solved');
    return patternDistance(rules.patterns, map, cells);
  });
  return distances.reduce((sum, it) => sum + it) / maps.length;
}

it.each(['repair', 'backtrack'])("comes nearer the sample's shares under %s", (recovery) => {
  expect(meanDistance(kept, { recovery })).toBeLessThan(0.75 * meanDistance(plain, { recovery }));
});

it("keeps much of the chain's picture", () => {
  const map = mapOf(32, 32);
  const problem = buildProblem(kept, map, UNINTERRUPTED);
  const outline = problem.table.variantsIn(
    finish(problem.table.encoding.guide!(map, problem.table, UNINTERRUPTED)!.outline(problem))!,
  );
  const { cells } = solved(kept, map);
  const drawn = outline.filter((variant) => variant !== EMPTY).length;
  expect(drawn).toBeGreaterThan(0.75 * cells.length);
  expect(outline.filter((it, cell) => it === cells[cell]).length).toBeGreaterThan(0.8 * drawn);
});

it('solves whatever the plain search solves, and the same way each time', () => {
  const maps = fc.record({
    width: fc.integer({ min: 1, max: 14 }),
    height: fc.integer({ min: 1, max: 14 }),
    seed: fc.nat(),
    wrap: fc.constantFrom(...WRAPS),
    recovery: fc.constantFrom(...RECOVERIES.filter((it) => it !== 'stop')),
    mask: fc.constantFrom([], [{ x: 0, y: 0, width: 1, height: 1 }]),
    border: fc.constantFrom({}, { south: '#' }),
  });
  fc.assert(
    fc.property(maps, ({ width, height, ...settings }) => {
      const map = mapOf(width, height, settings);
      const found = solved(kept, map);
      expect(found.outcome).toBe(solved(plain, map).outcome);
      expect(solved(kept, map, { stride: 3 }).cells).toEqual(found.cells);
    }),
    { numRuns: 30 },
  );
});

it('heeds presets, markers, zones and the ground', () => {
  const markers = [
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', x: 39, y: 23 },
  ];
  const area = [{ x: 20, y: 0, width: 20, height: 24 }];
  const zones = [{ id: 'east', weights: [{ tile: '.', weight: 30 }], area }];
  const presets = [{ x: 30, y: 12, tiles: ['#'] }];
  const map = mapOf(40, 24, { markers, connect: 'markers', zones, presets });
  const { outcome, cells } = solved(kept, map);
  const rows = rowsOf(kept, map, cells);
  const floor = (x) => rows.flatMap((row) => row.slice(x, x + 20).match(/\./g) ?? []).length;
  expect([outcome, rows[12][30]]).toEqual(['solved', '#']);
  expect(floor(20)).toBeGreaterThan(1.5 * floor(0));

  const meadow = new Rules(sampleOf(MEADOW, { ground: true, keepProportions: true }));
  const field = mapOf(20, 12);
  expect(rowsOf(meadow, field, solved(meadow, field).cells).at(-1)).toBe('#'.repeat(20));
});

it('leaves a saved map as it is', () => {
  const map = mapOf(20, 20);
  const { layout } = generated(plain, map);
  expect(solved(kept, { ...map, base: toKept(layout) }).cells).toEqual(layout.cells);
});

it.each(WRAPS)('keeps every hash true through changes and their undoing, wrapping %s', (wrap) => {
  const [n, random] = [3, new Random(1)];
  const grid = windowLattice(latticeOf(mapOf(5, 4, { wrap })), n);
  const field = new HashedField(grid, n, 4, random);
  for (let change = 0; change < 100; change++) {
    const before = field.cells.slice();
    const stamp = new Int16Array(n * n).map(() => random.below(4));
    field.begin();
    field.stamp(random.below(5), random.below(4), stamp);
    if (change % 3 === 0) {
      field.takeBack();
      expect(field.cells).toEqual(before);
    }
    new WindowReader(grid, field.cells, n).forEachFull((window, x, y) => {
      expect(field.hashes[x + y * grid.width]).toBe(field.hashOf(window));
    });
  }
});
