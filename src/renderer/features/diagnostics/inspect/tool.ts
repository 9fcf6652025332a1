import { isPicture } from '../../../../core/document/images';
import { seenFrom } from '../../../../core/document/segments';
import { SIDES } from '../../../../core/grid/orientation';
import { clamped, contains } from '../../../../core/points';
import type { Point, Size } from '../../../../core/points';
import { samplingGesture } from '../../../canvas/gesture';
import type { Tool } from '../../../canvas/gesture';
import { floorPoint } from '../../../canvas/painter';
import type { Inspector, Spot } from './inspector.svelte';

/** In cells: how near to a seam a click is about the seam and not the cell. */
const REACH = 0.2;

export const inspectTool: Tool<Inspector> = (inspector, { point, erases }) => {
  const { selection, source } = inspector.session;
  // A pixel is too small for its seams to be aimed at. The card has them.
  const reach = isPicture(source) ? 0 : REACH;
  return samplingGesture(point, (at) =>
    inspector.inspect(erases ? undefined : spotAt(selection.map, at, reach)),
  );
};

function spotAt(grid: Size, point: Point, reach: number): Spot | undefined {
  const cell = clamped(grid, floorPoint(point));
  const within = { x: point.x - cell.x, y: point.y - cell.y };
  const side = SIDES.reduce((best, other) =>
    seenFrom(other, within).depth < seenFrom(best, within).depth ? other : best,
  );
  if (Math.abs(seenFrom(side, within).depth) < reach) return { ...cell, side };
  return contains(grid, floorPoint(point)) ? cell : undefined;
}
