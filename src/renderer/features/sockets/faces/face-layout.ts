import type { SegmentPlace } from '../../../../core/document/tiles/segments';
import type { Side } from '../../../../core/grid/cell-type';
import type { Point } from '../../../../core/points';
import type { Gesture, Press } from '../../../canvas/gesture';
import type { Pen } from '../../../canvas/painter';

/** Where a module's faces are on screen, whether it is unfolded or whole. Points are in CSS pixels. */
export interface FaceLayout {
  /** Those in sight. */
  readonly sides: readonly Side[];
  /** From a point of a face, and `depth` cells in from it if the module is whole. */
  toScreen(side: Side, point: Point, depth?: number): Point;
  placeAt(point: Point): SegmentPlace | undefined;
}

/** What a mode does with the faces, in either view. */
export interface FaceTool {
  /** Whether there is anything to press there. Elsewhere a drag turns the module. */
  reaches(layout: FaceLayout, point: Point): boolean;
  begin(layout: FaceLayout, press: Press): Gesture | undefined;
  /** What lies over the patches, with the pointer at `aim`. */
  overlay(layout: FaceLayout, aim?: Point): (pen: Pen) => void;
}
