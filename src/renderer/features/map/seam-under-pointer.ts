import { lengthOf } from '../../../core/grid/geometry';
import { nearestTo } from '../../../core/grid/polygon-geometry';
import type { Point } from '../../../core/points';
import type { MapEditor } from './map-editor.svelte';
import { seamOf, subsampled, violationNear } from './painters/violations';
import type { ViolationLine } from './painters/violations';

/** In CSS pixels. */
const REACH = 12;

/** In 3D the pointer goes by the seams' crosses, which show through whatever it would hit. */
export function seamUnderPointer(
  { levels, session }: MapEditor,
  seams: readonly ViolationLine[],
  point: Point,
): ViolationLine | undefined {
  const { pointer } = levels;
  if (!pointer || seams.length === 0) return violationNear(seams, point);
  const cross = ({ violation }: ViolationLine): Point =>
    levels.locate(seamOf(session.grid, violation));
  const nearest = nearestTo(pointer, subsampled(seams), cross);
  return lengthOf({ from: pointer, to: cross(nearest) }) <= REACH ? nearest : undefined;
}
