import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { switchPatternsOn, weighPatterns } from '../../src/core/edits/patterns';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { reweighed, untuned } from '../../src/core/stats/reweigh';
import { tile, tileset } from '../support/tilesets';

const saved = (set) => parseTilesetFile(printTilesetFile(set));

describe('a pattern that is switched off and on', () => {
  const plain = tileset([tile('a', 's'), tile('b', 's')], { patterns: { n: 2 } });
  const [typed, untyped] = ['a@0', 'b@0'].map((name) => Array(4).fill(name));

  it('gets back its own weight or its count, even after a save', () => {
    const weighed = weighPatterns(plain, [typed], 7.5);
    const off = saved(weighPatterns(weighed, [typed, untyped], 0));
    expect(off.patterns!.weights.map(({ weight }) => weight)).toEqual([0, 0]);
    expect(weighPatterns(off, [typed], 0)).toBe(off);
    expect(switchPatternsOn(off, [typed, untyped])).toEqual(weighed);
  });

  it('leaves alone a copy that was never off', () => {
    const weighed = weighPatterns(plain, [typed], 3);
    expect(switchPatternsOn(weighed, [typed])).toBe(weighed);
  });

  it('forgets the old weight once it is given another', () => {
    const off = weighPatterns(weighPatterns(plain, [typed], 3), [typed], 0);
    expect(weighPatterns(off, [typed], 4).patterns!.weights).toEqual([{ cells: typed, weight: 4 }]);
  });
});

describe('resetting tuned weights', () => {
  const setOf = (weight, inZone, fields = {}) =>
    tileset([tile('t', 's', { weight, ...fields })], {
      maps: [{ zones: [{ id: 'z', weights: [{ tile: 't', weight: inZone }] }] }],
    });

  it('gives back exactly what was typed, in zones too, after any tunings', () => {
    const weight = fc
      .tuple(fc.nat(10 ** 7), fc.nat(8))
      .map(([digits, places]) => Number(`${digits}e-${places}`));
    const factors = fc.array(fc.double({ min: 0.1, max: 10, noNaN: true }), { maxLength: 4 });
    fc.assert(
      fc.property(weight, weight, factors, (own, inZone, factors) => {
        const set = setOf(own, inZone);
        const tuned = factors.reduce(
          (it, factor) => saved(reweighed(it, [{ tile: 't', factor }])),
          set,
        );
        expect(untuned(tuned)).toEqual(set);
      }),
      { numRuns: 300 },
    );
  });

  it('rounds a weight that was set while its tile was tuned', () => {
    expect(untuned(setOf(1, 2, { tunedBy: 3 }))).toEqual(setOf(0.3333, 0.6667));
  });
});
