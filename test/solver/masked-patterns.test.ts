import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { failureOf } from '../../src/core/diagnostics/map/failure';
import { toKept } from '../../src/core/document/maps/layout';
import { unplaceableAt } from '../../src/core/generation/placeable';
import { WRAPS } from '../../src/core/grid/grid';
import { Rules } from '../../src/core/rules/rules';
import { recordSearch } from '../../src/core/watch/record';
import { CAVES, noise, rowsOf, sampleOf, sampleWindows, windowsOf } from '../support/samples';
import { generated, mapOf, solved } from '../support/solving';

/** In a plan, a space is masked, a letter is a preset and "?" is free. */
function mapOfPlan(plan, settings = {}) {
  const cells = plan.flatMap((row, y) => [...row].map((letter, x) => ({ x, y, letter })));
  return mapOf(plan[0].length, plan.length, {
    mask: cells.flatMap(({ x, y, letter }) =>
      letter === ' ' ? { x, y, width: 1, height: 1 } : [],
    ),
    presets: cells.flatMap(({ x, y, letter }) =>
      /[ ?]/.test(letter) ? [] : { x, y, tiles: [letter] },
    ),
    ...settings,
  });
}

/** Every way to fill a plan with "a" and "b". */
function fillings(plan) {
  const text = plan.join('/');
  return text.includes('?')
    ? [...'ab'].flatMap((letter) => fillings(text.replace('?', letter).split('/')))
    : [plan];
}

const grid = (letters, width, height) =>
  fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });

const cases = fc.record({
  sample: grid('ab', 4, 4).filter((rows) => /a/.test(rows) && /b/.test(rows)),
  settings: fc.record({
    n: fc.constantFrom(2, 2, 3, 3, 4),
    orientations: fc.constantFrom('fixed', 'flip-x'),
    wrapInput: fc.boolean(),
  }),
  plan: fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }))
    .chain(([width, height]) => grid('???????? ab', width, height))
    .filter((plan) => plan.join('').replace(/[^?]/g, '').length <= 10),
  wrap: fc.constantFrom('none', ...WRAPS),
  south: fc.constantFrom(undefined, undefined, 'a'),
  bansPair: fc.constantFrom(false, false, true),
  recovery: fc.constantFrom('repair', 'backtrack'),
});

it('agrees with the checker and with brute force on which masked maps exist', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(cases, ({ sample, settings, plan, wrap, south, bansPair, recovery }) => {
      const known = new Set(sampleWindows(sample, settings));
      const [wrapsX, wrapsY] = ['x', 'y'].map((axis) => wrap === axis || wrap === 'both');
      const border = south && !wrapsY ? { south } : {};
      const isLegal = (rows) =>
        windowsOf(rows, settings.n, wrap).every((it) => it.includes(' ') || known.has(it)) &&
        rows.every((row, y) =>
          [...row].every((letter, x) => {
            const below = rows[wrapsY ? (y + 1) % rows.length : y + 1]?.[x] ?? ' ';
            const beside = row[wrapsX ? (x + 1) % row.length : x + 1];
            const isBanned = bansPair && [below, beside].includes('b');
            return letter !== 'b' || !(isBanned || (border.south && below === ' '));
          }),
        );

      const bans = bansPair ? [{ kind: 'ban', from: 'b', side: 'south', to: 'b' }] : [];
      const rules = new Rules({ ...sampleOf(sample, settings), rules: bans });
      const map = mapOfPlan(plan, { wrap, border, recovery });
      const letters = rules.variants.list.map(({ tileId }) => tileId);
      const passes = (rows) => {
        const cells = Int32Array.from(rows.join(''), (letter) => letters.indexOf(letter));
        return findMapFaults(rules, map, cells).length === 0;
      };
      const legal = fillings(plan).filter(isLegal);
      expect(fillings(plan).filter(passes)).toEqual(legal);

      const generation = generated(rules, map);
      outcomes.add(generation.outcome);
      expect(generation.outcome).toBe(legal.length > 0 ? 'solved' : 'impossible');
      if (legal.length === 0) {
        expect(explain(rules.source, map, failureOf(generation, map, rules)).kind).toBe(
          'impossible',
        );
        return;
      }
      expect(legal).toContainEqual(rowsOf(rules, map, generation.layout.cells));

      // Any legal map stays as it was saved, and none of its colours is said not to fit.
      const cells = Int32Array.from(legal.at(-1).join(''), (letter) => letters.indexOf(letter));
      const base = toKept({ ...generation.layout, cells });
      expect(solved(rules, { ...map, base }).cells).toEqual(cells);
      if (cells[0] >= 0) {
        expect(unplaceableAt(rules, map, { x: 0, y: 0 }, UNINTERRUPTED)).not.toContain(cells[0]);
      }
    }),
    { numRuns: 150 },
  );
  expect(outcomes.size).toBe(2);
});

it('makes whole windows agree where they overlap only at a corner', () => {
  const rules = new Rules(sampleOf(['abc', 'def', 'ghi'], { n: 2 }));
  const map = mapOfPlan(['?? ', '???', ' ??']);
  expect(rowsOf(rules, map, solved(rules, map).cells)).toEqual(['ab ', 'def', ' hi']);
  expect(solved(rules, mapOfPlan(['b? ', '???', ' ??'])).outcome).toBe('impossible');
});

it('fills shapes whose patterns could not go on under the mask', () => {
  const rules = new Rules(sampleOf(['abc', 'def', 'ghi'], { n: 3 }));
  const map = mapOfPlan(['??? ???', '??? ???', '???a???']);
  expect(rowsOf(rules, map, solved(rules, map).cells)).toEqual(['abc abc', 'def def', 'ghiaghi']);
});

it('keeps to the look of the sample in a strip that is thinner than a pattern', () => {
  const rules = new Rules(sampleOf(['abcd', 'abcd', 'abcd'], { n: 3, wrapInput: true }));
  const map = mapOfPlan(['a???????????', '            ', '            ']);
  expect(rowsOf(rules, map, solved(rules, map).cells)[0]).toBe('abcdabcdabcd');
});

it('blames no preset for a colour that no pattern has, if no whole window holds it', () => {
  const sample = sampleOf(['aab', 'aaa'], {
    n: 2,
    weights: [{ cells: ['a', 'b', 'a', 'a'].map((it) => `${it}@0`), weight: 0 }],
  });
  const rules = new Rules(sample);
  expect(solved(rules, mapOfPlan(['b ??', '  ??'])).outcome).toBe('solved');
  const map = mapOfPlan(['b ??', '  ?b']);
  expect(failureOf(generated(rules, map), map, rules).message).toMatch(/\(3, 1\)/);
});

it.each([false, true])('fills a large ragged map, keeping proportions: %s', (keepProportions) => {
  const rules = new Rules(sampleOf(CAVES, { orientations: 'all', keepProportions }));
  const side = keepProportions ? 30 : 80;
  const plan = noise(side, '?'.repeat(30) + ' ');
  // No pattern has this, so only a strip can.
  plan[0] = '.#.#'.padEnd(side);
  plan[1] = ''.padEnd(side);
  const map = mapOfPlan(plan);
  const { outcome, cells } = solved(rules, map);
  expect([outcome, findMapFaults(rules, map, cells)]).toEqual(['solved', []]);
});

it('can be watched when lone colours make the rows of options wider', () => {
  const letters = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJ';
  const sample = sampleOf(letters.match(/.{6}/g), { n: 2, wrapInput: true });
  const map = mapOfPlan(['????', '? ??', '????', '????']);
  const { sets, result } = recordSearch(sample, map);
  expect(result.layout.cells).toEqual(solved(new Rules(sample), map).cells);
  expect(sets.words.length).toBe(4 * sets.sizes.length);
});
