import type { GridShape, Tiling } from '../../grid/grid';
import { tilingOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import type { Size } from '../../points';
import { EMPTY } from '../../solver/problem';
import { maskOf } from '../areas';
import type { KeptMap, MapLayer } from '../model';
import type { Variants } from '../tiles/variants';

export { EMPTY };

/** What stands in each cell of a map, by rows: an index into `variants`, or EMPTY. */
export interface Layout extends Size, Tiling {
  readonly variants: readonly string[];
  readonly cells: Int32Array;
}

export function layoutOn(shape: GridShape, variants: readonly string[], cells: Int32Array): Layout {
  return { width: shape.width, height: shape.height, ...tilingOf(shape), variants, cells };
}

const EMPTY_MARK = '.';
const ZERO = '0'.charCodeAt(0);

/** Rows of text keep the file short, and let `git diff` show which rows changed. */
export function toKept({ width, height, variants, cells }: Layout): KeptMap {
  /** By variant, in which EMPTY counts as one before the first. */
  const marks: string[] = new Array<string>(variants.length + 1).fill('');
  for (let cell = 0; cell < cells.length; cell++) marks[cells[cell] + 1] = EMPTY_MARK;
  const used: string[] = [];
  variants.forEach((name, variant) => {
    if (marks[variant + 1]) marks[variant + 1] = String(used.push(name) - 1);
  });
  const row = new Array<string>(width);
  return {
    variants: used,
    rows: Array.from({ length: height }, (_, y) => {
      for (let x = 0; x < width; x++) row[x] = marks[cells[y * width + x] + 1];
      return row.join(' ');
    }),
  };
}

/** The rows must have passed `parseKeptRow`. Every edit reads them, so this makes no strings. */
export function fromKept({ variants, rows }: KeptMap, shape: GridShape): Layout {
  const { width, height } = shape;
  const cells = new Int32Array(width * height);
  rows.forEach((row, y) => {
    for (let at = 0, cell = y * width; at < row.length; at++) {
      if (row[at] === EMPTY_MARK) cells[cell++] = EMPTY;
      else if (isDigit(row, at)) {
        cells[cell] = 10 * cells[cell] + row.charCodeAt(at) - ZERO;
        if (!isDigit(row, at + 1)) cell++;
      }
    }
  });
  return layoutOn(shape, variants, cells);
}

function isDigit(text: string, at: number): boolean {
  return at < text.length && text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= ZERO + 9;
}

/** Stored cells as today's variants. A cell is EMPTY if its variant is gone, or it is masked. */
export function storedCells(variants: Variants, map: MapLayer, stored: KeptMap): Int32Array {
  const [cells, mask] = [currentCells(variants, stored, map), maskOf(map)];
  return mask ? cells.map((variant, cell) => (mask[cell] ? EMPTY : variant)) : cells;
}

/** The same without a mask, as for an example. */
export function currentCells(variants: Variants, stored: KeptMap, size: GridShape): Int32Array {
  const current = stored.variants.map((name) => variants.named(name).at(0)?.index ?? EMPTY);
  const { cells } = fromKept(stored, size);
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] !== EMPTY) cells[cell] = current[cells[cell]];
  return cells;
}

export function printKeptRow(cells: readonly number[]): string {
  return cells.map((cell) => (cell === EMPTY ? EMPTY_MARK : cell)).join(' ');
}

/** A mark that is neither an index nor empty becomes NaN. A row that fits no map is cut short. */
export function parseKeptRow(row: string): number[] {
  return row
    .trim()
    .split(/\s+/, LIMITS.meshQuads + 1)
    .map((mark) => (mark === EMPTY_MARK ? EMPTY : /^\d+$/.test(mark) ? Number(mark) : NaN));
}
