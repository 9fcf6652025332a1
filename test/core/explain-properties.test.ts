/** Blame is checked by trying every filling of small maps, with the checker and not the solver. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { findConflict, minimalConflict } from '../../src/core/diagnostics/conflict/conflict';
import { obstaclesTo } from '../../src/core/diagnostics/conflict/explain';
import { unplaceableAt } from '../../src/core/generation/placeable';
import { samePoint } from '../../src/core/points';
import { legalFillings, smallCases } from '../support/small-maps';
import { solved } from '../support/solving';

const place = { x: fc.nat(2), y: fc.nat(1) };
const id = fc.constantFrom('a', 'b', 'c', 'd');
const apart = (item, maxLength) => fc.uniqueArray(item, { maxLength, comparator: samePoint });

const demanding = fc
  .record({
    small: smallCases,
    presets: apart(fc.record({ ...place, tiles: fc.array(id, { minLength: 1, maxLength: 2 }) }), 4),
    markers: apart(fc.record({ ...place, kind: fc.constant('waypoint') }), 3),
    connect: fc.constantFrom('none', 'markers', 'all'),
    counts: fc.array(fc.record({ tile: id, min: fc.nat(2), max: fc.constantFrom(2, 6) }), {
      maxLength: 1,
    }),
  })
  .map(({ small: { rules, map }, presets, markers, ...aims }) => {
    const isOpen = (cell) => !map.mask.some((masked) => samePoint(masked, cell));
    return {
      rules,
      map: { ...map, ...aims, presets: presets.filter(isOpen), markers: markers.filter(isOpen) },
    };
  });

/** The map with no other demands. Each of `loose` is a preset that allows more than it did. */
function only(map, demands, loose = []) {
  const all = (kind) => demands.filter((it) => it.kind === kind);
  return {
    ...map,
    presets: [...all('preset').map(({ preset }) => preset), ...loose],
    seams: all('seam').map(({ seam }) => seam),
    border: Object.fromEntries(all('border').map(({ side, socket }) => [side, socket])),
    markers: all('marker').map(({ marker }) => marker),
    counts: all('count').map(({ count }) => count),
    connect: all('connect').length > 0 ? 'all' : all('marker').length > 0 ? 'markers' : 'none',
  };
}

const isPossible = (rules, map) => legalFillings(rules, map).length > 0;

function expectBlameIsExact(rules, mapWith, demands) {
  expect(isPossible(rules, mapWith(demands))).toBe(false);
  for (const spared of demands) {
    expect(isPossible(rules, mapWith(demands.filter((it) => it !== spared)))).toBe(true);
  }
}

const hasAllOn = ({ rules, map }) =>
  map.zones.length === 0 && rules.tiles.every((it) => it.weight > 0);

it('blames demands that no filling meets, and none that could be left out', () => {
  const [kinds, sizes] = [new Set(), new Set()];
  fc.assert(
    fc.property(demanding.filter(hasAllOn), ({ rules, map }) => {
      fc.pre(solved(rules, map).outcome === 'impossible');
      const { demands, isMinimal } = findConflict(rules, map, UNINTERRUPTED);
      expect(isMinimal).toBe(true);
      expectBlameIsExact(rules, (kept) => only(map, kept), demands);
      for (const { kind } of demands) kinds.add(kind);
      sizes.add(demands.length);
    }),
    { numRuns: 120 },
  );
  expect([...kinds].sort()).toEqual(['border', 'connect', 'count', 'marker', 'preset', 'seam']);
  expect([...sizes]).toEqual(expect.arrayContaining([1, 2, 3]));
});

it('lets a preset that is left out still admit its tiles of weight 0', () => {
  const withRare = demanding.filter(
    ({ rules, map }) =>
      map.zones.length === 0 &&
      rules.tiles[3].weight === 0 &&
      map.presets.some(({ tiles }) => tiles.includes('d')),
  );
  fc.assert(
    fc.property(withRare, ({ rules, map }) => {
      fc.pre(solved(rules, map).outcome === 'impossible');
      const { demands } = findConflict(rules, map, UNINTERRUPTED);
      const loosened = (kept) =>
        map.presets
          .filter((preset) => !kept.some((it) => it.preset === preset))
          .map((preset) => ({ ...preset, tiles: ['a', 'b', 'c', ...preset.tiles] }));
      expectBlameIsExact(rules, (kept) => only(map, kept, loosened(kept)), demands);
    }),
    { numRuns: 60 },
  );
});

it('blames a set that is impossible by itself, whatever is off where', () => {
  fc.assert(
    fc.property(
      demanding.filter((it) => !hasAllOn(it)),
      ({ rules, map }) => {
        fc.pre(solved(rules, map).outcome === 'impossible');
        const { demands } = findConflict(rules, map, UNINTERRUPTED);
        expect(isPossible(rules, only(map, demands))).toBe(false);
      },
    ),
  );
});

it('names just what keeps a tile out of a cell', () => {
  const unmasked = demanding.filter((it) => hasAllOn(it) && it.map.mask.length === 0);
  fc.assert(
    fc.property(unmasked, fc.record(place), ({ rules, map }, cell) => {
      const variant = rules.variants.names[unplaceableAt(rules, map, cell, UNINTERRUPTED)[0]];
      fc.pre(variant !== undefined);
      const { places: demands } = obstaclesTo(rules, map, cell, variant, UNINTERRUPTED);
      expectBlameIsExact(
        rules,
        (kept) => only(map, kept, [{ ...cell, tiles: [variant] }]),
        demands,
      );
    }),
    { numRuns: 40 },
  );
});

it('finds the fewest that are enough, however much the quick test misses', () => {
  const items = Array.from({ length: 40 }, (_, at) => at);
  const group = fc.uniqueArray(fc.nat(39), { maxLength: 6 });
  fc.assert(
    fc.property(fc.array(group, { minLength: 1, maxLength: 4 }), fc.nat(4), (groups, seen) => {
      const holdsOne = (among) => (some) =>
        among.some((it) => it.every((item) => some.includes(item)));
      const isEnough = holdsOne(groups);
      const found = minimalConflict(items, isEnough, holdsOne(groups.slice(0, seen)));
      expect(isEnough(found)).toBe(true);
      expect(found.filter((_, at) => isEnough(found.toSpliced(at, 1)))).toEqual([]);
    }),
  );
});
