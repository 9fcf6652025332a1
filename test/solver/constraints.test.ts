import { describe, expect, it } from 'vitest';
import { findReachability } from '../../src/core/walks/reachability';
import { HALLS, mapOf, solved, tilesIn, walled } from '../support/solving';
import { rulesOf, tile } from '../support/tilesets';

const rules = rulesOf(HALLS);
const border = walled('wall');
const markers = [
  { kind: 'entrance', x: 1, y: 20 },
  { kind: 'exit', x: 38, y: 20 },
  { kind: 'waypoint', x: 20, y: 2 },
];

function make(settings) {
  const map = mapOf(40, 40, { border, ...settings });
  const { outcome, cells } = solved(rules, map);
  expect(outcome).toBe('solved');
  const tiles = tilesIn(rules, cells);
  const count = (...ids) => tiles.filter((id) => ids.includes(id)).length;
  return { tiles, count, ...findReachability(rules.variants.list, map, cells) };
}

describe.each(['repair', 'backtrack', 'restart'])('under "%s"', (recovery) => {
  it.each([1, 2, 3])('joins the markers by a route that wanders (seed %i)', (seed) => {
    expect(make({ seed, recovery, markers }).route).toEqual([]);
    const { route, strandedMarkers } = make({ seed, recovery, markers, connect: 'markers' });
    expect(strandedMarkers).toEqual([]);
    expect(route.length).toBeGreaterThan(1.2 * 38);
  });

  it.each([1, 2, 3])('leaves one region, without emptying the map (seed %i)', (seed) => {
    const [free, joined] = ['none', 'all'].map((connect) => make({ seed, recovery, connect }));
    expect([free.regions.length > 10, joined.regions.length]).toEqual([true, 1]);
    expect(joined.regionOf.length).toBeGreaterThan(0.8 * free.regionOf.length);
  });

  it('meets counts of tiles and of tags together', () => {
    const counts = [
      { tile: 'fork', min: 1, max: 1 },
      { tag: 'way', min: 900 },
      { tile: 'end', max: 250 },
    ];
    const { count } = make({ recovery, counts });
    expect(count('fork')).toBe(1);
    expect(count('hall', 'bend')).toBeGreaterThanOrEqual(900);
    expect(count('end')).toBeLessThanOrEqual(250);
  });

  it('spreads a minimum over the map', () => {
    const { tiles, count } = make({ recovery, counts: [{ tile: 'fork', min: 300 }] });
    const inTopHalf = tiles.slice(0, 800).filter((id) => id === 'fork').length;
    expect(inTopHalf / count('fork')).toBeCloseTo(0.5, 0.8);
  });
});

it('meets counts that leave little room, by repair', () => {
  const counts = [
    { tile: 'fork', min: 1, max: 1 },
    { tile: 'end', max: 5 },
  ];
  expect(make({ counts }).count('fork')).toBe(1);
});

it('places no tile of weight 0, even for a count', () => {
  const boss = tile('boss', 'door wall wall wall', { weight: 0, orientations: 'rotate' });
  const withBoss = rulesOf([...HALLS, boss]);
  const map = mapOf(20, 20, { border, connect: 'all', counts: [{ tile: 'boss', min: 1, max: 1 }] });
  expect(solved(withBoss, map).outcome).toBe('impossible');
});

it('does not turn a corner on a bridge', () => {
  const ends = [
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', x: 1, y: 1 },
  ];
  const outcomeWith = (passages) =>
    solved(
      rulesOf([tile('cross', 'door', { passages })]),
      mapOf(2, 2, { markers: ends, connect: 'markers' }),
    ).outcome;
  expect(outcomeWith(undefined)).toBe('solved');
  expect(
    outcomeWith([
      ['north', 'south'],
      ['east', 'west'],
    ]),
  ).toBe('impossible');
});

it.each(['repair', 'backtrack'])(
  '"%s" keeps to its budget when only full maps fail',
  (recovery) => {
    const ways = [
      ['north', 'south'],
      ['east', 'west'],
    ];
    const bridges = [ways, ways.toReversed()].map((passages, at) =>
      tile(`b${at}`, 'door', { passages }),
    );
    const ends = [0, 1].map((at) => ({ kind: 'waypoint', x: at, y: at }));
    const map = mapOf(8, 8, { markers: ends, connect: 'markers', recovery });
    const { outcome, steps } = solved(rulesOf(bridges), map);
    expect(outcome).toBe('budget');
    expect(steps / (42_000 * 8 * 8)).toBeCloseTo(1, 2);
  },
);

it.each(['repair', 'backtrack'])('"%s" takes markers that are joined twice', (recovery) => {
  const twoLanes = rulesOf([
    tile('left', 'wall door,door wall wall', { passages: [['east.0'], ['east.1']] }),
    tile('right', 'wall wall wall door,door', { passages: [['west.0'], ['west.1']] }),
  ]);
  const ends = [0, 1].map((x) => ({ kind: 'waypoint', x, y: 0 }));
  const map = mapOf(2, 1, { markers: ends, connect: 'markers', recovery });
  expect(solved(twoLanes, map).outcome).toBe('solved');
});

it('refuses to join sides that are divided into too many different parts', () => {
  // Between them, these five sides of different lengths tell hundreds of places apart.
  const combs = [53, 59, 61, 63, 64].flatMap((length) =>
    [0, 1, 2].map((bit) => {
      const comb = Array.from({ length }, (_, at) => ((at >> bit) & 1 ? 'door' : 'wall'));
      return tile(`comb-${length}-${bit}`, comb.join());
    }),
  );
  expect(() => solved(rulesOf(combs), mapOf(2, 2, { connect: 'all' }))).toThrow(
    /divide a side into \d+ different parts; for rules about walking the limit is 256/,
  );
});
