/**
 * Marching cubes, seen as four columns. Blocks are centred on a cell's corners, so each quarter of
 * a module holds half of a lower block and half of an upper one.
 */
import type { VoxelSize } from '../../models/voxels';

export const MODULE_SIZE: VoxelSize = { width: 16, height: 16, levels: 12 };
/** The height of half a block, in voxels. */
export const STOREY = MODULE_SIZE.levels / 2;
/** The width of a column, in voxels. */
export const QUARTER = MODULE_SIZE.width / 2;

export type Half = 'lower' | 'upper';

export interface Column extends Readonly<Record<Half, boolean>> {
  /** The socket of its blocks, where they face the air. */
  readonly wall?: string;
  /** The socket of what lies on its lower block, if it has no upper one. */
  readonly top?: string;
}

/** Clockwise from the north-west. */
export type Columns = readonly Column[];

/** For each column: 0 is empty, 1 has the lower block, 2 has both, and 3 has only the upper. */
export function shapeOf(columns: Columns): string {
  return columns.map(({ lower, upper }) => (upper ? (lower ? 2 : 3) : Number(lower))).join('');
}

export function isTop({ lower, upper }: Column): boolean {
  return lower && !upper;
}

export function hangs({ lower, upper }: Column): boolean {
  return upper && !lower;
}

/** An overhang, or blocks that touch only at their edges. Many of those would look like noise. */
export function isOdd(columns: Columns): boolean {
  const [a, b, c, d] = shapeOf(columns);
  return columns.some(hangs) || (a === c && b === d && a !== b);
}

/** Whether that half of a column has a wall within its module. */
export function isExposed(columns: Columns, at: number, half: Half): boolean {
  return columns[at][half] && [1, 3].some((step) => !columns[(at + step) % 4][half]);
}

/** Where a voxel lies from the plane between its column and the next. */
export interface Flank {
  readonly next: Column;
  /** 0 at that plane. */
  readonly depth: number;
  /** 0 in the middle of the cell, and highest at its face, which is the middle of a block's wall. */
  readonly along: number;
}

/** A voxel's place, told without directions. So what is drawn from it fits however it is turned. */
export interface Spot {
  readonly own: Column;
  readonly flanks: readonly [Flank, Flank];
  readonly diagonal: Column;
  readonly half: Half;
  /** From the bottom of its half. */
  readonly row: number;
}

export function spotAt(columns: Columns, x: number, y: number, z: number): Spot {
  const fromMiddle = (at: number): number => (at < QUARTER ? QUARTER - 1 - at : at - QUARTER);
  const [u, v] = [fromMiddle(x), fromMiddle(y)];
  const at = (y < QUARTER ? 0 : 3) ^ Number(x >= QUARTER);
  return {
    own: columns[at],
    flanks: [
      { next: columns[at ^ 1], depth: u, along: v },
      { next: columns[at ^ 3], depth: v, along: u },
    ],
    diagonal: columns[at ^ 2],
    half: z < STOREY ? 'lower' : 'upper',
    row: z % STOREY,
  };
}

/** How many voxels lie between a spot and the nearest other column of a kind. */
export function gapTo({ flanks, diagonal }: Spot, isKind: (column: Column) => boolean): number {
  const [a, b] = flanks;
  return Math.min(
    isKind(a.next) ? a.depth : Infinity,
    isKind(b.next) ? b.depth : Infinity,
    isKind(diagonal) ? Math.max(a.depth, b.depth) : Infinity,
  );
}
