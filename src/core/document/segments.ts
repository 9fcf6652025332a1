/** Where the segments lie on a tile. */
import type { Side } from '../grid/cell-type';
import { bySide, orientEdges, SIDES, SYMMETRIES } from '../grid/orientation';
import { clamp } from '../numbers';
import type { Point } from '../points';
import type { Tile } from './model';

export interface SegmentPlace {
  readonly side: Side;
  readonly index: number;
}

/** The segments that touch when two edges face each other, and so run in opposite directions. */
export function touchingSegments<T>(near: readonly T[], far: readonly T[]): [T, T][] {
  const pairs: [T, T][] = [];
  for (let n = 0, f = 0; n < near.length;) {
    pairs.push([near[n], far[far.length - 1 - f]]);
    // Step past whichever segment ends first, comparing the fractions without dividing.
    const lead = (n + 1) * far.length - (f + 1) * near.length;
    if (lead <= 0) n++;
    if (lead >= 0) f++;
  }
  return pairs;
}

/** A point of the unit square, seen from one side: how far along it clockwise, and how far in. */
export function seenFrom(side: Side, { x, y }: Point): { along: number; depth: number } {
  if (side === 'north') return { along: x, depth: y };
  if (side === 'east') return { along: y, depth: 1 - x };
  if (side === 'south') return { along: 1 - x, depth: 1 - y };
  return { along: 1 - y, depth: x };
}

/** The reverse of `seenFrom`. */
export function pointFrom(side: Side, along: number, depth: number): Point {
  if (side === 'north') return { x: along, y: depth };
  if (side === 'east') return { x: 1 - depth, y: along };
  if (side === 'south') return { x: 1 - along, y: 1 - depth };
  return { x: depth, y: 1 - along };
}

export function samePlace(a: SegmentPlace, b: SegmentPlace): boolean {
  return a.side === b.side && a.index === b.index;
}

/** The segment nearest to a point, in or outside a tile that is taken as the unit square. */
export function nearestSegment({ edges }: Tile<unknown>, point: Point): SegmentPlace {
  const side = SIDES.reduce((best, other) =>
    seenFrom(other, point).depth < seenFrom(best, point).depth ? other : best,
  );
  const count = edges[side].length;
  const index = Math.floor(seenFrom(side, point).along * count);
  return { side, index: clamp(index, 0, count - 1) };
}

/** A segment and those that the tile's symmetry says are the same. */
export function twinSegments(tile: Tile<unknown>, place: SegmentPlace): SegmentPlace[] {
  const marks = bySide((side) =>
    tile.edges[side].map((_, index) => side === place.side && index === place.index),
  );
  return SYMMETRIES[tile.symmetry].flatMap((orientation) => {
    const moved = orientEdges(marks, orientation);
    return SIDES.filter(
      (side) => moved[side].includes(true) && moved[side].length === marks[side].length,
    ).map((side) => ({ side, index: moved[side].indexOf(true) }));
  });
}

/** Whether the sockets are the same in every orientation that the symmetry calls the same. */
export function edgesHaveSymmetry({ edges, symmetry }: Pick<Tile, 'edges' | 'symmetry'>): boolean {
  return SYMMETRIES[symmetry].every((orientation) => {
    const moved = orientEdges(edges, orientation);
    return SIDES.every((side) =>
      touchingSegments(edges[side], moved[side].toReversed()).every(([a, b]) => a === b),
    );
  });
}
