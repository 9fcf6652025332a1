/** A small map that wraps both ways, and so makes a legal map of any size when it is repeated. */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import type { Tiling } from '../../grid/grid';
import { staggerOf } from '../../grid/grids';
import { periodOf } from '../../grid/staggered/stagger';
import { distanceBetween } from '../../numbers';
import { grown, isInside, pointAt } from '../../points';
import type { Rect, Size } from '../../points';
import { BitRows } from '../../solver/bit-rows';
import { Budget } from '../../solver/budget';
import type { Kernel } from '../../solver/kernel';
import { mayLieBeside } from '../../solver/options';
import type { Outcome, Problem, RecoveryName } from '../../solver/problem';
import { propagateStart } from '../../solver/propagate-start';
import { finish } from '../../solver/running';
import { Search } from '../../solver/search';
import { latticeNeighbours, windowLattice } from '../lattice';

export interface Background extends Size {
  /** Options. */
  readonly cells: Int32Array;
}

/** What a background is made of, and how its cells are laid. */
export interface Stock {
  readonly kernel: Kernel;
  /** Options. */
  readonly allowed: BitRows;
  readonly tiling: Tiling;
}

/** The sides that are tried. */
export const PERIODS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 20, 24];
const TRIAL: Rect = { x: 0, y: 0, width: 24, height: 24 };
/** A total variation. Two trials of one set differ by about half as much. */
const CLOSE_ENOUGH = 0.35;
const MOST_CANDIDATES = 8;
const STEPS = { perCell: 400, least: 20_000 };
/** If no size meets a demand, all are tried again with this many times the steps. */
const MOST_EFFORT = 8;

/** The least size with sides of at least `period` whose copies join up. */
export function sizeOfPeriod(period: number, tiling: Tiling): Size {
  const { width, height } = periodOf(staggerOf(tiling));
  return { width: width * Math.ceil(period / width), height: height * Math.ceil(period / height) };
}

/**
 * One of a single cell or of one of these sizes. Some enclose nothing but
 * themselves, as the inside of a wall does, so each is tried round a block. `demand` adds to a problem.
 */
export function findBackground(
  stock: Stock,
  sizes: readonly Size[],
  checkpoint: Checkpoint,
  demand?: (problem: Problem, size: Size) => Problem,
): Background | undefined {
  const { kernel, allowed } = stock;
  const sharesWithin = (background?: Background): number[] | undefined => {
    const problem = uniformProblem(stock, TRIAL, false);
    const around = background && repeatOver(background, TRIAL);
    const isInner = (cell: number): boolean => isInside(grown(TRIAL, -1), pointAt(TRIAL, cell));
    around?.forEach((option, cell) => isInner(cell) || problem.start.setOnly(cell, option));
    const cells = solveBriefly(problem, 'repair', checkpoint);
    if (typeof cells === 'string') return undefined;
    const shares = new Array<number>(allowed.columns).fill(0);
    for (const option of cells) shares[option] += 1 / cells.length;
    return shares;
  };
  const free = sharesWithin();

  function* candidates(): Generator<Background> {
    const { options } = kernel;
    const plain = (demand ? [] : allowed.members(0))
      .filter((it) => options.opposites.every((_, way) => mayLieBeside(options, it, way, it)))
      .sort((a, b) => (free ?? options.weights)[b] - (free ?? options.weights)[a]);
    for (const option of plain.slice(0, MOST_CANDIDATES / 2))
      yield { width: 1, height: 1, cells: Int32Array.of(option) };
    let isFound = false;
    for (const effort of demand ? [1, MOST_EFFORT] : [1]) {
      for (const size of isFound ? [] : sizes) {
        const torus = uniformProblem(stock, size, true);
        const cells = demand
          ? solveBriefly(demand(torus, size), 'repair', checkpoint, effort)
          : solveBriefly(torus, 'backtrack', checkpoint);
        if (typeof cells === 'string') continue;
        isFound = true;
        yield { ...size, cells };
      }
    }
  }

  let [best, least, tried]: [Background | undefined, number, number] = [undefined, Infinity, 0];
  for (const candidate of candidates()) {
    const shares = free && sharesWithin(candidate);
    const distance = shares ? distanceBetween(shares, free) : 1;
    if (distance < least) [best, least] = [candidate, distance];
    if (least <= CLOSE_ENOUGH || ++tried === MOST_CANDIDATES) break;
  }
  return best;
}

/** The side of a square that the stock is proved unable to fill, if there is a small one. */
export function unfillableSide(stock: Stock, checkpoint: Checkpoint): number | undefined {
  return [...PERIODS, 48, 96].find((side) => {
    const problem = uniformProblem(stock, { width: side, height: side }, false);
    return solveBriefly(problem, 'backtrack', checkpoint) === 'impossible';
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

function uniformProblem({ kernel, allowed, tiling }: Stock, size: Size, wraps: boolean): Problem {
  const start = new BitRows(size.width * size.height, allowed.columns);
  start.fill(allowed, UNINTERRUPTED);
  const lattice = windowLattice({ ...size, ...tiling, wrapsX: wraps, wrapsY: wraps }, 1);
  const neighbours = latticeNeighbours(lattice, UNINTERRUPTED);
  return { kernel, start, neighbours: () => neighbours, constraints: [] };
}

function solveBriefly(
  problem: Problem,
  recovery: RecoveryName,
  checkpoint: Checkpoint,
  effort: number = 1,
): Int32Array | Outcome {
  const budget = new Budget(
    effort * (STEPS.least + STEPS.perCell * problem.start.rows),
    checkpoint,
  );
  const settled = propagateStart(problem, budget);
  if (!('start' in settled)) return 'impossible';
  const { outcome, cells } = finish(
    new Search(settled, {
      seed: 0,
      order: 'entropy',
      recovery,
      stride: Infinity,
      budget,
      effort: { observations: 0, contradictions: 0 },
    }).run(),
  );
  return outcome === 'solved' ? cells : outcome;
}
