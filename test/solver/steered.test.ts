import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { CellOptions } from '../../src/core/diagnostics/map/cell-options';
import { maskOf } from '../../src/core/document/areas';
import { unplaceableAt } from '../../src/core/generation/placeable';
import { legalFillings, smallCases } from '../support/small-maps';
import { bundled, generated, HALLS, mapOf, solved, tilesIn, walled } from '../support/solving';
import { rulesOf, tile } from '../support/tilesets';

const rect = (x, y, width, height) => ({ x, y, width, height });
const places = fc.record({ x: fc.nat(2), y: fc.nat(1) });

it('solves a steered map just when some filling is legal', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(smallCases, ({ rules, map }) => {
      const { outcome } = solved(rules, map);
      outcomes.add(outcome);
      expect(outcome).toBe(legalFillings(rules, map).length > 0 ? 'solved' : 'impossible');
    }),
    { numRuns: 200 },
  );
  expect(outcomes.size).toBe(2);
});

describe('zones', () => {
  const rules = rulesOf([tile('sun', 'a'), tile('rain', 'a'), tile('snow', 'a', { weight: 0 })], {
    subsets: [{ id: 'dry', tiles: ['sun'] }],
  });
  const shareOf = (id, cells) =>
    tilesIn(rules, cells).filter((it) => it === id).length / cells.length;

  it.each([40, 96])('give each part of a map %i wide its own tiles and weights', (side) => {
    const third = Math.floor(side / 3);
    const weights = [
      { tile: 'rain', weight: 6 },
      { tile: 'snow', weight: 3 },
    ];
    const zones = [
      { id: 'wet', weights, area: [rect(0, 0, side, 2 * third)] },
      { id: 'desert', subset: 'dry', weights: [], area: [rect(0, third, side, third)] },
    ];
    const { cells } = solved(rules, mapOf(side, side, { zones }));
    const [wet, desert, rest] = [0, 1, 2].map((at) =>
      cells.subarray(at * third * side, (at + 1) * third * side),
    );
    expect(shareOf('rain', wet)).toBeCloseTo(0.6, 1);
    expect(shareOf('snow', wet)).toBeCloseTo(0.3, 1);
    expect(shareOf('sun', desert)).toBe(1);
    expect(shareOf('rain', rest)).toBeCloseTo(0.5, 1);
    expect(shareOf('snow', rest)).toBe(0);
  });
});

describe('a mask', () => {
  const rules = rulesOf(HALLS);

  it.each([12, 80])('leaves its cells of a map %i wide empty, behind the border', (side) => {
    const mask = [rect(4, 0, 3, 8)];
    const map = mapOf(side, side, { mask, border: walled('wall'), connect: 'all' });
    const { outcome, layout, emptied } = generated(rules, map);
    expect([outcome, emptied]).toEqual(['solved', []]);
    expect(Uint8Array.from(layout.cells, (cell) => Number(cell < 0))).toEqual(maskOf(map));
    const socketAt = (x, y, facing) =>
      rules.variants.list[layout.cells[x + y * side]].edges[facing][0].socket;
    for (let y = 0; y < 8; y++) {
      expect([socketAt(3, y, 'east'), socketAt(7, y, 'west')]).toEqual(['wall', 'wall']);
    }
  });

  it('is held against cells that fill it, as is a tile that is off', () => {
    const two = rulesOf([tile('on', 'a'), tile('off', 'a', { weight: 0 })]);
    const map = mapOf(3, 1, { mask: [rect(0, 0, 1, 1)] });
    expect(findMapFaults(two, map, Int32Array.of(-1, 0, 0))).toEqual([]);
    expect(findMapFaults(two, map, Int32Array.of(0, 0, 1))).toEqual([
      { kind: 'misplaced', cell: 0 },
      { kind: 'misplaced', cell: 2 },
    ]);
  });
});

it('takes a painted socket to be that in the middle of the edge', () => {
  const road = 'grass,road,grass';
  const rules = rulesOf([tile('field', 'grass'), tile('lane', `grass ${road} grass ${road}`)]);
  const paint = (socket) => {
    const map = mapOf(2, 1, { seams: [{ x: 0, y: 0, side: 'east', socket }] });
    return tilesIn(rules, solved(rules, map).cells);
  };
  expect([paint('road'), paint('grass')]).toEqual([
    ['lane', 'lane'],
    ['field', 'field'],
  ]);
});

describe('a cell', () => {
  it('never rules out a variant that some map has there', () => {
    let ruledOut = 0;
    fc.assert(
      fc.property(smallCases, places, ({ rules, map }, place) => {
        fc.pre(!maskOf(map)?.[place.x + 3 * place.y]);
        const others = map.presets.filter(({ x, y }) => x !== place.x || y !== place.y);
        for (const variant of unplaceableAt(rules, map, place, UNINTERRUPTED)) {
          ruledOut++;
          const presets = [...others, { ...place, tiles: [rules.variants.names[variant]] }];
          expect(legalFillings(rules, { ...map, presets })).toEqual([]);
        }
      }),
    );
    expect(ruledOut).toBeGreaterThan(20);
  });

  it('rules out what is too near a preset, or would pass a count', () => {
    const rules = bundled('islands');
    const blocked = (settings, x) => {
      const variants = unplaceableAt(rules, mapOf(16, 3, settings), { x, y: 1 }, UNINTERRUPTED);
      return tilesIn(rules, variants);
    };
    const presets = [{ x: 0, y: 1, tiles: ['boat'] }];
    expect(blocked({ presets }, 2)).toContain('grass');
    expect(blocked({ presets }, 0)).not.toContain('grass');
    expect(blocked({ presets }, 12)).toEqual([]);
    expect(new Set(blocked({ presets, counts: [{ tile: 'boat', max: 1 }] }, 12))).toEqual(
      new Set(['boat']),
    );
  });

  it('has as candidates just the variants that leave the map legal, and a reason for each other', () => {
    fc.assert(
      fc.property(smallCases, places, ({ rules, map }, place) => {
        const { outcome, layout } = generated(rules, map);
        fc.pre(outcome === 'solved');
        const survey = new CellOptions(rules, map, layout, place);
        for (const variant of rules.variants.list) {
          const cells = layout.cells.with(place.x + 3 * place.y, variant.index);
          const isLegal = findMapFaults(rules, map, cells).length === 0;
          expect(survey.candidates.some((it) => it.variant === variant)).toBe(isLegal);
          expect(survey.reasonsAgainst(variant).length === 0).toBe(isLegal);
        }
      }),
    );
  });

  it('gives chances by weight, and reasons in words', () => {
    const rules = rulesOf(
      [tile('moss', 'a', { weight: 3 }), tile('fern', 'a'), tile('pond', 'b'), tile('weed', 'a')],
      { rules: [{ kind: 'ban', from: 'moss', to: 'weed' }] },
    );
    const layout = {
      width: 2,
      height: 1,
      variants: rules.variants.names,
      cells: Int32Array.of(0, 0),
    };
    const survey = new CellOptions(rules, mapOf(2, 1), layout, { x: 0, y: 0 });
    expect(survey.candidates.map(({ variant, chance }) => [variant.name, chance])).toEqual([
      ['moss@0', 0.75],
      ['fern@0', 0.25],
    ]);
    expect(rules.variants.list.flatMap((variant) => survey.reasonsAgainst(variant))).toEqual([
      'Its east is b, but moss has a.',
      'A rule bans moss on its east.',
    ]);
  });
});
