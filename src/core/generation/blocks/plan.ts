/** How a large map is cut into blocks, and which of them must wait for which. */
import type { WindowLattice } from '../lattice';

const BLOCK_SIDE = 48;
/** How far round itself a block looks ahead and may repair. Under half a side, or all would wait. */
export const MARGIN = 8;

/** From `start` up to but not including `end`. On a wrapped axis it may reach past either edge. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Block {
  readonly columns: Span;
  readonly rows: Span;
  /** The earlier blocks whose margins overlap this one's. */
  readonly after: readonly number[];
}

/**
 * The blocks sweep from one corner, a diagonal at a time. What is solved therefore never closes round
 * a hole, which a tileset with rivers or cliffs may be unable to fill however much is repaired. Every
 * other block of a diagonal goes first, since those do not touch and need not wait for each other.
 */
export function planBlocks({ width, height, wrapsX, wrapsY }: WindowLattice): Block[] {
  const [columns, rows] = [divide(width), divide(height)];
  const blocks: Block[] = [];
  /** By place, for the blocks so far. */
  const numbers = new Array<number | undefined>(columns.length * rows.length);
  const add = (column: number, row: number): void => {
    const after: number[] = [];
    for (const y of beside(row, rows.length, wrapsY)) {
      for (const x of beside(column, columns.length, wrapsX)) {
        const other = numbers[x + y * columns.length];
        if (other !== undefined) after.push(other);
      }
    }
    numbers[column + row * columns.length] = blocks.length;
    blocks.push({ columns: columns[column], rows: rows[row], after });
  };
  for (let diagonal = 0; diagonal < columns.length + rows.length - 1; diagonal++) {
    for (const parity of [0, 1]) {
      for (let row = parity; row < rows.length && row <= diagonal; row += 2) {
        if (diagonal - row < columns.length) add(diagonal - row, row);
      }
    }
  }
  return blocks;
}

function divide(length: number): Span[] {
  const count = Math.max(1, Math.round(length / BLOCK_SIDE));
  const edge = (index: number): number => Math.round((index * length) / count);
  return Array.from({ length: count }, (_, index) => ({
    start: edge(index),
    end: edge(index + 1),
  }));
}

function beside(index: number, count: number, wraps: boolean): number[] {
  const near = [index - 1, index, index + 1];
  return wraps
    ? near.map((at) => (at + count) % count)
    : near.filter((at) => at >= 0 && at < count);
}
