import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { findViolations } from '../../src/core/checker/violations';
import { cancellable } from '../../src/core/checkpoint';
import { describeFailure } from '../../src/core/diagnostics/map/failure';
import { EMPTY } from '../../src/core/document/maps/layout';
import { solveMap } from '../../src/core/generation/generate';
import { ORDERS, RECOVERIES } from '../../src/core/solver/problem';
import { finish } from '../../src/core/solver/running';
import { everyFilling } from '../support/plain-solver';
import { bundled, chess, generated, HALLS, mapOf, solved, walled } from '../support/solving';
import { rulesOf, tile } from '../support/tilesets';

const SOCKETS = [{ id: 'wall' }, { id: 'door', walkable: true }];
const BRIDGE = [
  ['north', 'south'],
  ['east', 'west'],
];
const side = fc.constantFrom('wall', 'door', 'door', 'wall', 'door,wall', 'wall,door');
const tiles = fc
  .array(fc.tuple(fc.array(side, { minLength: 4, maxLength: 4 }), fc.boolean()), {
    minLength: 3,
    maxLength: 6,
  })
  .map((list) =>
    list.map(([sides, isBridge], index) =>
      tile(`t${index}`, sides.join(' '), {
        passages: isBridge ? BRIDGE : undefined,
        orientations: index === 0 ? 'flips' : 'fixed',
      }),
    ),
  );
const point = { x: fc.nat(2), y: fc.nat(1) };
const name = fc.constantFrom('t0', 't1', 't2');
const smallMap = fc.record({
  height: fc.constant(2),
  seed: fc.nat(),
  order: fc.constantFrom(...ORDERS),
  wrap: fc.constantFrom('none', 'none', 'x', 'both'),
  connect: fc.constantFrom('none', 'markers', 'all'),
  presets: fc.array(
    fc.record({ ...point, tiles: fc.array(name, { minLength: 1, maxLength: 2 }) }),
    { maxLength: 1 },
  ),
  markers: fc.array(fc.record({ ...point, kind: fc.constant('waypoint') }), { maxLength: 3 }),
  counts: fc.array(
    fc
      .tuple(name, fc.nat(2), fc.nat(5))
      .map(([tile, min, more]) => ({ tile, min, max: min + more })),
    { maxLength: 2 },
  ),
});

function hasSolution(rules, map) {
  const size = map.width * map.height;
  const padded = (cells) => Int32Array.from({ length: size }, (_, cell) => cells[cell] ?? EMPTY);
  const fits = (cells) => findViolations(rules, map, padded(cells)).length === 0;
  for (const cells of everyFilling(size, rules.variants.list.length, fits)) {
    if (findMapFaults(rules, map, padded(cells)).length === 0) return true;
  }
  return false;
}

it('on small maps, repair and backtrack find a map just when trying every one does', () => {
  const seen = { solved: 0, impossible: 0 };
  fc.assert(
    fc.property(tiles, smallMap, (list, settings) => {
      const rules = rulesOf(list, { sockets: SOCKETS });
      const map = mapOf(3, settings.height, settings);
      const expected = hasSolution(rules, map) ? 'solved' : 'impossible';
      seen[expected]++;
      for (const recovery of ['repair', 'backtrack']) {
        expect(solved(rules, { ...map, recovery }).outcome).toBe(expected);
      }
      expect([expected, 'budget']).toContain(solved(rules, { ...map, recovery: 'stop' }).outcome);
    }),
    { numRuns: 400 },
  );
  expect(Math.min(seen.solved, seen.impossible)).toBeGreaterThan(50);
});

describe('on a set with dead ends', () => {
  const rules = bundled('dungeon');
  const map = mapOf(14, 14, { order: 'random' });
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

  it('"stop" ends at the first contradiction, and shows where', () => {
    const stopped = seeds
      .map((seed) => solved(rules, { ...map, seed, recovery: 'stop' }))
      .filter(({ outcome }) => outcome !== 'solved');
    expect(stopped.length).toBeGreaterThan(0);
    for (const { outcome, contradictions, cells, emptied } of stopped) {
      expect([outcome, contradictions, cells[emptied[0]]]).toEqual(['budget', 1, EMPTY]);
    }
  });

  it('"restart" is "stop" tried again until it works', () => {
    for (const seed of seeds) {
      const [once, again] = ['stop', 'restart'].map((recovery) =>
        solved(rules, { ...map, seed, recovery }),
      );
      expect(again.outcome).toBe('solved');
      expect(String(again.cells) === String(once.cells)).toBe(once.outcome === 'solved');
    }
  });

  it.each(ORDERS)('"repair" finishes a large map in the order "%s", round its presets', (order) => {
    const presets = [10, 47, 48, 90].map((at) => ({ x: at, y: 100 - at, tiles: ['well'] }));
    const large = mapOf(110, 110, { order, presets });
    const { outcome, cells } = solved(rules, large);
    expect([outcome, findMapFaults(rules, large, cells)]).toEqual(['solved', []]);
  });
});

describe('a map that cannot be made', () => {
  it('is proved so on an odd torus, and not left blank', () => {
    const map = mapOf(9, 9, { wrap: 'both' });
    const { outcome, layout, emptied } = generated(chess(), map);
    expect([outcome, emptied.length]).toEqual(['impossible', 1]);
    expect(layout.cells.filter((cell) => cell !== EMPTY).length).toBeGreaterThan(30);
  });

  it.each([1, 3, 47])(
    'spends the budget of "restart", which proves nothing, at side %i',
    (side) => {
      const map = mapOf(side, side, { wrap: 'both', recovery: 'restart' });
      const { outcome, steps } = solved(chess(), map);
      expect(outcome).toBe('budget');
      const cells = side * side;
      expect(steps / ((side < 10 ? 1.5e6 : 8e6) + 2000 * cells)).toBeCloseTo(1, 1);
    },
  );

  it('pauses as often as asked, however short its attempts are', () => {
    const map = mapOf(9, 9, { wrap: 'both', recovery: 'restart' });
    let pauses = 0;
    const { observations } = finish(solveMap(chess(), map, { stride: 10 }), () => pauses++);
    expect(observations).toBeGreaterThan(1000);
    expect(pauses).toBeGreaterThanOrEqual(observations / 10);
  });

  it('says so when the presets themselves clash', () => {
    const map = mapOf(4, 1, { presets: [1, 2].map((x) => ({ x, y: 0, tiles: ['black'] })) });
    expect(describeFailure(generated(chess(), map), map)).toBe(
      'No map exists: the preset does not fit at (2, 0).',
    );
  });

  it('names the subset that left it short of tiles', () => {
    const rules = rulesOf(HALLS, { subsets: [{ id: 'none', tiles: [] }] });
    const map = mapOf(1, 1, { subset: 'none' });
    expect(describeFailure(generated(rules, map), map)).toBe(
      'No map exists: no tile of the subset "none" fits at (0, 0).',
    );
  });

  it('is shown without its demands, which are named', () => {
    const map = mapOf(4, 4, { counts: [{ tile: 'black', max: 3 }] });
    const generation = generated(chess(), map);
    expect(generation.unmet).toEqual([{ kind: 'count', count: map.counts[0], found: 8 }]);
    expect(describeFailure(generation, map)).toBe('No map exists that has at most 3 of "black".');
  });
});

describe.each(RECOVERIES)('"%s"', (recovery) => {
  const rules = bundled('dungeon');
  const map = mapOf(80, 30, {
    recovery,
    border: walled('rock'),
    connect: 'all',
    counts: [{ tile: 'chest', min: 2, max: 2 }],
  });

  it('makes the same map wherever it pauses, and another for another seed', () => {
    const whole = solved(rules, map, { stride: Infinity });
    for (const stride of [1, 7]) expect(solved(rules, map, { stride })).toEqual(whole);
    expect(solved(rules, { ...map, seed: 2 }).cells).not.toEqual(whole.cells);
  });

  it('can be cancelled at any point, and leaves nothing behind', () => {
    const before = generated(rules, map);
    let checks = 0;
    generated(rules, map, { checkpoint: () => void checks++ });
    for (const share of [0, 0.2, 0.6, 0.99]) {
      let left = Math.floor(checks * share);
      const work = (checkpoint) => generated(rules, map, { checkpoint });
      expect(cancellable(() => left-- <= 0, work)).toBeUndefined();
    }
    expect(generated(rules, map)).toEqual(before);
  });
});

it('asks whether to cancel at least every thousand steps', () => {
  let checks = 0;
  const { steps } = solved(rulesOf(HALLS), mapOf(200, 200, { connect: 'all' }), {
    checkpoint: () => void checks++,
  });
  expect(steps / checks).toBeLessThan(1000);
});

it('makes the same maps on every machine', () => {
  const digest = (cells) => cells.reduce((hash, cell) => (Math.imul(hash, 31) + cell) >>> 0, 0);
  const maps = [
    mapOf(20, 20),
    mapOf(120, 90, { connect: 'all' }),
    mapOf(20, 20, { order: 'entropy-scan', recovery: 'backtrack' }),
  ];
  expect(maps.map((map) => digest(solved(rulesOf(HALLS), map).cells))).toMatchInlineSnapshot(`
    [
      4024718834,
      3572629447,
      640024652,
    ]
  `);
});
