/** Where violations lie on the map, for drawing them and for finding the one under the pointer. */
import type { Violation } from '../../../../core/checker/violations';
import type { Side } from '../../../../core/grid/cell-type';
import { opposite } from '../../../../core/grid/orientation';
import { pointAt } from '../../../../core/points';
import type { Point, Size } from '../../../../core/points';
import { rimOf } from './outline';
import type { GridLine } from './outline';

export interface SeamLine extends GridLine {
  readonly violation: Violation;
}

/** In cells: how far from a seam the pointer still counts as on it. */
const REACH = 0.5;

/** A seam across a wrapped edge has two lines, one at each side of the map. */
export function seamLines(grid: Size, violations: readonly Violation[]): SeamLine[] {
  return violations.flatMap((violation) => {
    const { cell, side } = violation;
    const lines = [{ violation, ...sideOf(pointAt(grid, cell), side) }];
    if ('neighbour' in violation && violation.neighbour <= cell) {
      lines.push({ violation, ...sideOf(pointAt(grid, violation.neighbour), opposite(side)) });
    }
    return lines;
  });
}

export function seamNear(lines: readonly SeamLine[], { x, y }: Point): SeamLine | undefined {
  let nearest: SeamLine | undefined;
  let least = REACH;
  for (const line of lines) {
    const { from, to } = line;
    const distance = Math.hypot(
      Math.max(from.x - x, 0, x - to.x),
      Math.max(from.y - y, 0, y - to.y),
    );
    if (distance <= least) [nearest, least] = [line, distance];
  }
  return nearest;
}

export function sideOf({ x, y }: Point, side: Side): GridLine {
  return rimOf({ x, y, width: 1, height: 1 }, side);
}
