/** Which rows or columns are shifted, and what that does to a step from one cell to another. */
import { clamp } from '../../numbers';
import type { Point, Size } from '../../points';
import type { Stagger } from '../grid';

export interface StaggeredSize extends Size {
  /** The one in force, as `staggerOf` gives it. */
  readonly stagger?: Stagger;
}

export function staggersRows(stagger: Stagger): boolean {
  return stagger.endsWith('rows');
}

export function shiftsOdd(stagger: Stagger): boolean {
  return stagger.startsWith('odd');
}

/** The stagger of a part of a map that begins at `origin`. */
export function staggerFrom(stagger: Stagger, origin: Point): Stagger {
  const [lanes, first] = staggersRows(stagger)
    ? (['rows', origin.y] as const)
    : (['columns', origin.x] as const);
  return shiftsOdd(stagger) === (first % 2 === 0) ? `odd-${lanes}` : `even-${lanes}`;
}

/** Whether the cell's row or column is one of those that are moved by half a cell. */
export function isShifted({ width, stagger }: StaggeredSize, cell: number): boolean {
  if (!stagger) return false;
  const line = staggersRows(stagger) ? Math.floor(cell / width) : cell % width;
  return (line % 2 === 1) === shiftsOdd(stagger);
}

/** A step from a cell that is not shifted, as it is taken from one that is. */
export function skewed({ x, y }: Point, stagger?: Stagger): Point {
  if (!stagger) return { x, y };
  return staggersRows(stagger) ? { x: x + (y & 1), y } : { x, y: y + (x & 1) };
}

/** The cell at the same offset in the plane from any cell. Past the edge, the outermost one. */
export function cellAtStep(size: StaggeredSize, cell: number, plain: Point): number {
  const { width, height, stagger } = size;
  const step = isShifted(size, cell) ? skewed(plain, stagger) : plain;
  const row = clamp(Math.floor(cell / width) + step.y, 0, height - 1);
  return row * width + clamp((cell % width) + step.x, 0, width - 1);
}

/** The least rectangle whose copies make up the grid. A map that wraps is a whole number of them. */
export function periodOf(stagger?: Stagger): Size {
  if (!stagger) return { width: 1, height: 1 };
  return staggersRows(stagger) ? { width: 1, height: 2 } : { width: 2, height: 1 };
}
