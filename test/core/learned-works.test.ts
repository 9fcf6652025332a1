/** Explanations, checks, inspection, watching and reports on sets that have patterns. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { findConflict } from '../../src/core/diagnostics/conflict/conflict';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { rankMissingTiles } from '../../src/core/diagnostics/conflict/ranking';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { CellOptions } from '../../src/core/diagnostics/map/cell-options';
import { failureOf } from '../../src/core/diagnostics/map/failure';
import { reasonsForPair } from '../../src/core/diagnostics/map/pair-reasons';
import { mapOfLayer } from '../../src/core/document/layers';
import { changePatterns, weighPatterns } from '../../src/core/edits/patterns';
import { pointAt, samePoint } from '../../src/core/points';
import { nearestPattern } from '../../src/core/rules/overlapping/foreign-windows';
import { windowOf } from '../../src/core/rules/overlapping/patterns';
import { Rules } from '../../src/core/rules/rules';
import { termsOf } from '../../src/core/rules/terms';
import { tileModelOf } from '../../src/core/rules/tile-model';
import { finish } from '../../src/core/solver/running';
import { Batch } from '../../src/core/stats/batch';
import { measureGuidance } from '../../src/core/stats/guidance';
import { describeCandidates, describeStep } from '../../src/core/watch/narrate';
import { recordSearch } from '../../src/core/watch/record';
import { Replay } from '../../src/core/watch/replay';
import { recordScatter } from '../../src/core/watch/scatter';
import { check } from '../support/checking';
import { CAVES, MEADOW, rowsOf, sampleOf, sampleWindows, windowsOf } from '../support/samples';
import { legalFillings } from '../support/small-maps';
import { generated, mapOf, solved } from '../support/solving';

const caves = sampleOf(CAVES, { wrapInput: true });
const pin = (x, y, letter) => ({ x, y, tiles: [`${letter}@0`] });
const cellsOf = (letters) => [...letters].map((letter) => `${letter}@0`);
const failure = (set, map) => failureOf(generated(new Rules(set), map), map, new Rules(set));
const explained = (set, map) => explain(set, map, failure(set, map));
const smallSamples = fc.array(fc.stringMatching(/^[ab]{3}$/), { minLength: 3, maxLength: 3 });

describe('explanations', () => {
  it('blame demands that no filling meets, the ground among them, and none that could be left out', () => {
    const place = { x: fc.nat(2), y: fc.nat(2) };
    const apart = (item, maxLength) => fc.uniqueArray(item, { maxLength, comparator: samePoint });
    const cases = fc.record({
      rows: smallSamples.filter((rows) => /a/.test(rows.join()) && /b/.test(rows.join())),
      settings: fc.record({ n: fc.constant(2), ground: fc.boolean(), wrapInput: fc.boolean() }),
      asked: fc.record({
        presets: apart(fc.record({ ...place, tiles: fc.constantFrom(['a'], ['b']) }), 3),
        markers: apart(fc.record({ ...place, kind: fc.constant('waypoint') }), 2),
        border: fc.constantFrom({}, {}, { north: 'a' }, { west: 'b' }),
      }),
    });
    const kinds = new Set();
    fc.assert(
      fc.property(cases, ({ rows, settings, asked }) => {
        const sample = sampleOf(rows, settings);
        const sockets = sample.sockets.map((it) => ({ ...it, walkable: it.id === 'a' }));
        const set = { ...sample, sockets };
        const map = mapOf(3, 3, { ...asked, connect: 'markers' });
        fc.pre(solved(new Rules(set), map).outcome === 'impossible');
        const isPossible = (kept) => {
          const all = (kind) => kept.filter((it) => it.kind === kind);
          const rules = new Rules(changePatterns(set, { ground: all('ground').length > 0 }));
          const alone = {
            ...map,
            presets: all('preset').map(({ preset }) => preset),
            markers: all('marker').map(({ marker }) => marker),
            border: Object.fromEntries(all('border').map(({ side, socket }) => [side, socket])),
          };
          return legalFillings(rules, alone).length > 0;
        };
        const { demands, isMinimal } = findConflict(new Rules(set), map, UNINTERRUPTED);
        expect([isMinimal, isPossible(demands)]).toEqual([true, false]);
        for (const spared of demands) {
          expect(isPossible(demands.filter((it) => it !== spared))).toBe(true);
          kinds.add(spared.kind);
        }
      }),
      { numRuns: 40 },
    );
    expect([...kinds].sort()).toEqual(['border', 'ground', 'marker', 'preset']);
  });

  it('name colours and the ground', () => {
    const meadow = sampleOf(MEADOW, { ground: true, wrapInput: true });
    const { message } = explained(meadow, mapOf(12, 12, { presets: [pin(4, 2, '#')] }));
    expect(message).toBe(
      'No map exists: # at (4, 2) and the ground at the bottom cannot stand together.',
    );
  });

  const stripes = sampleOf(['aabb', 'aabb'], { n: 2, wrapInput: true });
  const step = mapOf(6, 4, { presets: [pin(1, 1, 'a'), pin(2, 1, 'b')] });
  it.each([
    ['Switch on 1 pattern', weighPatterns(stripes, ['abab', 'baba'].map(cellsOf), 0), step],
    [
      'Lift 1 ban',
      { ...stripes, rules: [{ kind: 'ban', from: 'a', to: 'b', exact: false }] },
      step,
    ],
    ['Let the sample wrap', sampleOf(['abc', 'abc'], { n: 2 }), mapOf(6, 4)],
    ['Add orientations', stripes, mapOf(6, 4, { presets: [pin(1, 1, 'a'), pin(1, 2, 'b')] })],
    ['Use 2×2 patterns', sampleOf(['aba', 'bab']), mapOf(4, 4)],
  ])('offer "%s" only because it brings the map back', (label, set, map) => {
    const { fixes } = explained(set, map);
    expect(fixes.map((fix) => fix.label)).toContain(label);
    for (const fix of fixes) {
      expect(solved(new Rules(applyFix(set, fix)), map).outcome).toBe('solved');
    }
  });

  it('say what a sample plainly lacks', () => {
    expect(failure(sampleOf(['ab', 'ba']), mapOf(4, 4)).message).toBe(
      'No map exists: there is no whole 3×3 pattern in the sample. Try a larger sample, or letting the sample wrap, or smaller patterns.',
    );
    const { message, fixes } = explained(sampleOf(['ab', 'ba']), mapOf(4, 4));
    expect(message).toMatch(/Try a larger sample[^.]*\.$/);
    expect(fixes.map(({ label }) => label)).toContain('Let the sample wrap');
    const stray = { ...stripes, tiles: [...stripes.tiles, { ...stripes.tiles[0], id: 'z' }] };
    const map = mapOf(6, 4, { presets: [pin(2, 2, 'z')] });
    for (const { message } of [failure(stray, map), explained(stray, map)])
      expect(message).toMatch(/^No map exists: z at \(2, 2\) is in no pattern\./);
  });

  it('rank no missing tiles', () => {
    expect(() => rankMissingTiles(caves, mapOf(8, 8))).toThrow(/no tile is missing/);
  });
});

describe('the inspector', () => {
  it('has as candidates just the colours that leave no window foreign', () => {
    fc.assert(
      fc.property(smallSamples, fc.constantFrom('none', 'x', 'both'), (rows, wrap) => {
        const rules = new Rules(sampleOf(rows, { n: 2, wrapInput: true }));
        const map = mapOf(6, 3, { wrap });
        const { layout } = generated(rules, map);
        layout.cells.forEach((_, cell) => {
          const { candidates } = new CellOptions(rules, map, layout, pointAt(map, cell));
          const fitting = [...rules.variants.list.keys()].filter(
            (it) =>
              tileModelOf(rules, map).foreignWindows(map, layout.cells.with(cell, it)).length === 0,
          );
          expect(candidates.map(({ variant }) => variant.index).sort()).toEqual(fitting);
          expect(candidates.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
        });
      }),
      { numRuns: 25 },
    );
  });

  it('names the window that keeps a colour out, and the nearest pattern', () => {
    const rules = new Rules(caves);
    const layout = {
      width: 5,
      height: 5,
      variants: rules.variants.names,
      cells: new Int32Array(25),
    };
    const survey = new CellOptions(rules, mapOf(5, 5), layout, { x: 2, y: 2 });
    expect(survey.reasonsAgainst(rules.variants.named('.')[0])).toEqual([
      'The 3×3 window at (1, 0) would not be in the sample. 4 others would be foreign too.',
    ]);
    const lone = windowOf(rules.variants, [...'####.####']);
    expect([...nearestPattern(rules.patterns, lone, ~0).cells]).toEqual(Array(9).fill(0));
  });

  it('judges a seam by the patterns that hold its pair', () => {
    const rules = new Rules(sampleOf(['abb', 'abb'], { n: 2 }));
    const [from, to] = rules.variants.list;
    const judged = (side) => [
      tileModelOf(rules).verdictOn({ from, side, to }),
      ...reasonsForPair(rules, [], { from, side, to }),
    ];
    expect(judged('east')).toEqual(['sockets-fit', 'It is in 1 of the 2 patterns.']);
    expect(judged('west')).toEqual(['sockets-clash', 'No pattern of the sample has this pair.']);
  });
});

it('blames no ban that rests while patterns rule', () => {
  const bans = [{ kind: 'ban', from: 'a', to: 'b', exact: false, unseen: true }];
  const rules = new Rules({ ...sampleOf(['abb', 'abb'], { n: 2 }), rules: bans });
  const [from, to] = rules.variants.list;
  expect(reasonsForPair(rules, bans, { from, side: 'east', to })).toEqual([
    'It is in 1 of the 2 patterns.',
  ]);
});

describe('the check', () => {
  const kinds = (set) => check(set).map(({ severity, kind }) => `${severity} ${kind}`);

  it('finds nothing in a wrapping sample, nor in a ground that ends', () => {
    expect(kinds(caves)).toEqual([]);
    expect(kinds(sampleOf(['...', '...', '...', '###'], { n: 2, ground: true }))).toEqual([]);
  });

  it('finds no patterns, and too many', () => {
    expect(kinds(sampleOf(['ab']))).toEqual(['error no-patterns']);
    const noise = fc.sample(fc.stringMatching(/^[a-h]{40}$/), 40);
    expect(check(sampleOf(noise, { n: 5, orientations: 'all' }))).toMatchObject([
      { kind: 'too-many-patterns', advice: expect.stringContaining('Reduce the colours') },
    ]);
  });

  it('finds a colour whose patterns are all off', () => {
    const set = {
      ...caves,
      rules: ['#', '.'].map((to) => ({ kind: 'ban', from: '.', to, exact: false })),
    };
    expect(check(set)).toMatchObject([{ message: 'The colour “.” is in no pattern that is on.' }]);
  });

  it.each([
    ['note edge-bound', sampleOf(['abb', 'abb'], { n: 2 })],
    ['warning edge-bound', sampleOf(['abc', 'abc'], { n: 2 })],
    ['note idle-weight', weighPatterns(caves, ['####.####', '####'].map(cellsOf), 3)],
  ])('mends a %s', (kind, set) => {
    expect(kinds(set)).toEqual([kind]);
    expect(kinds(applyFix(set, check(set)[0].fixes[0]))).toEqual([]);
  });
});

describe('watching', () => {
  const [map, terms] = [mapOf(12, 12), termsOf(caves)];
  const lastLine = (replay) => describeStep(replay, replay.frameAt(replay.last), map, terms);

  it('counts patterns, names colours, and changes nothing in the last step', () => {
    const replay = new Replay(recordSearch(caves, map));
    const { patterns, variants } = new Rules(caves);
    const [count, , colours] = describeCandidates(
      replay.sets,
      replay.frameAt(0).cells[0],
      variants.list,
      terms,
    );
    expect([count, colours]).toEqual([`${patterns.list.length} patterns`, '# 66%, . 34%']);
    expect(describeStep(replay, replay.frameAt(1), map, terms)).toMatch(
      /^Step 1: chose one of \d+ patterns at \(\d+, \d+\), showing [#.]; narrowed/,
    );
    expect(replay.frameAt(replay.last)).toMatchObject({ reopened: [], narrowed: [] });
    expect(lastLine(replay)).toMatch(/solved with \d+ choices and \d+ contradictions?$/);
  });

  it('follows the guided search to the map that it makes', () => {
    const guided = changePatterns(caves, { keepProportions: true });
    const replay = new Replay(recordSearch(guided, map));
    const shown = Array.from(
      replay.frameAt(replay.last - 1).cells,
      (set) => replay.sets.candidatesIn(set)[0].variant,
    );
    expect(shown).toEqual([...solved(new Rules(guided), map).cells]);
  });

  it('counts the foreign windows that come of no propagation', () => {
    const recording = recordScatter(caves, map);
    const known = sampleWindows(CAVES, { wrapInput: true });
    const windows = windowsOf(rowsOf(new Rules(caves), map, recording.result.layout.cells), 3);
    const foreign = windows.filter((window) => !known.includes(window)).length;
    expect(lastLine(new Replay(recording))).toContain(
      `${foreign} of 100 windows (${foreign}%) are foreign`,
    );
  });
});

it('reports the shares of the sample, and the distance from its patterns', () => {
  const map = mapOf(12, 12);
  const survey = new Batch(caves, mapOfLayer(map));
  finish(survey.take(map.seed));
  const rules = new Rules(caves);
  const made = windowsOf(rowsOf(rules, map, solved(rules, map).cells), 3);
  const seen = sampleWindows(CAVES, { wrapInput: true });
  const share = (all, one) => all.filter((it) => it === one).length / all.length;
  const gaps = [...new Set(seen)].map((it) => Math.abs(share(seen, it) - share(made, it)));

  const { tiles, patternDistance } = survey.stats();
  expect(patternDistance.mean).toBeCloseTo(gaps.reduce((sum, gap) => sum + gap) / 2, 4);
  expect(tiles[0].asked).toBeCloseTo(share([...CAVES.join('')], '#'));

  for (let run = 1; run < 10; run++) finish(survey.take(map.seed + run));
  const guided = changePatterns(caves, { keepProportions: true });
  const guidance = measureGuidance(guided, map);
  expect(guidance.without).toBe(survey.stats().patternDistance.mean);
  expect(guidance.with).toBeLessThan(guidance.without);
});
