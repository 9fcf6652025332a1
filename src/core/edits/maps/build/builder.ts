import type { MapLayer } from '../../../document/model';
import type { Point } from '../../../points';

/** In the plan, with `z` in levels. */
export interface MapPoint extends Point {
  readonly z: number;
}

/** Where the pointer meets what is drawn. */
export interface SurfaceHit {
  readonly point: MapPoint;
  readonly normal: MapPoint;
}

export interface BlockShape {
  /** In the plan. */
  readonly outline: readonly Point[];
  /** In levels. */
  readonly bottom: number;
  readonly top: number;
}

/** Adds blocks to one layer, and takes them away. It numbers the places for them, its sites. */
export interface Builder {
  /** The site of the block that was hit, if any, and the free one against it. */
  aimAt(hit: SurfaceHit): { filled?: number; free?: number };
  /** The same for the highest block over a point of the plan, whatever its modules look like. */
  aimDownOn(point: Point): { filled?: number; free?: number };
  /** The site that is nearest to a point of a level's plan. */
  siteNear(point: Point, level: number): number;
  shapeOf(site: number): BlockShape;
  /** Why no block can stand there, whatever the modules are. */
  refusalOf(site: number): string | undefined;

  /** These two throw an InputError that says why it cannot be done. */
  withBlock(site: number): MapLayer;
  withoutBlock(site: number): MapLayer;
}

/** In cells. A hit is on a surface, so it is moved in by this much to find what the surface belongs to. */
const HIT_INSET = 0.01;

export function pointBehind({ point, normal }: SurfaceHit): MapPoint {
  const [x, y, z] = (['x', 'y', 'z'] as const).map(
    (axis) => point[axis] - HIT_INSET * normal[axis],
  );
  return { x, y, z };
}
