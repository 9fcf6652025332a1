import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clearException, pairRefOf, toggleException } from '../../src/core/edits/rules';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { pairKey, pairsOf } from '../../src/core/rules/pairs';
import { Rules } from '../../src/core/rules/rules';
import { legalPairs, tile, tileset } from '../support/tilesets';

const turning = { orientations: 'rotate' };
const TILES = [tile('a', 'x', turning), tile('b', 'x', turning), tile('c', 'y')];
const target = { from: 'a@0', side: 'east', to: 'b@1', exact: false };
const verdictOf = (set, { from, side, to }) => {
  const rules = new Rules(set);
  return rules.verdict(rules.variants.named(from)[0], side, rules.variants.named(to)[0]);
};

it('bans what fits and allows what does not', () => {
  expect(toggleException(tileset(TILES), target).rules).toEqual([{ kind: 'ban', ...target }]);
  expect(toggleException(tileset(TILES), { ...target, to: 'c@0' }).rules[0].kind).toBe('allow');
});

it('takes a rule away from its other end, and from a turned copy', () => {
  const banned = toggleException(tileset(TILES), target);
  expect(
    toggleException(banned, { ...target, from: 'b@1', side: 'west', to: 'a@0' }).rules,
  ).toEqual([]);
  expect(
    toggleException(banned, { ...target, from: 'a@1', side: 'south', to: 'b@2' }).rules,
  ).toEqual([]);
});

it('frees one pair of a broad rule, and keeps the rest in few rules', () => {
  const set = tileset(TILES, { rules: [{ kind: 'ban', from: 'a', to: 'b', note: 'mine' }] });
  const freed = toggleException(set, target);
  expect(legalPairs(new Rules(freed), 'east').filter((pair) => /a.*b/.test(pair))).toEqual([
    'a@0 b@1',
  ]);
  expect(freed.rules).toHaveLength(6);
  expect(freed.rules.every(({ note }) => note === 'mine')).toBe(true);
});

it('lifts a ban before the allowance beneath it', () => {
  const pair = { ...target, to: 'c@0' };
  const set = tileset(TILES, { rules: ['allow', 'ban'].map((kind) => ({ kind, ...pair })) });
  const once = toggleException(set, pair);
  expect(verdictOf(once, pair)).toBe('allowed');
  expect(toggleException(once, pair).rules).toEqual([]);
});

it('clears nothing where there is no exception', () => {
  const set = tileset(TILES, { rules: [{ kind: 'ban', ...target, side: 'west' }] });
  expect(clearException(set, target)).toBe(set);
});

it('changes the clicked pair and its copies alone, and a second click undoes a new rule', () => {
  const shape = fc.record({
    orientations: fc.constantFrom(...Object.keys(SQUARE.orientationSets)),
    symmetry: fc.constantFrom(...Object.keys(SQUARE.symmetries)),
  });
  const name = fc.constantFrom('a', 'b', 'a@0', 'a@1', 'b@0', 'b@4', 'b@2');
  const side = fc.constantFrom(...SQUARE.sides);
  const rule = fc.record(
    { kind: fc.constantFrom('ban', 'allow'), from: name, to: name, side, exact: fc.boolean() },
    { requiredKeys: ['kind', 'from', 'to'] },
  );
  const click = fc.tuple(fc.nat(), side, fc.nat(), fc.boolean());
  fc.assert(
    fc.property(
      shape,
      shape,
      fc.array(rule, { maxLength: 4 }),
      click,
      (a, b, rules, [near, at, far, exact]) => {
        const set = tileset([tile('a', 'x x y y', a), tile('b', 'x y x x', b)], { rules });
        const before = new Rules(set);
        const { list } = before.variants;
        const clicked = pairRefOf(
          { from: list[near % list.length], side: at, to: list[far % list.length] },
          exact,
        );
        const edited = toggleException(set, clicked);
        const after = new Rules(edited);
        const spoken = new Set(pairsOf(before.variants, clicked).map(pairKey));
        const others = (judge) =>
          judge.variants.list.flatMap((from) =>
            judge.variants.list.flatMap((to) =>
              SQUARE.sides
                .filter((side) => !spoken.has(pairKey({ from, side, to })))
                .map((side) => judge.verdict(from, side, to)),
            ),
          );
        expect(others(after)).toEqual(others(before));
        expect(verdictOf(edited, clicked)).not.toBe(verdictOf(set, clicked));
        if (verdictOf(set, clicked).startsWith('sockets')) {
          expect(toggleException(edited, clicked).rules).toEqual(set.rules);
        }
      },
    ),
    { numRuns: 300 },
  );
});
