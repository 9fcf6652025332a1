import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawnArt } from '../../src/core/art/art';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { CheckContext } from '../../src/core/diagnostics/tileset/context';
import { Viability } from '../../src/core/diagnostics/tileset/viability';
import { convertArt } from '../../src/core/document/images';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { rgba } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { isLegal, Rules } from '../../src/core/rules/rules';
import { check } from '../support/checking';
import { legalPairs, tile, tileset } from '../support/tilesets';

const SIZE = { width: 4, height: 4 };
const PICTURES = [() => true, () => false, (x, y) => x < 2 && y < 1].map((isLit) =>
  rasterFrom(SIZE, (x, y) => rgba(isLit(x, y) ? 255 : 0, 0, 0, 255)),
);

const edge = fc.constantFrom('a', 'a', 'a', 'a', 'b', 'b', 'b', 'door', 'a,b', '-');
const anyTile = fc.record({
  sides: fc.oneof(
    fc.constantFrom('a', 'a b a b', 'b a b a', 'b b a a', 'a b b a'),
    fc.tuple(edge, edge, edge, edge).map((sides) => sides.join(' ')),
  ),
  orientations: fc.constantFrom('fixed', 'fixed', 'fixed', ...Object.keys(SQUARE.orientationSets)),
  symmetry: fc.oneof(
    { weight: 4, arbitrary: fc.constant('none') },
    { weight: 1, arbitrary: fc.constantFrom(...Object.keys(SQUARE.symmetries)) },
  ),
  image: fc.constantFrom(undefined, ...PICTURES),
});

const anyTileset = fc.array(anyTile, { minLength: 1, maxLength: 5 }).chain((specs) => {
  const id = fc.constantFrom(...specs.map((_, at) => `t${at}`));
  const name = fc.tuple(id, fc.constantFrom('', '', '@0', '@1')).map((parts) => parts.join(''));
  const rule = fc.record({
    kind: fc.constantFrom('allow', 'ban'),
    from: name,
    side: fc.constantFrom(undefined, ...SQUARE.sides),
    to: name,
    exact: fc.boolean(),
  });
  const tag = fc.constantFrom(undefined, undefined, 'lost');
  return fc.tuple(fc.array(rule, { maxLength: 3 }), id, tag).map(([rules, preset, tag]) => {
    const tiles = specs.map(({ sides, orientations, symmetry }, at) =>
      tile(`t${at}`, sides, { orientations, symmetry }),
    );
    const set = tileset(tiles, {
      tileSize: SIZE,
      sockets: ['a', 'b', 'door'].map((id) => ({ id, walkable: id === 'door' })),
      rules,
      maps: [
        { presets: [{ x: 0, y: 0, tiles: [preset], tag }], counts: tag ? [{ tag, min: 1 }] : [] },
      ],
    });
    return { ...set, tiles: set.tiles.map((it, at) => ({ ...it, image: specs[at].image })) };
  });
});

const fixesOf = (set, kind?) =>
  check(set, kind).flatMap((found) =>
    found.fixes.length > 0 ? [{ found, fixed: applyFix(set, found.fixes[0]) }] : [],
  );

describe('a fix', () => {
  it('removes its finding and leaves a valid file', () => {
    const tried = new Set<string>();
    // Chance rarely makes two tiles alike.
    const twins = tileset([tile('one', 'a'), tile('two', 'a')]);
    fc.assert(
      fc.property(anyTileset, (set) => {
        const messages = check(set).map(({ message }) => message);
        for (const { found, fixed } of fixesOf(set)) {
          tried.add(found.fixes[0].kind);
          const same = (message) => message === found.message;
          const after = check(fixed).map(({ message }) => message);
          expect(after.filter(same).length, found.message).toBeLessThan(
            messages.filter(same).length,
          );
          parseTilesetFile(printTilesetFile(convertArt(fixed, () => 'art.png')));
        }
      }),
      { numRuns: 60, examples: [[twins]] },
    );
    expect(tried.size).toBe(10);
  });

  it('keeps the legal seams when all idle rules go at once', () => {
    fc.assert(
      fc.property(anyTileset, (set) => {
        const idle = check(set, 'idle-rule').map(({ places: [place] }) => place['index']);
        const rules = set.rules.filter((_, index) => !idle.includes(index));
        const seams = (it) => SQUARE.sides.map((side) => legalPairs(new Rules(it), side));
        expect(seams({ ...set, rules })).toEqual(seams(set));
      }),
    );
  });

  it('keeps every legal pair of pictures, and the sum of weights, through a merge', () => {
    const pictures = (set) => {
      const rules = new Rules(set);
      const pictureOf = (name) => {
        const [{ tileId, orientation, edges }] = rules.variants.named(name);
        const art = drawnArt(
          { tileSize: { width: 16, height: 16 } },
          set.tiles.find(({ id }) => id === tileId),
          orientation,
        );
        return JSON.stringify([art?.pixels.join(), edges]);
      };
      const pairs = ['east', 'south'].flatMap((side) =>
        legalPairs(rules, side).map((pair) => side + pair.split(' ').map(pictureOf).join()),
      );
      return new Set(pairs);
    };
    fc.assert(
      fc.property(anyTileset, (set) => {
        for (const { fixed } of fixesOf(set, 'duplicate')) {
          const kept = pictures(fixed);
          expect([...pictures(set)].filter((pair) => !kept.has(pair))).toEqual([]);
          expect(fixed.tiles.reduce((sum, { weight }) => sum + weight, 0)).toBe(set.tiles.length);
        }
      }),
      { numRuns: 150 },
    );
  });
});

describe('what can never stand inside a map', () => {
  /** Whether some block of 2×2 of `among` has the variant in the given cell. */
  function hasBlock(rules, among, variant, cell) {
    const [nw, ne, sw, se] = [0, 1, 2, 3].map((at) => (at === cell ? [variant] : among));
    const fits = (from, side, to) => isLegal(rules.verdict(from, side, to));
    return nw.some((a) =>
      ne.some(
        (b) =>
          fits(a, 'east', b) &&
          sw.some(
            (c) => fits(a, 'south', c) && se.some((d) => fits(b, 'south', d) && fits(c, 'east', d)),
          ),
      ),
    );
  }

  it('is just what trying every block of 2×2 rules out, and each such tile is named', () => {
    const causes = new Set<string>();
    fc.assert(
      fc.property(anyTileset, (set) => {
        const subject = new CheckContext(
          { ...set, tiles: set.tiles.map((it) => ({ ...it, image: undefined })) },
          () => {},
        );
        const { rules, variants } = subject;
        let [left, before] = [variants, Infinity];
        while (left.length < before) {
          before = left.length;
          left = left.filter((it, _, all) =>
            [0, 1, 2, 3].every((at) => hasBlock(rules, all, it, at)),
          );
        }
        const standing = new Viability(subject, [], [...variants.keys()]);
        expect(variants.filter(({ index }) => !standing.causes.has(index))).toEqual(left);
        for (const { kind } of standing.causes.values()) causes.add(kind);

        const named = check(set)
          .filter(({ kind }) => kind === 'unfit-edge' || kind === 'never-inside')
          .flatMap(({ places }) => places.map((place) => place['id']));
        const lost = set.tiles.filter(({ id }) => left.every(({ tileId }) => tileId !== id));
        expect(named).toEqual(expect.arrayContaining(lost.map(({ id }) => id)));
      }),
      { numRuns: 150 },
    );
    expect(causes.size).toBe(3);
  });
});
