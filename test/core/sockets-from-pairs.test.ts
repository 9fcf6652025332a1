import fc from 'fast-check';
import { expect, it } from 'vitest';
import { edgesHaveSymmetry } from '../../src/core/document/tiles/segments';
import { inferSocketsFromPairs } from '../../src/core/formats/mxgmn/sockets-from-pairs';
import { findFaults } from '../../src/core/formats/tileset-file/references';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { Rules } from '../../src/core/rules/rules';
import { legalPairs, tile, tileset } from '../support/tilesets';

const turning = (id, symmetry, sides) => tile(id, sides, { orientations: 'all', symmetry });
const allow = (from, to) => ({ kind: 'allow', from, side: 'east', to });
const pairsOf = (set) => ['east', 'south'].map((side) => legalPairs(new Rules(set), side));

it('keeps the pairs exactly, and never needs more rules', () => {
  const symmetry = fc.constantFrom(
    'full',
    'mirror-xy',
    'diagonals',
    'mirror-x',
    'diagonal-up',
    'none',
  );
  const sets = fc.array(symmetry, { minLength: 1, maxLength: 4 }).chain((symmetries) => {
    const name = fc.tuple(fc.nat(symmetries.length - 1), fc.nat(7)).map(([id, k]) => `t${id}@${k}`);
    return fc.array(fc.tuple(name, name), { maxLength: 60, size: 'max' }).map((pairs) =>
      tileset(
        symmetries.map((it, id) => turning(`t${id}`, it)),
        { rules: pairs.map((pair) => allow(...pair)) },
      ),
    );
  });
  fc.assert(
    fc.property(sets, (before) => {
      const after = inferSocketsFromPairs(before);
      expect(pairsOf(after)).toEqual(pairsOf(before));
      expect(after.rules.length).toBeLessThanOrEqual(before.rules.length);
      expect(after.tiles.every((it) => edgesHaveSymmetry(SQUARE, it))).toBe(true);
      expect(findFaults(after)).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

it.each([
  [[], 0],
  [[{ kind: 'ban', from: 'cape@0', side: 'east', to: 'cape@3' }], 1],
])('finds lopsided sockets again under the rules %j', (rules, count) => {
  const shapes = [
    ['sea', 'full', 'a'],
    ['land', 'full', 'b'],
    ['shore', 'mirror-x', 'a a,b b b,a'],
    ['cape', 'diagonal-up', 'a,b b,a a a'],
    ['cove', 'diagonal-up', 'b,a a,b b b'],
  ];
  const marked = tileset(
    shapes.map((shape) => turning(...shape)),
    { rules },
  );
  const listed = tileset(
    shapes.map(([id, symmetry]) => turning(id, symmetry)),
    { rules: pairsOf(marked)[0].map((pair) => allow(...pair.split(' '))) },
  );
  const explained = inferSocketsFromPairs(listed);
  expect(explained.rules.map(({ kind }) => kind)).toEqual(Array(count).fill('ban'));
  expect(pairsOf(explained)).toEqual(pairsOf(marked));
});
