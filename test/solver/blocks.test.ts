import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { BlockScheduler } from '../../src/core/generation/blocks/scheduler';
import { MARGIN, planBlocks } from '../../src/core/generation/blocks/plan';
import { bundled, chess, mapOf, solved, TERRACES, tilesIn } from '../support/solving';
import { rulesOf } from '../support/tilesets';

const side = fc.integer({ min: 1, max: 300 });
const grids = fc.record({ width: side, height: side, wrapsX: fc.boolean(), wrapsY: fc.boolean() });

it('covers the map once, and makes a block wait for each earlier one that it could touch', () => {
  const reach = ({ start, end }, length, wraps) =>
    Array.from({ length: end - start + 2 * MARGIN }, (_, at) => start - MARGIN + at)
      .map((at) => (wraps ? (at + MARGIN * length) % length : at))
      .filter((at) => at >= 0 && at < length);
  const meet = (a, b, ...axis) => reach(a, ...axis).some((at) => reach(b, ...axis).includes(at));
  fc.assert(
    fc.property(grids, (grid) => {
      const blocks = planBlocks(grid);
      const area = ({ columns, rows }) => (columns.end - columns.start) * (rows.end - rows.start);
      expect(blocks.reduce((sum, block) => sum + area(block), 0)).toBe(grid.width * grid.height);
      blocks.forEach((block, number) => {
        const touching = [...blocks.keys()]
          .slice(0, number)
          .filter(
            (other) =>
              meet(block.columns, blocks[other].columns, grid.width, grid.wrapsX) &&
              meet(block.rows, blocks[other].rows, grid.height, grid.wrapsY),
          );
        expect(new Set(block.after)).toEqual(new Set(touching));
      });
    }),
    { numRuns: 20 },
  );
});

it.each([
  [150, 150, 'both'],
  [300, 1, 'x'],
  [2, 200, 'both'],
  [73, 140, 'y'],
])('fills %i×%i with wrap "%s"', (width, height, wrap) => {
  const [rules, map] = [bundled('pipes'), mapOf(width, height, { wrap })];
  const { outcome, cells } = solved(rules, map);
  expect([outcome, findMapFaults(rules, map, cells)]).toEqual(['solved', []]);
});

it('closes a wrapped map whose rules reach right round it', () => {
  expect(solved(rulesOf(TERRACES), mapOf(100, 100, { wrap: 'both' })).outcome).toBe('solved');
  expect(solved(chess(), mapOf(150, 150, { wrap: 'both' })).outcome).toBe('solved');
  expect(solved(chess(), mapOf(151, 150, { wrap: 'both' })).outcome).toBe('impossible');
});

it('has nearly the same tiles along the edges of blocks as elsewhere', () => {
  const rules = bundled('dungeon');
  const tiles = tilesIn(rules, solved(rules, mapOf(480, 480)).cells);
  const isOnEdge = (cell) =>
    [cell % 480, Math.floor(cell / 480)].some((at) => [0, 47].includes(at % 48));
  const [edges, rest] = [true, false].map((wanted) =>
    tiles.filter((_, cell) => isOnEdge(cell) === wanted),
  );
  const share = (list, id) => list.filter((other) => other === id).length / list.length;
  const gaps = [...new Set(tiles)].map((id) => Math.abs(share(edges, id) - share(rest, id)));
  expect(gaps.reduce((sum, gap) => sum + gap) / 2).toBeLessThan(0.1);
});

it('goes on alone when its helpers never come', () => {
  const [rules, map] = [bundled('pipes'), mapOf(240, 240)];
  const shared = [];
  const pool = { size: 3, share: (_job, count) => shared.push(count) };
  expect(String(solved(rules, map, { pool }).cells)).toBe(String(solved(rules, map).cells));
  expect(shared).toEqual([1]);
});

it("ignores a slow helper's first try at a block that is being retried", () => {
  const blocks = planBlocks({ width: 96, height: 48, wrapsX: false, wrapsY: false });
  const numbers = new Int32Array(new SharedArrayBuffer(4 * BlockScheduler.lengthFor(blocks)));
  const [leader, helper] = [
    new BlockScheduler(blocks, numbers),
    new BlockScheduler(blocks, numbers),
  ];
  const report = (steps) => ({ steps, observations: 0, contradictions: 0 });
  const block = helper.take();
  leader.finish(leader.taken, report(1));
  leader.retake(block);
  helper.finish(block, report(1));
  leader.finish(block, report(10), () => {});
  expect([leader.failed, leader.total.steps, leader.progress]).toEqual([[], 11, 0.5]);
});
