import { isPicture } from '../../../../core/document/images';
import type { Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import type { Point } from '../../../../core/points';
import { samplingGesture } from '../../../canvas/gesture';
import type { Tool } from '../../../canvas/gesture';
import type { Inspector, Spot } from './inspector.svelte';

/** In cells: how near to a seam a click is about the seam and not the cell. */
const REACH = 0.2;

export const inspectTool: Tool<Inspector> = (inspector, { point, erases }) => {
  const { selection, source } = inspector.session;
  // A pixel is too small for its seams to be aimed at. The card has them.
  const reach = isPicture(source) ? 0 : REACH;
  return samplingGesture(point, (at) =>
    inspector.inspect(erases ? undefined : spotAt(gridOf(selection.map), at, reach)),
  );
};

function spotAt({ geometry }: Grid, point: Point, reach: number): Spot | undefined {
  const near = geometry.nearestSide(point);
  return geometry.distanceTo(near, point) < reach ? near : geometry.cellAt(point);
}
