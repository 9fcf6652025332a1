import fc from 'fast-check';
import { expect, it } from 'vitest';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { range } from '../../src/core/collections';
import { portsOf } from '../../src/core/constraints/walks/ports';
import { NO_PASSAGE } from '../../src/core/document/tiles/passages';
import { directionsOf, neighbourTable } from '../../src/core/grid/directions';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { BitRows } from '../../src/core/solver/bit-rows';
import { Kernel } from '../../src/core/solver/kernel';
import { describeOptions } from '../../src/core/solver/options';
import { ORDERS } from '../../src/core/solver/problem';
import { connectivityConstraint } from '../../src/core/solver/propagators/connectivity';
import { PassageIndex } from '../../src/core/solver/propagators/connectivity-graph';
import { countConstraint } from '../../src/core/solver/propagators/count';
import { Random } from '../../src/core/solver/random';
import { finish } from '../../src/core/solver/running';
import { solve } from '../../src/core/solver/solve';
import { everyFilling } from '../support/plain-solver';

const OPTIONS = 4;
const CELLS = 6;

/** Sides are paired at random, so a cell may meet itself, or one neighbour twice. */
function randomGrid(random, sideCount, facesOpposite) {
  const sides = range(sideCount).map(String);
  const opposite = (side) => sides[(Number(side) + sideCount / 2) % sideCount];
  const free = range(CELLS).flatMap((cell) => sides.map((side) => ({ cell, side })));
  const take = (among) => free.splice(free.indexOf(among[random.below(among.length)]), 1)[0];
  const seams = range(5 + random.below(4)).flatMap(() => {
    const near = take(free);
    const others = free.filter(({ side }) => !facesOpposite || side === opposite(near.side));
    return others.length > 0 ? { near, far: take(others) } : [];
  });
  const runs = seams.map(({ near, far }) => {
    const [from, offset] = [near.cell, far.cell - near.cell];
    return { from, to: from + 1, offset, side: near.side, facing: far.side };
  });
  const { facingEdge, divisionsOf, sampledAt } = SQUARE;
  const cellType = { sides, opposite, directionOf: Number, facingEdge, divisionsOf, sampledAt };
  return { cellType, facesOpposite, cellCount: CELLS, seamRuns: () => runs, seams };
}

/** Each edge has two segments, so it matters which way round it is read. */
function randomVariant(random, cellType) {
  const { sides } = cellType;
  const segment = () => ({
    socket: Number(random.below(6) === 0),
    passage: random.below(3) === 0 ? NO_PASSAGE : 0,
  });
  const edges = Object.fromEntries(sides.map((side) => [side, [segment(), segment()]]));
  const isWalkable = sides.some((side) => edges[side].some(({ passage }) => passage === 0));
  return { cellType, edges, passages: isWalkable ? [0] : [] };
}

const touching = (near, side, far, facing) =>
  near.edges[side].map((segment, at) => [segment, far.edges[facing][1 - at]]);
const fits = (...seam) => touching(...seam).every(([a, b]) => a.socket === b.socket);

function randomCase(seed, sideCount, facesOpposite) {
  const random = new Random(seed);
  const grid = randomGrid(random, sideCount, facesOpposite);
  const variants = range(OPTIONS).map(() => randomVariant(random, grid.cellType));
  const [least, joins] = [random.below(3), random.below(2) === 0];
  const seamsIn = (cells) =>
    grid.seams
      .filter(({ near, far }) => Math.max(near.cell, far.cell) < cells.length)
      .map(({ near, far }) => ({
        ends: [near.cell, far.cell],
        seam: [variants[cells[near.cell]], near.side, variants[cells[far.cell]], far.side],
      }));
  const seamsFit = (cells) => seamsIn(cells).every(({ seam }) => fits(...seam));
  const isJoined = (cells) => {
    const open = seamsIn(cells).filter(({ seam }) =>
      touching(...seam).some(([a, b]) => a.passage === 0 && b.passage === 0),
    );
    const reached = new Set([0]);
    for (const cell of reached) {
      for (const { ends } of open) if (ends.includes(cell)) ends.forEach((it) => reached.add(it));
    }
    return reached.has(1);
  };
  const isSolution = (cells) =>
    seamsFit(cells) &&
    cells.filter((it) => it === 0).length >= least &&
    (!joins || isJoined(cells));
  return { grid, variants, least, joins, seamsFit, isSolution };
}

function problemOf({ grid, variants, least, joins }) {
  const directions = directionsOf(grid);
  const those = (test) => BitRows.single(OPTIONS, range(OPTIONS).filter(test));
  const allowed = directions.map(({ side, facing }) => {
    const rows = new BitRows(OPTIONS, OPTIONS);
    variants.forEach((near, row) =>
      rows.copyRow(
        row,
        those((far) => fits(near, side, variants[far], facing)),
        0,
      ),
    );
    return rows;
  });
  const opposites = directions.map(({ opposite }) => opposite);
  const start = new BitRows(CELLS, OPTIONS);
  start.fill(
    those(() => true),
    UNINTERRUPTED,
  );
  const [counted, others] = [those((it) => it === 0), those((it) => it > 0)];
  const constraints =
    least > 0 ? [countConstraint({ counted, others, min: least, max: CELLS })] : [];
  if (joins) {
    const passages = new PassageIndex(portsOf(variants, directions), directions.length);
    const landmarks = [0, 1];
    for (const cell of landmarks)
      start.keep(
        cell,
        those((it) => variants[it].passages.length > 0),
      );
    constraints.push(
      connectivityConstraint({ passagesAt: () => passages, landmarks, isSingleRegion: false }),
    );
  }
  const kernel = new Kernel(describeOptions([1, 2, 3, 4], allowed, opposites, UNINTERRUPTED));
  return { kernel, start, constraints, neighbours: () => neighbourTable(grid) };
}

it.each([
  ['six sides that face their opposites', 6, true],
  ['four sides that face any side', 4, false],
  ['six sides that face any side', 6, false],
])('solves just the problems that brute force solves, with %s', (_name, sides, facesOpposite) => {
  const outcomes = new Set();
  const settings = [fc.constantFrom(...ORDERS), fc.constantFrom('repair', 'backtrack')];
  fc.assert(
    fc.property(fc.integer(), ...settings, (seed, order, recovery) => {
      const drawn = randomCase(seed, sides, facesOpposite);
      const problem = problemOf(drawn);
      const options = { seed, order, recovery, stride: Infinity, checkpoint: UNINTERRUPTED };
      const { outcome, cells } = finish(solve(problem, options));
      problem.kernel.release();
      const exists = [...everyFilling(CELLS, OPTIONS, drawn.seamsFit)].some(drawn.isSolution);
      expect(outcome).toBe(exists ? 'solved' : 'impossible');
      if (exists) expect(drawn.isSolution([...cells])).toBe(true);
      outcomes.add(outcome);
    }),
    { numRuns: 150 },
  );
  expect(outcomes).toEqual(new Set(['solved', 'impossible']));
});
