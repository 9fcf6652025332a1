/** A small map that wraps both ways, and so makes a legal map of any size when it is repeated. */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import type { Rect, Size } from '../../points';
import { BitRows } from '../../solver/bit-rows';
import { Budget } from '../../solver/budget';
import type { Kernel } from '../../solver/kernel';
import { mayLieBeside } from '../../solver/options';
import type { Outcome, Problem } from '../../solver/problem';
import { propagateStart } from '../../solver/propagate-start';
import { finish } from '../../solver/running';
import { Search } from '../../solver/search';
import { latticeNeighbours, windowLattice } from '../lattice';

export interface Background extends Size {
  /** Options. */
  readonly cells: Int32Array;
}

/** The sides that are tried. */
export const PERIODS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 20, 24];
const STEPS = { perCell: 400, least: 20_000 };

/** The first of these sizes that the `allowed` options fill. `demand` may add to each problem. */
export function findBackground(
  kernel: Kernel,
  allowed: BitRows,
  sizes: readonly Size[],
  checkpoint: Checkpoint,
  demand?: (problem: Problem, size: Size) => Problem,
): Background | undefined {
  const { options } = kernel;
  // One plain tile leaves the least trace, and the heaviest the least of all.
  const [plain] = allowed
    .members(0)
    .filter((it) => options.opposites.every((_, way) => mayLieBeside(options, it, way, it)))
    .sort((a, b) => options.weights[b] - options.weights[a]);
  if (plain !== undefined && !demand) return { width: 1, height: 1, cells: Int32Array.of(plain) };

  for (const size of sizes) {
    const problem = uniformProblem(kernel, allowed, size, true);
    const cells = solveBriefly(demand?.(problem, size) ?? problem, checkpoint);
    if (typeof cells !== 'string') return { ...size, cells };
  }
  return undefined;
}

/** The side of a square that the `allowed` options are proved unable to fill, if there is a small one. */
export function unfillableSide(
  kernel: Kernel,
  allowed: BitRows,
  checkpoint: Checkpoint,
): number | undefined {
  return [...PERIODS, 48, 96].find((side) => {
    const problem = uniformProblem(kernel, allowed, { width: side, height: side }, false);
    return solveBriefly(problem, checkpoint) === 'impossible';
  });
}

/** Its first cell lies at the origin. */
export function repeatOver({ width, height, cells }: Background, rect: Rect): Int32Array {
  const repeated = new Int32Array(rect.width * rect.height);
  if (cells.length === 1) return repeated.fill(cells[0]);
  const [left, top] = [width + (rect.x % width), height + (rect.y % height)];
  for (let y = 0, cell = 0; y < rect.height; y++) {
    const row = ((top + y) % height) * width;
    for (let x = 0; x < rect.width; x++) repeated[cell++] = cells[row + ((left + x) % width)];
  }
  return repeated;
}

function uniformProblem(kernel: Kernel, allowed: BitRows, size: Size, wraps: boolean): Problem {
  const start = new BitRows(size.width * size.height, allowed.columns);
  start.fill(allowed, UNINTERRUPTED);
  const lattice = windowLattice({ ...size, wrapsX: wraps, wrapsY: wraps }, 1);
  const neighbours = latticeNeighbours(lattice, UNINTERRUPTED);
  return { kernel, start, neighbours: () => neighbours, constraints: [] };
}

function solveBriefly(problem: Problem, checkpoint: Checkpoint): Int32Array | Outcome {
  const budget = new Budget(STEPS.least + STEPS.perCell * problem.start.rows, checkpoint);
  const settled = propagateStart(problem, budget);
  if (!('start' in settled)) return 'impossible';
  const { outcome, cells } = finish(
    new Search(settled, {
      seed: 0,
      order: 'entropy',
      recovery: settled.constraints.length > 0 ? 'repair' : 'backtrack',
      stride: Infinity,
      budget,
      effort: { observations: 0, contradictions: 0 },
    }).run(),
  );
  return outcome === 'solved' ? cells : outcome;
}
