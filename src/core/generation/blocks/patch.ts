import type { Checkpoint } from '../../checkpoint';
import { tilingOf } from '../../grid/grids';
import type { Size } from '../../points';
import { Attempt } from '../../solver/attempt';
import type { AttemptOptions, ObserverFactory } from '../../solver/attempt';
import { BitRows } from '../../solver/bit-rows';
import { Budget } from '../../solver/budget';
import type { Kernel, KernelCalls } from '../../solver/kernel';
import { EMPTY } from '../../solver/problem';
import type { Bias, Order } from '../../solver/problem';
import { Random } from '../../solver/random';
import { Repair } from '../../solver/recovery/repair';
import { Wave } from '../../solver/wave';
import { latticeNeighbours } from '../lattice';
import type { WindowLattice } from '../lattice';
import { MARGIN } from './plan';
import type { Block, Span } from './plan';

/** A map that is being solved in blocks, as one thread sees it. */
export interface BlockContext {
  readonly grid: WindowLattice;
  readonly seed: number;
  readonly order: Order;
  readonly kernel: Kernel;
  /** For every cell, or for one line of the map if all lines are alike. */
  readonly start: BitRows;
  readonly bias?: Bias;
  /** The options decided so far, or EMPTY. */
  readonly cells: Int32Array;
  readonly checkpoint: Checkpoint;
  readonly createObserver?: ObserverFactory;
  /** Neighbour tables by the shape of a patch, of which a map has only a few. */
  readonly shapes: Map<string, Int32Array>;
}

/** A patch that needs more than this is better tried again with a wider margin. */
const STEPS_PER_CELL = 150;

/** What is kept from one patch to the next may outlive the map, so it is kept small. */
const MOST_KEPT_CELLS = 100 * 100;
const MOST_SHAPES = 64;

/** A patch's columns or rows. */
interface Axis {
  /** Where it begins in the map. If the map wraps, it may run past the end. */
  readonly first: number;
  readonly length: number;
  /** Where the block lies in it. */
  readonly block: Span;
  /** Those of its two ends where the map goes on. */
  readonly cuts: readonly number[];
  readonly wraps: boolean;
}

/**
 * A block and a margin round it, solved as a small map of its own. In the margin, decided cells may
 * be repaired, except for the outermost; undecided ones only show what the block's choices lead to.
 */
export class Patch {
  readonly attempt: Attempt;
  readonly isWholeMap: boolean;
  private readonly columns: Axis;
  private readonly rows: Axis;

  constructor(
    private readonly context: BlockContext,
    block: Block,
    margin: number,
  ) {
    const { grid, kernel, checkpoint } = context;
    const columns = (this.columns = widen(block.columns, margin, grid.width, grid.wrapsX));
    const rows = (this.rows = widen(block.rows, margin, grid.height, grid.wrapsY));
    const size = columns.length * rows.length;
    this.isWholeMap = size === context.cells.length;

    const { start, assumed, passive } = buffersFor(kernel, size, context.start.columns);
    this.forEachRun((cell, place, length) => {
      checkpoint();
      assumed.set(context.cells.subarray(place, place + length), cell);
    });
    this.copyStart(start);
    this.fixRim(start, assumed);

    passive.fill(1);
    for (let y = rows.block.start; y < rows.block.end; y++) {
      passive.fill(
        0,
        y * columns.length + columns.block.start,
        y * columns.length + columns.block.end,
      );
    }

    const neighbours = (): Int32Array => neighboursOf(context, columns, rows);
    const random = new Random(context.seed, block.columns.start, block.rows.start, margin);
    const budget = new Budget(STEPS_PER_CELL * size, checkpoint);
    const waveOptions = { order: context.order, random, assumed, passive };
    const bias = context.bias && this.partOf(context.bias, size);
    const wave = new Wave(
      { kernel, start, neighbours, constraints: [], bias },
      budget,
      waveOptions,
    );
    const attemptOptions: AttemptOptions = {
      random,
      isHeuristic: false,
      recovery: (_, propagators) => new Repair(wave, propagators, margin <= MARGIN),
    };
    const observer = context.createObserver?.(wave, (cell) => this.placeOf(cell));
    this.attempt = new Attempt(wave, attemptOptions, observer);
  }

  writeTo(map: Int32Array = this.context.cells): void {
    const decisions = this.attempt.wave.viewDecisions();
    this.forEachRun((cell, place, length) =>
      map.set(decisions.subarray(cell, cell + length), place),
    );
  }

  private copyStart(start: BitRows): void {
    const { start: whole, grid, checkpoint } = this.context;
    const { wordsPerRow } = start;
    const lines = whole.rows === grid.width ? 1 : this.rows.length;
    this.forEachRun((cell, place, length) => {
      checkpoint();
      const first = (place % whole.rows) * wordsPerRow;
      start.words.set(
        whole.words.subarray(first, first + length * wordsPerRow),
        cell * wordsPerRow,
      );
    }, lines);
    start.repeat(lines * this.columns.length, checkpoint);
  }

  private partOf(bias: Bias, size: number): Bias {
    const { channels } = bias;
    const pulls = new Int16Array(size * channels);
    this.forEachRun((cell, place, length) =>
      pulls.set(
        bias.pulls.subarray(place * channels, (place + length) * channels),
        cell * channels,
      ),
    );
    return { ...bias, pulls };
  }

  private placeOf(cell: number): number {
    const { columns, rows } = this;
    const { width, height } = this.context.grid;
    const x = (columns.first + (cell % columns.length)) % width;
    return x + ((rows.first + Math.floor(cell / columns.length)) % height) * width;
  }

  /** The outermost cells have neighbours that the patch cannot see, so they must stay as they are. */
  private fixRim(start: BitRows, assumed: Int32Array): void {
    const { columns, rows } = this;
    const fix = (x: number, y: number): void => {
      const cell = x + y * columns.length;
      if (assumed[cell] !== EMPTY) start.setOnly(cell, assumed[cell]);
    };
    for (const x of columns.cuts) for (let y = 0; y < rows.length; y++) fix(x, y);
    for (const y of rows.cuts) for (let x = 0; x < columns.length; x++) fix(x, y);
  }

  /** Visits the stretches of cells that lie in a line both in the patch and in the map. */
  private forEachRun(
    visit: (cell: number, place: number, length: number) => void,
    lines: number = this.rows.length,
  ): void {
    const { columns, rows } = this;
    const { width, height } = this.context.grid;
    const beforeEdge = Math.min(columns.length, width - columns.first);
    for (let y = 0; y < lines; y++) {
      const cell = y * columns.length;
      const row = ((rows.first + y) % height) * width;
      visit(cell, row + columns.first, beforeEdge);
      if (beforeEdge < columns.length) visit(cell + beforeEdge, row, columns.length - beforeEdge);
    }
  }
}

const buffers = new WeakMap<KernelCalls, ArrayBuffer>();

/**
 * Fresh memory is slow, and a kernel holds one wave at a time, so each patch writes over the last
 * one's arrays.
 */
function buffersFor(
  { calls }: Kernel,
  size: number,
  options: number,
): { start: BitRows; assumed: Int32Array; passive: Uint8Array } {
  let buffer = buffers.get(calls) ?? new ArrayBuffer(0);
  const start = new BitRows(size, options, (length) => {
    const bytes = 5 * size + 4 * length;
    if (buffer.byteLength < bytes) buffers.set(calls, (buffer = new ArrayBuffer(bytes)));
    return new Int32Array(buffer, 4 * size, length);
  });
  const passive = new Uint8Array(buffer, 4 * size + start.words.byteLength, size);
  return { start, assumed: new Int32Array(buffer, 0, size), passive };
}

function widen({ start, end }: Span, margin: number, whole: number, wraps: boolean): Axis {
  if (wraps && end - start + 2 * margin >= whole) {
    return { first: 0, length: whole, block: { start, end }, cuts: [], wraps };
  }
  const first = wraps ? start - margin : Math.max(0, start - margin);
  const last = (wraps ? end + margin : Math.min(whole, end + margin)) - 1;
  return {
    first: (first + whole) % whole,
    length: last - first + 1,
    block: { start: start - first, end: end - first },
    cuts: [
      ...(wraps || first > 0 ? [0] : []),
      ...(wraps || last < whole - 1 ? [last - first] : []),
    ],
    wraps: false,
  };
}

function neighboursOf(
  { grid, shapes, checkpoint }: BlockContext,
  columns: Axis,
  rows: Axis,
): Int32Array {
  const coreOf = ({ first, length }: Axis, side: keyof Size): number =>
    grid.core[side] < grid[side] ? Math.min(length, grid.core[side] - first) : length;
  const core = { width: coreOf(columns, 'width'), height: coreOf(rows, 'height') };
  const [width, height, wrapsX, wrapsY] = [columns.length, rows.length, columns.wraps, rows.wraps];
  // Which of its rows or columns are staggered depends on where it begins.
  const tiling = tilingOf(grid, { x: columns.first, y: rows.first });
  const shape: WindowLattice = { core, width, height, wrapsX, wrapsY, ...tiling };
  const key = JSON.stringify(shape);
  const table = shapes.get(key) ?? latticeNeighbours(shape, checkpoint);
  if (shapes.size >= MOST_SHAPES && !shapes.has(key)) shapes.clear();
  if (width * height <= MOST_KEPT_CELLS) shapes.set(key, table);
  return table;
}
