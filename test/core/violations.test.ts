import { describe, expect, it } from 'vitest';
import { findViolations } from '../../src/core/checker/violations';
import { describeViolation } from '../../src/core/diagnostics/map/faults';
import { grid, rulesOf, tile } from '../support/tilesets';

const rules = rulesOf(
  [
    tile('sea', 'water'),
    tile('land', 'grass'),
    tile('shore', 'water,grass grass grass,water water'),
    tile('reef', 'water'),
    tile('bare'),
  ],
  { rules: [{ kind: 'ban', from: 'reef', side: 'east', to: 'reef' }] },
);

function violations(rows, settings) {
  const { map, cells } = grid(rules, rows, settings);
  return findViolations(rules, map, cells);
}

describe('finding violations', () => {
  it('passes a legal map', () => {
    expect(violations(['sea shore land', 'reef shore land'])).toEqual([]);
  });

  it('reports each illegal seam once, from its west or north', () => {
    expect(violations(['sea sea', 'sea land'])).toEqual([
      { cell: 1, side: 'south', neighbour: 3, cause: 'sockets-clash' },
      { cell: 2, side: 'east', neighbour: 3, cause: 'sockets-clash' },
    ]);
  });

  it('judges the same pair apart on each axis', () => {
    expect(violations(['reef reef', 'reef sea'])).toEqual([
      { cell: 0, side: 'east', neighbour: 1, cause: 'banned' },
    ]);
  });

  it('skips empty cells', () => {
    expect(violations(['sea . land'], { border: { north: 'water' } })).toEqual([
      { cell: 2, side: 'north', socket: 'water', cause: 'border' },
    ]);
  });

  it.each([
    ['none', []],
    ['x', ['2 east 0']],
    ['y', ['6 south 0']],
    ['both', ['2 east 0', '6 south 0']],
  ])('checks the seams of wrap "%s"', (wrap, expected) => {
    const found = violations(['sea . land', '. . .', 'land . .'], { wrap });
    expect(found.map(({ cell, side, neighbour }) => `${cell} ${side} ${neighbour}`)).toEqual(
      expected,
    );
  });

  it('makes a cell its own neighbour in a wrapped map one cell wide', () => {
    expect(violations(['shore'], { wrap: 'both' })).toEqual([
      { cell: 0, side: 'east', neighbour: 0, cause: 'sockets-clash' },
    ]);
  });

  it.each([
    ['north', [0, 1, 2]],
    ['east', [2, 5]],
    ['south', [3, 4, 5]],
    ['west', [0, 3]],
  ])('checks the %s border', (side, cells) => {
    const rows = ['sea sea sea', 'sea sea sea'];
    expect(violations(rows, { border: { [side]: 'water' } })).toEqual([]);
    expect(violations(rows, { border: { [side]: 'grass' } })).toEqual(
      cells.map((cell) => ({ cell, side, socket: 'grass', cause: 'border' })),
    );
  });
});

it.each([
  [
    ['shore', 'sea'],
    {},
    'shore at (0, 0) has water·grass on its south, but sea at (0, 1) has water on its north.',
  ],
  [['reef reef'], {}, 'A rule bans reef at (1, 0) on the east of reef at (0, 0).'],
  [
    ['bare bare'],
    {},
    'No rule allows bare at (1, 0) on the east of bare at (0, 0), and neither has a socket there.',
  ],
  [
    ['bare'],
    { west: 'grass' },
    'bare at (0, 0) has no socket on its west, but the border there is grass.',
  ],
])('describes the fault in %j', (rows, border, expected) => {
  const { map, cells } = grid(rules, rows, { border });
  const [violation] = findViolations(rules, map, cells);
  expect(describeViolation(violation, { ...map, cells }, rules.variants.list)).toBe(expected);
});
