import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { toKept } from '../../src/core/document/maps/layout';
import { changeSocket } from '../../src/core/edits/tiles/sockets';
import { unplaceableAt } from '../../src/core/generation/placeable';
import { WRAPS } from '../../src/core/grid/grid';
import { Rules } from '../../src/core/rules/rules';
import { findReachability } from '../../src/core/walks/reachability';
import { CAVES, MEADOW, rowsOf, sampleOf, sampleWindows, windowsOf } from '../support/samples';
import { generated, mapOf, solved } from '../support/solving';

const TURNING = { orientations: 'all', wrapInput: true };
const caves = new Rules(changeSocket(sampleOf(CAVES, TURNING), '.', { walkable: true }));
const pictured = (rules, map) => rowsOf(rules, map, solved(rules, map).cells);
const share = (rows, letter) => (rows.join('').split(letter).length - 1) / rows.join('').length;

it('finds a picture just when one exists, up to its last row and column', () => {
  const side = fc.integer({ min: 3, max: 4 });
  const cases = fc.record({
    rows: fc.array(fc.stringMatching(/^[ab]{4}$/), { minLength: 3, maxLength: 4 }),
    settings: fc.record({
      n: fc.integer({ min: 2, max: 3 }),
      orientations: fc.constantFrom('fixed', 'flip-x', 'all'),
      wrapInput: fc.boolean(),
    }),
    map: fc.record({
      width: side,
      height: fc.constant(3),
      wrap: fc.constantFrom('none', ...WRAPS),
    }),
    preset: fc.nat(),
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(cases, ({ rows, settings, map: { width, height, wrap }, preset }) => {
      const known = new Set(sampleWindows(rows, settings));
      const [x, y] = [preset % width, (preset >> 2) % height];
      const isLegal = (picture) =>
        picture[y][x] === rows[0][0] &&
        windowsOf(picture, settings.n, wrap).every((it) => known.has(it));
      const spell = (bits) =>
        [0, 1, 2].map((row) =>
          Array.from({ length: width }, (_, at) => 'ab'[(bits >> (row * width + at)) & 1]).join(''),
        );
      const exists = [...Array(2 ** (width * height)).keys()].some((bits) => isLegal(spell(bits)));

      const rules = new Rules(sampleOf(rows, settings));
      const map = mapOf(width, height, { wrap, presets: [{ x, y, tiles: [rows[0][0]] }] });
      const { outcome, layout } = generated(rules, map);
      expect(outcome).toBe(exists ? 'solved' : 'impossible');
      if (exists) expect(isLegal(rowsOf(rules, map, layout.cells))).toBe(true);
      outcomes.add(outcome);
    }),
    { numRuns: 120 },
  );
  expect(outcomes.size).toBe(2);
});

it.each([2, 3, 4, 5])('gives back a bounded sample that allows nothing else, at N = %i', (n) => {
  const rows = ['abcdef', 'ghijkl', 'mnopqr', 'stuvwx', 'yzABCD'];
  const rules = new Rules(sampleOf(rows, { n }));
  expect(pictured(rules, mapOf(6, 5))).toEqual(rows);
  expect(solved(rules, mapOf(7, 5)).outcome).toBe('impossible');
});

it.each(WRAPS)('makes a map in blocks with no foreign window, wrapping %s', (wrap) => {
  const settings = { orientations: 'all', n: 3 };
  const known = new Set(sampleWindows(CAVES, settings));
  const rows = pictured(new Rules(sampleOf(CAVES, settings)), mapOf(100, 80, { wrap }));
  expect(windowsOf(rows, 3, wrap).filter((window) => !known.has(window))).toEqual([]);
});

it('solves maps that are smaller than a pattern, and fails plainly without patterns', () => {
  expect(pictured(caves, mapOf(2, 1))[0]).toMatch(/^[.#]{2}$/);
  expect(generated(new Rules(sampleOf(['ab'])), mapOf(4, 4)).outcome).toBe('impossible');
});

it.each([
  [false, 'none'],
  [true, 'none'],
  [true, 'both'],
])('keeps the ground at the bottom alone, with wrapInput %s and wrap %s', (wrapInput, wrap) => {
  const rules = new Rules(sampleOf(MEADOW, { ground: true, orientations: 'flip-x', wrapInput }));
  for (let seed = 1; seed <= 10; seed++) {
    const rows = pictured(rules, mapOf(20, 16, { seed, wrap }));
    expect(rows.slice(-2)).toEqual(['='.repeat(20), '#'.repeat(20)]);
    expect(rows.slice(0, -2).join('')).not.toMatch(/[=#]/);
  }
});

describe('a learned map', () => {
  it('joins markers in its far corners over the walkable colours', () => {
    const markers = [
      { kind: 'entrance', x: 0, y: 23 },
      { kind: 'exit', x: 23, y: 0 },
      { kind: 'waypoint', x: 23, y: 23 },
    ];
    for (let seed = 1; seed <= 5; seed++) {
      const map = mapOf(24, 24, { seed, markers, connect: 'all' });
      const { regions, route } = findReachability(
        caves.variants.list,
        map,
        solved(caves, map).cells,
      );
      expect([regions.length, route.length >= 47]).toEqual([1, true]);
    }
  });

  it('heeds borders, counts and zones', () => {
    const zones = [
      {
        id: 'east',
        weights: [{ tile: '.', weight: 30 }],
        area: [{ x: 20, y: 0, width: 20, height: 30 }],
      },
    ];
    const counts = [{ tile: '#', min: 500 }];
    const rows = pictured(caves, mapOf(40, 30, { border: { south: '#' }, zones, counts }));
    expect(rows.at(-1)).toBe('#'.repeat(40));
    expect(share(rows, '#')).toBeGreaterThanOrEqual(500 / 1200);
    const [west, east] = [0, 20].map((x) =>
      share(
        rows.map((row) => row.slice(x, x + 20)),
        '.',
      ),
    );
    expect(east).toBeGreaterThan(west + 0.15);
  });

  const mask = [
    { x: 9, y: 7, width: 8, height: 1 },
    { x: 0, y: 20, width: 12, height: 6 },
  ];
  it.each([{}, { mask }, { wrap: 'x' }])(
    'stays as saved, and takes a preset locally: %j',
    (settings) => {
      for (let seed = 1; seed <= 6; seed++) {
        const map = mapOf(40, 40, { seed, ...settings });
        const { layout } = generated(caves, map);
        const base = toKept(layout);
        expect(solved(caves, { ...map, base, seed: 99 }).cells).toEqual(layout.cells);

        const presets = [
          { x: 39, y: 38, tiles: [layout.variants[1 - layout.cells[39 + 38 * 40]]] },
        ];
        const { cells } = solved(caves, { ...map, base, presets });
        const changed = cells.filter((cell, at) => cell !== layout.cells[at]).length;
        expect(changed).toBeGreaterThan(0);
        expect(changed).toBeLessThan(0.1 * cells.length);
      }
    },
  );

  it('shows clashing presets in their setting, with the windows that they spoil', () => {
    const presets = [...'.#.#'].map((id, x) => ({ x: x + 5, y: 5, tiles: [id] }));
    const map = mapOf(16, 16, { presets });
    const { outcome, layout, foreign, emptied } = generated(caves, map);
    expect([outcome, rowsOf(caves, map, layout.cells)[5].slice(5, 9)]).toEqual([
      'impossible',
      '.#.#',
    ]);
    expect(foreign.length + emptied.length).toBeGreaterThan(0);
  });

  it('says which colours cannot go in a cell', () => {
    const rules = new Rules(sampleOf(MEADOW, { ground: true }));
    const ruledOut = unplaceableAt(rules, mapOf(12, 12), { x: 4, y: 3 }, UNINTERRUPTED);
    expect(ruledOut.map((at) => rules.variants.list[at].tileId)).toEqual(['=', '#']);
  });
});
