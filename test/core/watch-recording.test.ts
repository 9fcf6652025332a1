import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toKept } from '../../src/core/document/maps/layout';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { optionTableOf } from '../../src/core/generation/build-problem';
import { NO_CELL } from '../../src/core/grid/grid';
import { Rules } from '../../src/core/rules/rules';
import { EMPTY, ORDERS, RECOVERIES } from '../../src/core/solver/problem';
import { describeCandidates, describeStep } from '../../src/core/watch/narrate';
import { recordSearch } from '../../src/core/watch/record';
import { WATCH_LIMITS } from '../../src/core/watch/recording';
import { Replay } from '../../src/core/watch/replay';
import { refusalOf } from '../support/refusal';
import { bundledText, generated, HALLS, mapOf, solved, walled } from '../support/solving';
import { tile, tileset } from '../support/tilesets';

const halls = tileset(HALLS);
/** No two neighbours alike, which a careless order soon gets stuck on. */
const colours = tileset([tile('red', 'r'), tile('green', 'g'), tile('blue', 'b')], {
  sockets: [
    { id: 'r', matches: ['g', 'b'] },
    { id: 'g', matches: ['b'] },
    { id: 'b', matches: [] },
  ],
});
const chess = tileset([tile('black', 'b'), tile('white', 'w')], {
  sockets: [
    { id: 'b', matches: ['w'] },
    { id: 'w', matches: [] },
  ],
});

const replayOf = (set, map, settings?) => new Replay(recordSearch(set, map, settings));
const indices = (replay) => [...replay.recording.entropies.keys()];
const kindsIn = (replay) => indices(replay).map((index) => replay.frameAt(index).kind);
const storyOf = (replay, map) =>
  indices(replay).map((index) => describeStep(replay, replay.frameAt(index), map));
const variantsIn = (replay, set) => replay.sets.candidatesIn(set).map(({ variant }) => variant);

function cellsAt(replay, index) {
  return replay.frameAt(index).cells.map((set) => {
    const variants = variantsIn(replay, set);
    return variants.length === 1 ? variants[0] : EMPTY;
  });
}

const TOLD = ['choice', 'breach', 'recovery', 'amendment'];

/** Runs the search again, and holds the replay against the wave itself after each `every` events. */
function expectFaithful(set, map, every = 1) {
  const rules = new Rules(set);
  const { variantOf } = optionTableOf(rules, map);
  const replay = replayOf(set, map);
  const told = indices(replay).filter((index) => TOLD.includes(replay.frameAt(index).kind));
  const wrong = [];
  let events = 0;
  const createObserver = (wave, placeOf) => {
    const compare = (chosen = NO_CELL) => {
      const frame = replay.frameAt(told[events++]);
      if (frame.cell !== (chosen === NO_CELL ? NO_CELL : placeOf(chosen))) wrong.push(frame.index);
      for (let cell = 0; events % every === 0 && cell < wave.size; cell++) {
        const real = wave.rows.members(cell).map((option) => variantOf[option]);
        const shown = variantsIn(replay, frame.cells[placeOf(cell)]);
        if (`${real.filter((it) => it !== EMPTY)}` !== `${shown}`) wrong.push([frame.index, cell]);
      }
    };
    return {
      chose: ({ cell }) => compare(cell),
      recovered: () => compare(),
      contradicted(cell) {
        if (replay.frameAt(told[events - 1]).fault !== placeOf(cell)) wrong.push(['fault', cell]);
      },
    };
  };
  const solution = solved(rules, map, { createObserver });
  expect(wrong).toEqual([]);
  expect([events, replay.choices]).toEqual([told.length, solution.observations]);

  const { cells } = generated(rules, map).layout;
  expect(cellsAt(replay, replay.last)).toEqual(cells);
  // The search itself gets there, and not only the step that is added after it.
  if (solution.outcome === 'solved' && !map.base) {
    expect(cellsAt(replay, replay.last - 1)).toEqual(cells);
  }
  return replay;
}

describe('a recording follows the real wave, and ends on the editor’s map', () => {
  const corner = [{ x: 0, y: 0, width: 2, height: 2 }];
  const extras = fc.record(
    {
      border: fc.constant(walled('wall')),
      presets: fc.constant([{ x: 3, y: 1, tiles: ['fork'] }]),
      counts: fc.constant([{ tile: 'bend', min: 2, max: 4 }]),
      connect: fc.constantFrom('markers', 'all'),
      mask: fc.constant(corner),
      zones: fc.constant([
        {
          id: 'maze',
          area: [{ x: 2, y: 2, width: 3, height: 2 }],
          weights: [{ tile: 'rock', weight: 0.5 }],
        },
      ]),
    },
    { requiredKeys: [] },
  );
  const markers = [
    { kind: 'entrance', x: 2, y: 1 },
    { kind: 'exit', x: 4, y: 3 },
  ];

  test.each(RECOVERIES)('with %s, in any order and under any demands', (recovery) => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...ORDERS), extras, (seed, order, extra) => {
        expectFaithful(halls, mapOf(6, 5, { seed, order, recovery, markers, ...extra }));
      }),
      { numRuns: 8 },
    );
  });

  test.each([
    ['repair', 'recovery'],
    ['backtrack', 'recovery'],
    ['restart', 'attempt'],
    ['stop', 'give-up'],
  ])('through the contradictions that %s meets', (recovery, kind) => {
    const kinds = ORDERS.flatMap((order, seed) =>
      kindsIn(expectFaithful(colours, mapOf(9, 9, { seed, order, recovery, wrap: 'both' }), 3)),
    );
    expect(kinds).toContain(kind);
  });

  test('in blocks', () => {
    const map = mapOf(80, 6, { wrap: 'x', order: 'random' });
    const kinds = kindsIn(expectFaithful(colours, map, 9));
    expect(kinds.filter((kind) => kind === 'block').length).toBeGreaterThanOrEqual(2);
  });

  test('with more options than a word holds', () => {
    const islands = parseTilesetFile(bundledText('islands'));
    expectFaithful(islands, mapOf(8, 6, { order: 'random' }), 2);
  });

  test('when earlier cells are mended', () => {
    const kinds = [0, 1, 2, 3, 4, 5].flatMap((seed) => {
      const before = mapOf(7, 6, { seed, markers, connect: seed % 2 ? 'markers' : 'none' });
      const base = toKept(generated(new Rules(halls), before).layout);
      const map = { ...before, base, presets: [{ x: 3, y: 4, tiles: ['fork'] }] };
      return kindsIn(expectFaithful(halls, map));
    });
    expect(kinds).toEqual(expect.arrayContaining(['attempt', 'take-in']));
  });
});

test('a frame is the same from whichever side it is reached', () => {
  const replay = replayOf(colours, mapOf(9, 9, { order: 'random', wrap: 'both' }));
  const copyOf = (index) => structuredClone(replay.frameAt(index));
  const inOrder = indices(replay).map(copyOf);
  fc.assert(
    fc.property(fc.nat(replay.last), (index) => {
      expect(copyOf(index)).toEqual(inOrder[index]);
    }),
  );
  const reopening = inOrder.filter(({ reopened }) => reopened.length > 0);
  expect(new Set(reopening.map(({ kind }) => kind))).toContain('recovery');
  expect(reopening.map(({ kind }) => kind)).not.toContain('choice');
});

test('each step is told, with its entropy and the cell that comes next', () => {
  const map = mapOf(3, 1, { order: 'scanline' });
  const replay = replayOf(chess, map);
  const [first] = generated(new Rules(chess), map).layout.cells;
  expect(storyOf(replay, map)).toEqual([
    'Step 0: nothing is chosen yet',
    `Step 1: chose ${['black', 'white'][first]}@0 at (0, 0) from 2; narrowed 2 cells`,
    'Step 2: solved with 1 choice and 0 contradictions',
  ]);
  expect([...replay.recording.entropies]).toEqual([3, 0, 0]);
  expect([replay.frameAt(0).next, replay.frameAt(1).next]).toEqual([0, NO_CELL]);
  expect(replay.stepThatDecides(2)).toBe(1);
});

test.each([
  [chess, ['2 candidates', '1 bit', 'black@0 50%, white@0 50%']],
  [halls, ['15 candidates', '1.6 bits', 'rock 76%, hall 10%, bend 10%, fork 3%, …']],
])('a cell’s candidates are told with their chances (%#)', (set, words) => {
  const replay = replayOf(set, mapOf(1, 1));
  const { list } = new Rules(set).variants;
  expect(describeCandidates(replay.sets, replay.frameAt(0).cells[0], list)).toEqual(words);
});

test('an impossible map can be watched up to where it stops', () => {
  const presets = [0, 3].map((x) => ({ x, y: 0, tiles: ['black'] }));
  const plain = mapOf(4, 1, { presets });
  expect(storyOf(replayOf(chess, plain), plain).slice(1)).toEqual([
    'Step 1: drew the conclusions that need no choice; narrowed 2 cells; contradiction at (3, 0)',
    'Step 2: no map exists; this is as much of one as can be shown',
  ]);

  const ring = expectFaithful(chess, mapOf(5, 1, { wrap: 'x', recovery: 'backtrack' }));
  expect(kindsIn(ring)).toEqual(['start', 'choice', 'exhausted', 'end']);
  expect(ring.contradictions).toEqual([1]);
});

test.each([{ steps: 10 }, { changes: 150 }, { words: 12 }, { comparisons: 700 }])(
  'at the limit of %j a recording is cut, says so, and still ends on the map',
  (limit) => {
    const map = mapOf(10, 10);
    const replay = replayOf(halls, map, { limits: { ...WATCH_LIMITS, ...limit } });
    expect(replay.last).toBeLessThan(replayOf(halls, map).last);
    expect(storyOf(replay, map).at(-1)).toContain(
      'solved; the steps that a recording has no room for',
    );
    expect(cellsAt(replay, replay.last)).toEqual(generated(new Rules(halls), map).layout.cells);
  },
);

test('a tileset without tiles has no map to end on', () => {
  const map = mapOf(2, 2);
  expect(storyOf(replayOf(tileset([]), map), map).at(-1)).toContain('no map exists');
});

test('a map that is too large is refused', () => {
  expect(refusalOf(() => recordSearch(halls, mapOf(257, 256)))).toBe(
    'A 257×256 map is too large to watch: the limit is 65,536 cells.',
  );
});
