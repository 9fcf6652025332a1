/** Points and boxes in a scene. The axes are glTF's, x east, y up and z south, and a cell is 1 wide. */
import type { Vector } from '../../core/models/model';
import { along, between, dot, normalized } from '../../core/models/space';
import type { Box3 } from '../../core/models/space';
import type { Point } from '../../core/points';

/** In radians. */
const SLIGHT_BEND = Math.PI / 5;

export interface Ray {
  readonly origin: Vector;
  readonly direction: Vector;
}

export function middleOf({ min, max }: Box3): Vector {
  return along(min, between(min, max), 0.5);
}

export function radiusOf({ min, max }: Box3): number {
  return Math.hypot(...between(min, max)) / 2;
}

export function boxCorners({ min, max }: Box3): Vector[] {
  const ends = [min, max];
  return ends.flatMap(([x]) => ends.flatMap(([, y]) => ends.map(([, , z]): Vector => [x, y, z])));
}

/** A point of the plan, at a height. */
export function raised({ x, y }: Point, height: number): Vector {
  return [x, height, y];
}

export function inPlan([x, , y]: Vector): Point {
  return { x, y };
}

/** The edges of a prism over a polygon of the plan, as paths. A slight bend has no upright one. */
export function prismEdges(polygon: readonly Point[], bottom: number, top: number): Vector[][] {
  const corners = polygon.filter((point, at) => {
    const [before, after] = [polygon.at(at - 1)!, polygon[(at + 1) % polygon.length]];
    const [inwards, outwards] = [
      between(raised(before, 0), raised(point, 0)),
      between(raised(point, 0), raised(after, 0)),
    ];
    return dot(normalized(inwards), normalized(outwards)) < Math.cos(SLIGHT_BEND);
  });
  return [
    ...[bottom, top].map((height) => [...polygon, polygon[0]].map((it) => raised(it, height))),
    ...corners.map((it) => [raised(it, bottom), raised(it, top)]),
  ];
}

export function prismFaces(polygon: readonly Point[], bottom: number, top: number): Vector[][] {
  return [
    ...[bottom, top].map((height) => polygon.map((it) => raised(it, height))),
    ...polygon.map((from, at) => wallOn(from, polygon[(at + 1) % polygon.length], bottom, top)),
  ];
}

/** The upright rectangle over a line of the plan. */
export function wallOn(from: Point, to: Point, bottom: number, top: number): Vector[] {
  return [raised(from, top), raised(to, top), raised(to, bottom), raised(from, bottom)];
}
