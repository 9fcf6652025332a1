/**
 * Marching cubes. Blocks are centred on the points where cells meet, and each module says which of
 * its eight corners lie inside one. A mask has a bit for each: the lower four clockwise from the
 * north-west, then the upper four.
 */
import type { Orientation } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';

export const CORNER_COUNT = 8;
export const CORNER_MASKS = 2 ** CORNER_COUNT;

/** From a tile's `corners`, such as "1100 0000". */
export function parseCorners(text: string): number {
  return [...text.replace(' ', '')].reduce((mask, digit, at) => mask | (Number(digit) << at), 0);
}

export function printCorners(mask: number): string {
  const digits = Array.from({ length: CORNER_COUNT }, (_, at) => (mask >> at) & 1).join('');
  return `${digits.slice(0, 4)} ${digits.slice(4)}`;
}

export function orientCorners(mask: number, orientation: Orientation): number {
  let moved = 0;
  for (let at = 0; at < CORNER_COUNT; at++) {
    const mirrored = SQUARE.isMirrored(orientation) ? at ^ 1 : at;
    moved |= ((mask >> at) & 1) << ((at & 4) | ((mirrored + orientation) & 3));
  }
  return moved;
}
