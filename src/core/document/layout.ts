import { LIMITS } from '../limits';
import type { Size } from '../points';
import { EMPTY } from '../solver/problem';
import { maskOf } from './areas';
import type { KeptMap, MapLayer } from './model';
import type { Variants } from './variants';

export { EMPTY };

/** What stands in each cell of a map, by rows: an index into `variants`, or EMPTY. */
export interface Layout extends Size {
  readonly variants: readonly string[];
  readonly cells: Int32Array;
}

const EMPTY_MARK = '.';

/** Rows of text keep the file short, and let `git diff` show which rows changed. */
export function toKept({ width, height, variants, cells }: Layout): KeptMap {
  const used = [...new Set(cells)].filter((cell) => cell !== EMPTY).sort((a, b) => a - b);
  const marks = new Map(used.map((variant, index) => [variant, String(index)]));
  const markOf = (cell: number): string => marks.get(cell) ?? EMPTY_MARK;
  return {
    variants: used.map((variant) => variants[variant]),
    rows: Array.from({ length: height }, (_, y) =>
      Array.from(cells.subarray(y * width, (y + 1) * width), markOf).join(' '),
    ),
  };
}

export function fromKept({ variants, rows }: KeptMap, { width, height }: Size): Layout {
  const cells = new Int32Array(width * height);
  rows.forEach((row, y) => cells.set(parseKeptRow(row), y * width));
  return { width, height, variants, cells };
}

/** Stored cells as today's variants. A cell is EMPTY if its variant is gone, or it is masked. */
export function storedCells(variants: Variants, map: MapLayer, stored: KeptMap): Int32Array {
  const [cells, mask] = [currentCells(variants, stored, map), maskOf(map)];
  return mask ? cells.map((variant, cell) => (mask[cell] ? EMPTY : variant)) : cells;
}

/** The same without a mask, as for an example. */
export function currentCells(variants: Variants, stored: KeptMap, size: Size): Int32Array {
  const current = stored.variants.map((name) => variants.named(name).at(0)?.index ?? EMPTY);
  return fromKept(stored, size).cells.map((old) => (old === EMPTY ? EMPTY : current[old]));
}

/** A mark that is neither an index nor empty becomes NaN. A row that fits no map is cut short. */
export function parseKeptRow(row: string): number[] {
  return row
    .trim()
    .split(/\s+/, LIMITS.mapSide + 1)
    .map((mark) => (mark === EMPTY_MARK ? EMPTY : /^\d+$/.test(mark) ? Number(mark) : NaN));
}
