import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_PATTERNS } from '../../src/core/document/defaults';
import { allLayers } from '../../src/core/document/layers';
import { exampleOfKeptMap, exampleOfLayout } from '../../src/core/document/maps/examples';
import { fromKept } from '../../src/core/document/maps/layout';
import { Variants } from '../../src/core/document/tiles/variants';
import * as edits from '../../src/core/edits/examples';
import { pairRefOf, toggleException } from '../../src/core/edits/rules';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { analyzeExamples, toggleBadPair } from '../../src/core/learn/analyze-examples';
import { applyLearning, DEFAULT_LEARN_OPTIONS } from '../../src/core/learn/apply-learning';
import { PairSet } from '../../src/core/learn/pair-set';
import { pairKey } from '../../src/core/rules/pairs';
import { Rules } from '../../src/core/rules/rules';
import { example, namesOf } from '../support/examples';
import { legalPairs, tile, tileset } from '../support/tilesets';

const taught = (tiles, rows, fields = {}) =>
  tileset(tiles, { examples: [example(rows)], ...fields });
const learn = (set, choices = {}) =>
  applyLearning(analyzeExamples(set), { ...DEFAULT_LEARN_OPTIONS, ...choices });
const legal = (set, side = 'east') => legalPairs(new Rules(set), side);
const allLegal = (set) =>
  ['east', 'south'].flatMap((side) => legal(set, side).map((pair) => `${side} ${pair}`)).sort();
const pairOf = (set, from, side, to) => {
  const variants = new Variants(set);
  return { from: variants.named(from)[0], side, to: variants.named(to)[0] };
};
const AB = [tile('a'), tile('b')];

describe('editing examples', () => {
  const set = taught(AB, ['a b', 'b .']);
  const rowsOf = ({ examples }) => namesOf(examples[0]);

  it('paints and erases within the example, and changes nothing when it need not', () => {
    const area = [{ x: 1, y: -1, width: 9, height: 9 }];
    const painted = edits.paintExample(set, 'example', area, 'a');
    expect(rowsOf(painted)).toEqual(['a a', 'b a']);
    expect(edits.paintExample(painted, 'example', area, 'a')).toBe(painted);
    expect(rowsOf(edits.paintExample(set, 'example', area))).toEqual(['a .', 'b .']);
  });

  it('resizes from the north-west corner, up to the limit', () => {
    const resize = (width, height) => edits.resizeExample(set, 'example', { width, height });
    expect(rowsOf(resize(3, 1))).toEqual(['a b .']);
    expect(() => resize(1025, 1024)).toThrow('the limit is 1,048,576 example cells');
  });

  it('refuses a name that is taken', () => {
    expect(() => edits.addExample(set, example(['a']))).toThrow('named “example”');
  });

  it('copies the chosen cells of a map, and no masked ones', () => {
    const kept = example(['a b a', 'b b a']);
    const area = [
      { x: 1, y: 0, width: 2, height: 1 },
      { x: 2, y: 1, width: 1, height: 1 },
    ];
    expect(namesOf(exampleOfLayout('piece', fromKept(kept, kept), area))).toEqual(['b a', '. a']);
    expect(namesOf(exampleOfKeptMap({ ...kept, kept, mask: [area[1]] }))).toEqual([
      'a b a',
      'b b .',
    ]);
  });

  it('brings back pattern weights, but for those of a tile that has gone', () => {
    const weights = ['a', 'gone'].map((name) => ({ cells: ['a', 'b', 'a', name], weight: 3 }));
    const { patterns } = edits.withPatterns(set, { ...DEFAULT_PATTERNS, n: 2, weights });
    expect(patterns.weights).toEqual([weights[0]]);
  });
});

describe('learning pairs', () => {
  it('gives a set without sockets just the pairs shown, and none across an empty cell', () => {
    const learned = learn(taught(AB, ['a b . b', '. a . .'])).tileset;
    expect(allLegal(learned)).toEqual(['east a@0 b@0', 'south b@0 a@0']);
    expect(learn(learned).tileset).toBe(learned);
  });

  it('learns the turned copies as one rule, and counts their seams together', () => {
    const tiles = [
      tile('a', '-', { symmetry: 'full' }),
      tile('b', '-', { orientations: 'rotate' }),
    ];
    const set = taught(tiles, ['a b@0', 'b@1 .']);
    expect(analyzeExamples(set).additions.map(({ pairs, seams }) => [pairs.length, seams])).toEqual(
      [[4, 2]],
    );
    const learned = learn(set).tileset;
    expect(learned.rules).toHaveLength(1);
    expect(legal(learned)).toEqual(['a@0 b@0', 'b@2 a@0']);
  });

  it('never learns a bad example, until its ban is lifted', () => {
    const set = taught(AB, ['a b a']);
    const bad = pairOf(set, 'b', 'west', 'a');
    const marked = toggleBadPair(set, bad);
    expect(analyzeExamples(marked).badSeams).toBe(1);
    expect(legal(learn(marked).tileset)).toEqual(['b@0 a@0']);
    expect(toggleBadPair(marked, bad)).toEqual(set);
  });

  it('lets a later example teach a pair that was banned as unseen', () => {
    const first = learn(taught([tile('a', 's'), tile('b', 's')], ['a b']), { bansUnseen: true });
    expect(allLegal(first.tileset)).toEqual(['east a@0 b@0']);
    const more = edits.addExample(first.tileset, example(['b b'], 'more'));
    expect(allLegal(learn(more).tileset)).toEqual(['east a@0 b@0', 'east b@0 b@0']);
    const marked = toggleBadPair(more, pairOf(more, 'b', 'east', 'b'));
    expect(allLegal(learn(marked).tileset)).toEqual(['east a@0 b@0']);
  });

  it('lets patterns use a pair that was banned as unseen, but not a bad one', () => {
    const first = learn(taught([tile('a', 's'), tile('b', 's')], ['a b']), { bansUnseen: true });
    const more = edits.addExample(first.tileset, example(['b b', 'b b'], 'more'));
    const set = edits.withPatterns(more, { ...DEFAULT_PATTERNS, n: 2 });
    const weightsOf = (it) => new Rules(it).patterns.list.map(({ weight }) => weight);
    const pair = pairOf(set, 'b', 'east', 'b');
    expect(weightsOf(set)).toEqual([1]);
    expect(weightsOf(toggleBadPair(set, pair))).toEqual([0]);
    expect(weightsOf(toggleException(set, pairRefOf(pair, false)))).toEqual([0]);
    expect(learn(set).allowed.size).toBe(2);
  });

  it('switches patterns off', () => {
    expect(learn(taught(AB, ['a b'], { patterns: {} })).tileset.patterns).toBeUndefined();
  });

  it('needs few rules for hundreds of tiles that all fit, and keeps borders and walks', () => {
    const tiles = Array.from({ length: 400 }, (_, at) =>
      tile(`t${at}`, 'door', { orientations: 'flip-x' }),
    );
    const maps = [{ width: 4, height: 4, border: { north: 'door' } }];
    const set = taught(tiles, [tiles.map(({ id }) => `${id}@0`).join(' ')], { maps });
    const { tileset: learned, banned } = learn(set, { bansUnseen: true });
    const rules = new Rules(learned);
    expect(banned.size).toBe(2 * 800 ** 2 - 2 * 399);
    expect([learned.rules.length, PairSet.legalUnder(rules).size]).toEqual([399, 2 * 399]);
    const [first] = rules.variants.list;
    expect(rules.fitsBorder(first, 'north', allLayers(learned)[0].border.north)).toBe(true);
    expect(first.passages).toHaveLength(1);
  });

  it('makes legal exactly what it proposes, whatever the shapes, rules and ticks', () => {
    const from = (items) => fc.constantFrom(...items);
    const shape = fc.record({
      sides: from(['-', 's', 's t s t', 's,t - t,s s']),
      orientations: from(Object.keys(SQUARE.orientationSets)),
      symmetry: from(Object.keys(SQUARE.symmetries)),
    });
    const numbers = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });
    const check = (shapes, drawn, bansUnseen) => {
      let draws = 0;
      const pick = (items) => items[drawn[draws++ % drawn.length] % items.length];
      const tiles = shapes.map(({ sides, ...fields }, at) => tile(`t${at}`, sides, fields));
      const { names } = new Variants(tileset(tiles));
      const rules = ['allow', 'ban', 'ban'].map((kind, at) => ({
        kind,
        from: pick(names),
        side: pick(SQUARE.sides),
        to: pick([...names, 't0']),
        exact: pick([true, false]),
        unseen: at === 2,
      }));
      const cells = [0, 1, 2].map(() => [0, 1, 2].map(() => pick([...names, '.'])));
      const set = taught(
        tiles,
        cells.map((row) => row.join(' ')),
        { rules },
      );

      // The examples' seams, written as rules by hand, say what ought to be learned.
      const seams = cells.flatMap((row, y) =>
        row.flatMap((name, x) => [
          { from: name, side: 'east', to: row[x + 1] ?? '.' },
          { from: name, side: 'south', to: cells[y + 1]?.[x] ?? '.' },
        ]),
      );
      const banning = new Rules({ ...set, rules: [rules[1]] });
      const named = (name) => banning.variants.named(name)[0];
      const allowances = seams
        .filter((seam) => seam.from !== '.' && seam.to !== '.')
        .filter(({ from, side, to }) => banning.verdict(named(from), side, named(to)) !== 'banned')
        .map((seam) => ({ kind: 'allow', exact: false, ...seam }));
      const shown = allLegal({ ...set, sockets: [], rules: [rules[1], ...allowances] });

      const analysis = analyzeExamples(set);
      const groups = [...analysis.additions.map(({ pairs }) => pairs), ...analysis.unseen.groups()];
      const exemptPairs = groups.filter(() => pick([true, false, false]));
      const outcome = applyLearning(analysis, {
        ...DEFAULT_LEARN_OPTIONS,
        bansUnseen,
        exemptPairs,
      });
      const { list } = analysis.legal.variants;
      const spell = (pairs) =>
        [...pairs].map((pair) => {
          const [near, side, far] = pairKey(pair).split(' ');
          return `${side} ${list[near].name} ${list[far].name}`;
        });
      const [before, exempt] = [allLegal(set), new Set(spell(exemptPairs.flat()))];
      const changing = (pairs, but) => pairs.filter((it) => !but.includes(it) && !exempt.has(it));
      const [gained, lost] = [changing(shown, before), bansUnseen ? changing(before, shown) : []];
      expect(spell(outcome.allowed).sort()).toEqual(gained);
      expect(spell(outcome.banned).sort()).toEqual(lost);
      expect(allLegal(outcome.tileset)).toEqual(
        [...before, ...gained].filter((pair) => !lost.includes(pair)).sort(),
      );
    };
    const shapes = fc.array(shape, { minLength: 1, maxLength: 3 });
    fc.assert(fc.property(shapes, numbers, fc.boolean(), check), { numRuns: 150 });
  });
});

it('does not advise fewer colours when examples of tiles have too many patterns', () => {
  const tiles = Array.from({ length: 100 }, (_, at) => tile(`t${at}`));
  const rows = tiles.flatMap(({ id }) => [tiles.map(() => id), tiles.map((it) => it.id)]);
  const set = taught(
    tiles,
    rows.map((row) => row.join(' ')),
    { patterns: { n: 2 } },
  );
  expect(() => new Rules(set).patterns.checkLimit()).toThrow('limit. Take a smaller N');
});

describe('learning weights', () => {
  const tiles = [
    tile('a', '-', { weight: 4, tunedBy: 2 }),
    tile('b', '-', { weight: 4 }),
    tile('stairs', '-', { weight: 0 }),
    tile('unused', '-', { weight: 5 }),
  ];
  const set = taught(tiles, ['a a a b stairs']);
  const weightsOf = (choices) => learn(set, choices).tileset.tiles.map(({ weight }) => weight);

  it('shares out the weight of the tiles shown, and leaves a weight of 0 alone', () => {
    expect(weightsOf({})).toEqual([6, 2, 0, 5]);
    expect(learn(set).tileset.tiles[0].tunedBy).toBeUndefined();
  });

  it('follows the ticks', () => {
    expect(weightsOf({ dropsAbsent: true, exemptTiles: ['b'] })).toEqual([6, 4, 0, 0]);
    expect(weightsOf({ learnsWeights: false })).toEqual([4, 4, 0, 5]);
  });
});
