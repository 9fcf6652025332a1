import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rerolled, withBase } from '../../src/core/edits/maps/base';
import { legalFillings, smallCases } from '../support/small-maps';
import { bundled, generated, HALLS, mapOf, tilesIn, walled } from '../support/solving';
import { rulesOf } from '../support/tilesets';

const changes = (before, after) =>
  [...before.keys()].filter((cell) => before[cell] !== after[cell]);

it('changes no set of cells of which a part would have done', () => {
  const earlier = fc.array(fc.nat(3), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(smallCases, earlier, ({ rules, map }, list) => {
      const fillings = legalFillings(rules, map);
      fc.pre(fillings.length > 1);
      const cells = Int32Array.from(list);
      const based = withBase(map, { ...map, variants: rules.variants.names, cells });
      const { outcome, layout } = generated(rules, based);
      expect(outcome).toBe('solved');
      const changed = changes(cells, layout.cells);
      const lesser = fillings
        .map((filling) => changes(cells, filling))
        .filter(
          (other) => other.length < changed.length && other.every((it) => changed.includes(it)),
        );
      expect(lesser).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

it.each(['dungeon', 'islands', 'pipes', 'primer', 'rivers'])(
  'keeps all of a legal base of %s, and nearly all after a new preset',
  (name) => {
    const rules = bundled(name);
    const { layout } = generated(rules, mapOf(32, 32));
    const based = withBase(mapOf(32, 32, { seed: 99 }), layout);
    expect(generated(rules, based).layout).toEqual(layout);

    const other = rules.variants.names.at(layout.cells[16 * 32 + 16] === 0 ? -1 : 0);
    const edited = generated(rules, { ...based, presets: [{ x: 16, y: 16, tiles: [other] }] });
    expect(edited.outcome).toBe('solved');
    expect(changes(layout.cells, edited.layout.cells).length).toBeLessThan(0.05 * 32 * 32);
  },
);

it('replaces one cell of each pair that a new rule bans, where that is enough', () => {
  const twins = [...HALLS, { ...HALLS[0], id: 'ore', weight: 1 }];
  const map = mapOf(24, 24);
  const { layout } = generated(rulesOf(twins), map);
  const rules = rulesOf(twins, { rules: [{ kind: 'ban', from: 'ore', to: 'ore' }] });
  const mended = generated(rules, withBase(map, layout));
  const changed = changes(layout.cells, mended.layout.cells);
  expect(changed.length).toBeGreaterThan(0);
  expect(new Set(changed.map((cell) => tilesIn(rules, layout.cells)[cell]))).toEqual(
    new Set(['ore']),
  );
});

const markers = [
  { kind: 'entrance', x: 1, y: 1 },
  { kind: 'exit', x: 22, y: 22 },
];

it.each([
  {},
  { connect: 'all', markers, border: walled('wall') },
  { counts: [{ tile: 'end', min: 12, max: 12 }] },
])('rerolls only the selection, and differently each time: %j', (settings) => {
  const rules = rulesOf(HALLS);
  let map = mapOf(24, 24, settings);
  let { layout } = generated(rules, map);
  const seen = new Set([layout.cells.join()]);
  const isInside = (cell) => [cell % 24, Math.floor(cell / 24)].every((at) => at >= 6 && at < 18);
  for (let roll = 0; roll < 5; roll++) {
    map = rerolled(map, layout, [{ x: 6, y: 6, width: 12, height: 12 }]);
    const next = generated(rules, map);
    expect(next.outcome).toBe('solved');
    expect(changes(layout.cells, next.layout.cells).filter((it) => !isInside(it))).toEqual([]);
    ({ layout } = next);
    seen.add(layout.cells.join());
  }
  expect(seen.size).toBe(6);
});

it('joins new markers, and leaves most of the map as it was', () => {
  const rules = rulesOf(HALLS);
  const { layout } = generated(rules, mapOf(24, 24));
  const joined = generated(rules, withBase(mapOf(24, 24, { connect: 'markers', markers }), layout));
  expect(joined.outcome).toBe('solved');
  expect(changes(layout.cells, joined.layout.cells).length).toBeLessThan(24 * 24 * 0.25);
});

it('shows a clash of presets in the map as it was', () => {
  const rules = bundled('islands');
  const { layout } = generated(rules, mapOf(32, 32));
  const presets = ['sea', 'grass'].map((id, x) => ({ x, y: 0, tiles: [id] }));
  const failed = generated(rules, withBase(mapOf(32, 32, { presets }), layout));
  expect(failed.outcome).toBe('impossible');
  expect(changes(layout.cells, failed.layout.cells).length).toBeLessThan(50);
});
