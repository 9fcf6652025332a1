import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { range } from '../../src/core/collections';
import { latticeNeighbours } from '../../src/core/generation/lattice';
import { NO_CELL } from '../../src/core/grid/grid';
import { BitRows } from '../../src/core/solver/bit-rows';
import { Budget } from '../../src/core/solver/budget';
import { Kernel } from '../../src/core/solver/kernel';
import { describeOptions } from '../../src/core/solver/options';
import { Random } from '../../src/core/solver/random';
import { Wave } from '../../src/core/solver/wave';
import { entropyOf, narrowPlainly } from '../support/plain-solver';

function rowsOf(sets, columns) {
  const rows = new BitRows(sets.length, columns);
  sets.forEach((set, row) => set.forEach((column) => rows.add(row, column)));
  return rows;
}

/** Options fit when their edges have the same colour. Some pairs are then flipped at random. */
function randomProblem(seed, options, colours, flips) {
  const random = new Random(seed);
  const edges = range(options).map(() => range(4).map(() => random.below(colours)));
  const allowed = range(4).map(() => range(options).map(() => new Set()));
  for (const direction of [1, 2]) {
    const back = (direction + 2) % 4;
    for (const near of range(options)) {
      for (const far of range(options)) {
        if ((edges[near][direction] === edges[far][back]) === random.fraction() < flips) continue;
        allowed[direction][near].add(far);
        allowed[back][far].add(near);
      }
    }
  }
  const weights = range(options).map(() => 0.01 + 10 * random.fraction() ** 3);
  const grid = {
    width: 1 + random.below(4),
    height: 1 + random.below(4),
    wrapsX: random.below(3) === 0,
    wrapsY: random.below(3) === 0,
  };
  const sets = range(grid.width * grid.height).map(() =>
    range(options).filter((option) => option === 0 || random.below(4) > 0),
  );
  return {
    weights,
    allowed,
    sets,
    neighbours: latticeNeighbours({ ...grid, core: grid }, UNINTERRUPTED),
  };
}

function waveOf({ weights, allowed, sets, neighbours }, outset) {
  const tables = allowed.map((beside) => rowsOf(beside, weights.length));
  const kernel = new Kernel(describeOptions(weights, tables, [2, 3, 0, 1], UNINTERRUPTED));
  const problem = {
    kernel,
    neighbours: () => neighbours,
    start: rowsOf(sets, weights.length),
    constraints: [],
  };
  const wave = new Wave(problem, new Budget(Infinity, UNINTERRUPTED), outset);
  sets.forEach((_, cell) => wave.revisit(cell));
  return wave;
}

const domainsOf = (wave) => range(wave.size).map((cell) => wave.rows.members(cell));

describe.each([
  ['one word', 9, 2, 0.05],
  ['one full word', 64, 5, 0.01],
  ['several words, by edges', 130, 4, 0],
  ['several words, by options', 70, 9, 0.02],
])('with %s', (_name, options, colours, flips) => {
  const problems = fc.integer().map((seed) => randomProblem(seed, options, colours, flips));

  it('narrows as the plain solver does after each choice, and undoes it all', () => {
    let choices = 0;
    fc.assert(
      fc.property(problems, (problem) => {
        const wave = waveOf(problem, { order: 'random' });
        const history = [];
        for (let sets = problem.sets; ; choices++) {
          const expected = narrowPlainly(sets, problem.neighbours, problem.allowed);
          expect(wave.propagate() === NO_CELL).toBe(expected !== undefined);
          if (!expected) break;
          expect(domainsOf(wave)).toEqual(expected);
          expect(wave.undecided).toBe(expected.filter((set) => set.length > 1).length);
          if (wave.undecided === 0) break;
          history.push([wave.trailMark, expected]);
          const { cell, option } = wave.propose();
          expect(expected[cell]).toContain(option);
          wave.choose(cell, option);
          sets = expected.with(cell, [option]);
        }
        for (const [trailMark, expected] of history.reverse()) {
          wave.undo(trailMark);
          expect(domainsOf(wave)).toEqual(expected);
        }
        wave.problem.kernel.release();
      }),
      { numRuns: 30 },
    );
    expect(choices).toBeGreaterThan(30);
  });

  it.each(['entropy', 'entropy-scan', 'fewest', 'scanline'])(
    'picks the cell that "%s" puts first',
    (order) => {
      fc.assert(
        fc.property(problems, (problem) => {
          const measures = {
            fewest: (set) => set.length,
            scanline: (_set, cell) => cell,
          };
          const measure =
            measures[order] ?? ((set) => entropyOf(set.map((option) => problem.weights[option])));
          const wave = waveOf(problem, { order });
          while (wave.propagate() === NO_CELL && wave.undecided > 0) {
            const ranks = domainsOf(wave).map((set, cell) =>
              set.length > 1 ? measure(set, cell) : Infinity,
            );
            const { cell, option } = wave.propose();
            expect(ranks[cell]).toBeLessThan(Math.min(...ranks) + 0.003);
            if (order === 'entropy-scan') expect(ranks.indexOf(ranks[cell])).toBe(cell);
            wave.choose(cell, option);
          }
        }),
        { numRuns: 20 },
      );
    },
  );
});

describe('among cells that fit anything', () => {
  const free = (weights, cells, order) => {
    const all = range(weights.length);
    const allowed = range(4).map(() => all.map(() => all));
    const neighbours = new Int32Array(4 * cells).fill(NO_CELL);
    const wave = waveOf(
      { weights, allowed, neighbours, sets: range(cells).map(() => all) },
      { order },
    );
    wave.propagate();
    return wave;
  };
  const shares = (values, kinds) =>
    range(kinds).map((kind) => values.filter((value) => value === kind).length / values.length);

  it('draws options by weight, and none of weight 0', () => {
    const wave = free([1, 0, 3, 6], 20_000, 'entropy');
    expect(wave.observe(1e6).choices).toBe(20_000);
    const [a, never, b, c] = shares([...wave.decisions()], 4);
    expect([a, never, b, c]).toEqual([
      expect.closeTo(0.1, 1.7),
      0,
      expect.closeTo(0.3, 1.7),
      expect.closeTo(0.6, 1.7),
    ]);
  });

  it.each(['entropy', 'fewest', 'random'])('breaks the ties of "%s" evenly', (order) => {
    const wave = free([1, 1], 5, order);
    const picks = range(10_000).map(() => wave.propose().cell);
    expect(shares(picks, 5)).toEqual(range(5).map(() => expect.closeTo(0.2, 1.4)));
  });
});

describe('with a horizon', () => {
  /** A line of cells. Options 0 to 2 may lie only beside each other, and so may 3 to 5. */
  const narrowedAfterChoice = (horizon) => {
    const kin = range(6).map((option) => (option < 3 ? [0, 1, 2] : [3, 4, 5]));
    const line = { width: 4, height: 1, wrapsX: false, wrapsY: false };
    const wave = waveOf(
      {
        weights: range(6).map(() => 1),
        allowed: range(4).map(() => kin),
        neighbours: latticeNeighbours({ ...line, core: line }, UNINTERRUPTED),
        sets: range(4).map(() => range(6)),
      },
      {},
    );
    wave.propagate();
    wave.setHorizon(horizon);
    wave.choose(0, 0);
    wave.propagate();
    const counts = domainsOf(wave).map((set) => set.length);
    wave.undo(0);
    expect(domainsOf(wave)).toEqual(range(4).map(() => range(6)));
    return counts;
  };

  it('goes on from cells that are within it', () => {
    expect(narrowedAfterChoice(3)).toEqual([1, 3, 3, 3]);
  });

  it("goes on from a decided cell's neighbours, and no further", () => {
    expect(narrowedAfterChoice(2)).toEqual([1, 3, 3, 6]);
  });
});
