/** The rules, the checker and generation on hexagons. */
import { expect, it } from 'vitest';
import { findViolations } from '../../../src/core/checker/violations';
import { DEFAULT_MAP } from '../../../src/core/document/defaults';
import { generate } from '../../../src/core/generation/generate';
import { gridOf } from '../../../src/core/grid/grids';
import { POINTY_HEXAGON as HEXAGON } from '../../../src/core/grid/hex/hex-cell';
import { Rules } from '../../../src/core/rules/rules';
import { findReachability } from '../../../src/core/walks/reachability';

/** A tile with a road on the sides of these numbers. */
function road(id, sides) {
  const edges = HEXAGON.bySide((side) => [
    sides.includes(HEXAGON.directionOf(side)) ? 'road' : 'grass',
  ]);
  return { id, weight: 1, orientations: 'rotate', symmetry: 'none', edges };
}

function roadRules(rules = []) {
  const sockets = ['grass', 'road'].map((id) => ({
    id,
    color: '#000000',
    walkable: id === 'road',
  }));
  const meadow = { ...road('meadow', []), symmetry: 'full' };
  const straight = { ...road('straight', [1, 4]), symmetry: 'half-turn' };
  return new Rules({
    grid: 'hex-pointy',
    sockets,
    rules,
    tiles: [meadow, straight, road('bend', [1, 3]), road('end', [1])],
  });
}

const MAP = {
  ...DEFAULT_MAP,
  grid: 'hex-pointy',
  width: 7,
  height: 6,
  border: { north: 'grass', east: 'grass', south: 'grass', west: 'grass' },
};

function solved(rules, map) {
  const running = generate(rules, map);
  let step = running.next();
  while (!step.done) step = running.next();
  expect(step.value.outcome).toBe('solved');
  return step.value.layout.cells;
}

it('turns tiles, and the rules about them, by sixths', () => {
  const rules = roadRules([
    { kind: 'ban', from: 'end@0', side: 'east', to: 'end@3', exact: false },
  ]);
  const verdict = (from, side, to) =>
    rules.verdict(rules.variants.named(from)[0], side, rules.variants.named(to)[0]);
  expect(rules.variants.list).toHaveLength(1 + 3 + 6 + 6);
  expect(verdict('end@1', 'south-east', 'end@4')).toBe('banned');
  expect(verdict('end@1', 'south-east', 'straight@1')).toBe('sockets-fit');
  expect(verdict('end@1', 'south-east', 'meadow')).toBe('sockets-clash');
});

it.each([1, 2, 3])(
  'makes a map whose roads all meet and join its markers, with seed %i',
  (seed) => {
    const [rules, grid] = [roadRules(), gridOf(MAP)];
    const markers = [
      { kind: 'entrance', x: 0, y: 0 },
      { kind: 'exit', x: 6, y: 5 },
    ];
    const map = {
      ...MAP,
      seed,
      markers,
      connect: 'markers',
      mask: [{ x: 3, y: 2, width: 1, height: 2 }],
    };
    const cells = solved(rules, map);
    const socketAt = (at) =>
      rules.variants.list[cells[at?.cell]]?.edges[at.side][0].socket ?? 'grass';
    for (const near of [...cells.keys()].flatMap((cell) =>
      HEXAGON.sides.map((side) => ({ cell, side })),
    ))
      expect(socketAt(near)).toBe(socketAt(grid.neighbour(near.cell, near.side)));
    expect(findViolations(rules, map, cells)).toEqual([]);
    expect(findReachability(rules.variants.list, map, cells).connected).toBe(true);
  },
);

it('finds a road that leads into a meadow or off the map', () => {
  const rules = roadRules();
  const cells = new Int32Array(MAP.width * MAP.height);
  cells[1] = rules.variants.named('straight@1')[0].index;
  expect(findViolations(rules, MAP, cells)).toEqual([
    { cell: 1, side: 'south-east', neighbour: 8, cause: 'sockets-clash' },
    { cell: 1, side: 'north-west', socket: 'grass', cause: 'border' },
  ]);
});
