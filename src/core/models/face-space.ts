/** Where a cube's faces lie in space. The cube is one unit each way: x east, y up and z south. */
import type { Side } from '../grid/cell-type';
import { DOWN, isCap, UP } from '../grid/cube/cube-cell';
import { SQUARE } from '../grid/square/square-cell';
import type { Point } from '../points';
import type { Vector } from './model';

/** A point of a face runs from 0 to 1: `x` along its rows, and `y` from its first row to its last. */
export function pointOnFace(side: Side, { x, y }: Point): Vector {
  if (isCap(side)) return [x, side === UP ? 1 : 0, y];
  const inPlan = SQUARE.pointFrom(side, x, 0);
  return [inPlan.x, 1 - y, inPlan.y];
}

/** The reverse of `pointOnFace`. */
export function seenOnFace(side: Side, [x, y, z]: Vector): Point {
  return isCap(side) ? { x, y: z } : { x: SQUARE.seenFrom(side, { x, y: z }).along, y: 1 - y };
}

export function normalOf(side: Side): Vector {
  if (isCap(side)) return [0, side === UP ? 1 : -1, 0];
  const { x, y } = SQUARE.step(side);
  return [x, 0, y];
}

/**
 * Turns a point of a face into the same as it is seen from outside, and back. The top is seen with
 * north away, and the bottom with south away, as when the cube is unfolded round its south face.
 */
export function fromOutside(side: Side, { x, y }: Point): Point {
  if (side === UP) return { x, y };
  return side === DOWN ? { x, y: 1 - y } : { x: 1 - x, y };
}
