/** Lets one list of steps mean the same arrangement of cells from every staggered row or column. */
import type { Point, Size } from '../../points';
import type { Stagger } from '../grid';
import { staggersRows } from './staggered-geometry';

export interface SkewedSize extends Size {
  /** The one in force, as `staggerOf` gives it. */
  readonly stagger?: Stagger;
}

/** Whether the cell's row or column is one of those that are moved by half a cell. */
export function isShifted({ width, stagger }: SkewedSize, cell: number): boolean {
  if (!stagger) return false;
  const line = staggersRows(stagger) ? Math.floor(cell / width) : cell % width;
  return (line % 2 === 1) === stagger.startsWith('odd');
}

/** A step from a cell that is not shifted, as it is taken from one that is. */
export function skewed({ x, y }: Point, stagger?: Stagger): Point {
  if (!stagger) return { x, y };
  return staggersRows(stagger) ? { x: x + (y & 1), y } : { x, y: y + (x & 1) };
}

/** The least rectangle whose copies make up the grid. A map that wraps is a whole number of them. */
export function unitOf(stagger?: Stagger): Size {
  if (!stagger) return { width: 1, height: 1 };
  return staggersRows(stagger) ? { width: 1, height: 2 } : { width: 2, height: 1 };
}
