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
  const places = rows
    .flatMap((_, row) => columns.map((_, column) => ({ column, row })))
    .sort((a, b) => a.column + a.row - (b.column + b.row) || (a.row % 2) - (b.row % 2));
  const numbers = new Map(
    places.map(({ column, row }, number) => [column + row * columns.length, number]),
  );

  return places.map(({ column, row }, number) => ({
    columns: columns[column],
    rows: rows[row],
    after: beside(row, rows.length, wrapsY)
      .flatMap((y) =>
        beside(column, columns.length, wrapsX).map((x) => numbers.get(x + y * columns.length)!),
      )
      .filter((other) => other < number),
  }));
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
