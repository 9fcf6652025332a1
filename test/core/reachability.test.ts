import { describe, expect, it } from 'vitest';
import { findReachability } from '../../src/core/walks/reachability';
import { grid, rulesOf, tile } from '../support/tilesets';

const rules = rulesOf([
  tile('#', 'wall'),
  tile('o', 'door'),
  tile('=', 'wall door wall door'),
  tile('+', 'door', {
    passages: [
      ['north', 'south'],
      ['east', 'west'],
    ],
  }),
  tile('high', 'wall door,wall wall wall,door'),
  tile('low', 'wall wall,door wall door,wall'),
]);

const entrance = (x, y) => ({ kind: 'entrance', x, y });
const exit = (x, y) => ({ kind: 'exit', x, y });
const waypoint = (x, y) => ({ kind: 'waypoint', x, y });

function reach(rows, markers = [], settings = {}) {
  const { map, cells } = grid(rules, rows, { markers, ...settings });
  return findReachability(rules.variants.list, map, cells);
}

const sizes = ({ regions }) => regions.map(({ size }) => size);

describe('regions', () => {
  it('count a cell once where they cross themselves', () => {
    expect(sizes(reach(['+ o', 'o o']))).toEqual([4]);
    expect([...reach(['+ o', 'o o']).deadEnds]).toEqual([0]);
  });

  it('are parted by walls and empty cells, and do not join at corners', () => {
    const found = reach(['o o # o', '# . o #']);
    expect(found.regions).toEqual([
      { cell: 0, size: 2, cutOff: false },
      { cell: 3, size: 1, cutOff: false },
      { cell: 6, size: 1, cutOff: false },
    ]);
    expect([0, 1, 3, 6].map((cell) => found.regionOf[found.firstNode[cell]])).toEqual([0, 0, 1, 2]);
  });

  it('need a walkable segment on both sides of a seam', () => {
    expect(sizes(reach(['o', '=', 'o']))).toEqual([1, 1, 1]);
    expect(sizes(reach(['o = o']))).toEqual([3]);
  });

  it('join only where the walkable segments touch', () => {
    expect(sizes(reach(['high high low low']))).toEqual([2, 2]);
  });

  it('pass over and under a bridge without meeting', () => {
    expect(sizes(reach(['# o #', 'o + o', '# o #']))).toEqual([3, 3]);
  });

  it.each([
    ['none', [1, 1, 1, 1]],
    ['x', [2, 2]],
    ['y', [2, 2]],
    ['both', [4]],
  ])('join across wrap "%s"', (wrap, expected) => {
    expect(sizes(reach(['o # o', '# # #', 'o # o'], [], { wrap }))).toEqual(expected);
  });

  it('are cut off when the entrance does not reach them', () => {
    const found = reach(['o # o o'], [entrance(3, 0), exit(0, 0), waypoint(2, 0), waypoint(1, 0)]);
    expect(found.regions.map(({ cutOff }) => cutOff)).toEqual([true, false]);
    expect(found.strandedMarkers).toEqual([exit(0, 0), waypoint(1, 0)]);
  });

  it('strand no marker in a map without an entrance', () => {
    expect(reach(['o # o'], [exit(0, 0), waypoint(2, 0)]).strandedMarkers).toEqual([]);
  });
});

describe('the route', () => {
  it('takes the shorter way round', () => {
    const ring = ['o o o o', 'o # # o', 'o o o o'];
    expect(reach(ring, [entrance(1, 0), exit(0, 2)]).route).toEqual([1, 0, 4, 8]);
  });

  it('ends at the nearest exit', () => {
    expect(reach(['o o o o'], [exit(0, 0), entrance(2, 0), exit(3, 0)]).route).toEqual([2, 3]);
  });

  it('cannot turn on a bridge, so crosses it twice', () => {
    const loop = ['# o o', 'o + o', '# o #'];
    expect(reach(loop, [entrance(0, 1), exit(1, 2)]).route).toEqual([3, 4, 5, 2, 1, 4, 7]);
  });

  it('crosses a wrapped edge', () => {
    expect(reach(['o o o o'], [entrance(0, 0), exit(3, 0)], { wrap: 'x' }).route).toEqual([0, 3]);
  });

  it('is empty without a way, an entrance or an exit', () => {
    expect(reach(['o # o'], [entrance(0, 0), exit(2, 0)]).route).toEqual([]);
    expect(reach(['o o'], [exit(1, 0)]).route).toEqual([]);
    expect(reach(['o o'], [entrance(1, 0)]).route).toEqual([]);
  });
});

it('finds dead ends, apart from those with a marker', () => {
  const rows = ['o o o', '# o #'];
  expect([...reach(rows).deadEnds]).toEqual([0, 2, 4]);
  expect([...reach(rows, [entrance(0, 0)]).deadEnds]).toEqual([2, 4]);
});

it.each([
  ['joined markers', ['o o #'], [entrance(0, 0), exit(1, 0)], true, true],
  ['a spare region', ['o o # o'], [entrance(0, 0), exit(1, 0)], true, false],
  ['parted markers', ['o # o'], [entrance(0, 0), exit(2, 0)], false, false],
  ['a waypoint apart', ['o o # o'], [entrance(0, 0), exit(1, 0), waypoint(3, 0)], false, false],
  ['a marker in a wall', ['o #'], [entrance(1, 0)], false, false],
  ['two regions and no markers', ['o # o'], [], true, false],
  ['nothing walkable', ['# #'], [], true, true],
  ['one marker on a bridge', ['# o', 'o +'], [waypoint(1, 1), exit(0, 1)], true, false],
  [
    'markers that meet only over and under a bridge',
    ['# o', 'o +'],
    [waypoint(1, 1), entrance(1, 0), exit(0, 1)],
    false,
    false,
  ],
])('judges the connection of %s', (_, rows, markers, byMarkers, byAll) => {
  const judged = ['none', 'markers', 'all'].map(
    (connect) => reach(rows, markers, { connect }).connected,
  );
  expect(judged).toEqual([true, byMarkers, byAll]);
});
