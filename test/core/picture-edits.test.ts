import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allLayers, mapOfLayer } from '../../src/core/document/layers';
import { weighPatterns } from '../../src/core/edits/patterns';
import { changeSocket } from '../../src/core/edits/tiles/sockets';
import { pictureOf } from '../../src/core/learn/picture';
import {
  recolorSample,
  redrawSample,
  replaceSample,
  resizeSample,
} from '../../src/core/learn/picture-edits';
import { CLEAR, rgba } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { reduceColors } from '../../src/core/pixels/reduce';
import { occurrencesOf, patternRound } from '../../src/core/rules/overlapping/occurrences';
import { Rules } from '../../src/core/rules/rules';
import { rowsOf } from '../support/pictures';
import { colorOfLetter, noise, pictureOfRows, sampleOf } from '../support/samples';

const rowsIn = (set) => rowsOf(pictureOf(set, set.examples[0]));
const idsOf = (items) => items.map(({ id }) => id);
const withPresets = (set, ...lists) => ({
  ...set,
  maps: [
    mapOfLayer({ ...allLayers(set)[0], presets: lists.map((tiles, x) => ({ x, y: 0, tiles })) }),
  ],
});

describe('editing a sample', () => {
  it('drops a colour that is painted over, unless a preset holds it', () => {
    const set = withPresets(sampleOf(['abc']), ['b']);
    const covered = redrawSample(set, pictureOfRows(['aaa']));
    expect(idsOf(covered.tiles)).toEqual(['a', 'b']);
    expect(idsOf(covered.sockets)).toEqual(['a', 'b']);
    expect(allLayers(covered)).toEqual(allLayers(set));
  });

  it('drops from presets the colours that a new picture lacks', () => {
    const set = withPresets(sampleOf(['abc']), ['b'], ['b', 'c']);
    const replaced = replaceSample(set, pictureOfRows(['ca']));
    expect(allLayers(replaced)[0].presets).toEqual([{ x: 1, y: 0, tiles: ['c'] }]);
    expect(idsOf(replaced.tiles)).toEqual(['a', 'c']);
  });

  it('drops the borders and counts of those colours too', () => {
    const set = sampleOf(['abc']);
    const counts = ['a', 'b'].map((tile) => ({ tile, min: 1 }));
    const maps = [mapOfLayer({ ...allLayers(set)[0], border: { north: 'b', south: 'a' }, counts })];
    const replaced = replaceSample({ ...set, maps }, pictureOfRows(['ca']));
    expect(allLayers(replaced)[0].border).toEqual({ south: 'a' });
    expect(allLayers(replaced)[0].counts).toEqual([counts[0]]);
    expect(idsOf(replaced.sockets)).toEqual(['a', 'c']);
  });

  it('keeps the name, walkability and pattern weights of a colour that is replaced', () => {
    const marked = changeSocket(sampleOf(['ab', 'ba'], { n: 2 }), 'b', { walkable: true });
    const weighed = weighPatterns(marked, [['a@0', 'b@0', 'b@0', 'a@0']], 7);
    const set = recolorSample(weighed, colorOfLetter('b'), colorOfLetter('z'));
    expect(rowsIn(set)).toEqual(['az', 'za']);
    expect(set.sockets[1]).toMatchObject({ id: 'b', walkable: true });
    expect(new Rules(set).patterns!.list).toMatchObject([{ count: 1, weight: 7 }]);
  });

  it.each([
    [false, 'crop', ['abb', 'cdd', 'cdd']],
    [true, 'crop', ['abb', 'abb', 'cdd']],
    [false, 'scale', ['aabb', 'aabb', 'ccdd', 'ccdd']],
  ] as const)('resizes with ground %s by %s', (ground, refit, rows) => {
    const size = { width: rows.length, height: rows.length };
    expect(rowsIn(resizeSample(sampleOf(['ab', 'cd'], { ground }), size, refit))).toEqual(rows);
  });

  it('keeps a stroke that passes the pattern limit, and the weights from before it', () => {
    const set = weighPatterns(sampleOf(['aaa', 'aaa', 'aaa']), [Array(9).fill('a@0')], 5);
    const rich = redrawSample(set, pictureOfRows(noise(100, 'abcdefgh')));
    expect(new Rules(rich).patterns!.areTooMany).toBe(true);
    expect(rowsIn(rich)).toEqual(noise(100, 'abcdefgh'));
    const mended = redrawSample(rich, pictureOfRows(['aaa', 'aaa', 'aaa']));
    expect(new Rules(mended).patterns!.list).toMatchObject([{ weight: 5 }]);
  });
});

it('finds where a pattern is in the sample, as drawn and turned', () => {
  const set = sampleOf(['aaa', 'aba', 'aaa'], { n: 2, orientations: 'flip-x' });
  const [rules, sample] = [new Rules(set), set.examples![0]];
  expect(occurrencesOf(rules, sample, [patternRound(rules, sample, { x: 2, y: 2 })!])).toEqual([
    { x: 0, y: 1, isTurned: true },
    { x: 1, y: 1, isTurned: false },
  ]);
});

describe('reducing colours', () => {
  it('gives at most so many of the picture’s own, and leaves clear pixels alone', () => {
    const byte = fc.integer({ min: 0, max: 255 });
    const color = fc.oneof(
      fc.constant(CLEAR),
      fc.tuple(byte, byte, byte, fc.integer({ min: 1, max: 255 })).map((it) => rgba(...it)),
    );
    const pictures = fc.array(color, { minLength: 1, maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(pictures, fc.integer({ min: 2, max: 12 }), (colors, most) => {
        const picture = rasterFrom({ width: colors.length, height: 1 }, (x) => colors[x]);
        const reduced = [...reduceColors(picture, most).pixels];
        expect(new Set(reduced).size).toBeLessThanOrEqual(most);
        expect(colors).toEqual(expect.arrayContaining(reduced));
        expect(reduced.map((it) => it === CLEAR)).toEqual(colors.map((it) => it === CLEAR));
      }),
      { seed: 1 },
    );
  });

  it('merges a wide gradient before it loses a small, bright detail', () => {
    const red = rgba(230, 30, 30, 255);
    const sky = (x, y) => (x + y === 0 ? red : rgba(90 + (y >> 2), 150 + (x >> 2), 240, 255));
    const { pixels } = reduceColors(rasterFrom({ width: 32, height: 32 }, sky), 2);
    expect([...pixels].filter((it) => it === red)).toHaveLength(1);
  });
});
