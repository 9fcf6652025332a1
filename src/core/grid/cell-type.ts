/** The shape of a tile: its sides, the ways to lay it down, and how the edges of two tiles meet. */
import type { Point } from '../points';

/** One of a cell type's `sides`. Only the cell type knows what the name means. */
export type Side = string;

/** A way to turn or mirror a tile, as an index into a cell type's `orientations`. 0 is as drawn. */
export type Orientation = number;

/** The names for the ways in which a tile may be placed. Every cell type has all of them. */
export const ORIENTATION_SET_NAMES = [
  'fixed',
  'flip-x',
  'flip-y',
  'flips',
  'rotate',
  'all',
] as const;
export type OrientationSet = (typeof ORIENTATION_SET_NAMES)[number];

/** A key of a cell type's `symmetries`. Every cell type has "none" and "full". */
export type Symmetry = string;

/** A point of a tile, seen from one side: how far along it clockwise, from 0 to 1, and how far in. */
export interface SideOffset {
  readonly along: number;
  readonly depth: number;
}

export abstract class CellType {
  /** Clockwise. A side's index here is its direction in the solver's tables. */
  abstract readonly sides: readonly Side[];
  /** One of each two opposite sides. A pair of tiles is stored as seen over one of these. */
  abstract readonly forwardSides: readonly Side[];
  abstract readonly orientations: readonly Orientation[];
  abstract readonly orientationSets: Readonly<Record<OrientationSet, readonly Orientation[]>>;
  /** The orientations that leave a tile the same, with the smaller groups first. */
  abstract readonly symmetries: Readonly<Record<Symmetry, readonly Orientation[]>>;

  abstract opposite(side: Side): Side;
  /** The side that many steps further clockwise. */
  abstract nextSide(side: Side, steps?: number): Side;

  /** For messages: the corner at the clockwise end of a side. */
  abstract cornerName(side: Side): string;

  abstract isMirrored(orientation: Orientation): boolean;
  /** The orientation that applies `first`, then `second`. */
  abstract compose(first: Orientation, second: Orientation): Orientation;
  abstract inverse(orientation: Orientation): Orientation;
  /** Where `side` ends up. */
  abstract orientSide(side: Side, orientation: Orientation): Side;

  /** Points are in or near the unit square, which a tile's art fills. */
  abstract seenFrom(side: Side, point: Point): SideOffset;
  /** The reverse of `seenFrom`. */
  abstract pointFrom(side: Side, along: number, depth: number): Point;

  directionOf(side: Side): number {
    return this.sides.indexOf(side);
  }

  bySide<T>(valueOf: (side: Side) => T): Record<Side, T> {
    const values: Record<Side, T> = {};
    for (const side of this.sides) values[side] = valueOf(side);
    return values;
  }

  /** Clockwise round a tile. Its `edges` may also hold fields from other programs. */
  allSegments<T>(edges: Readonly<Record<Side, readonly T[]>>): T[] {
    return this.sides.flatMap((side) => edges[side]);
  }

  /** From left to right, or else downwards, so that the two sides of a seam read alike. */
  inReadingOrder<T>(side: Side, edge: readonly T[]): readonly T[] {
    const [from, to] = [this.pointFrom(side, 0, 0), this.pointFrom(side, 1, 0)];
    return (to.x - from.x || to.y - from.y) < 0 ? edge.toReversed() : edge;
  }

  /** The side nearest to a point in or near the unit square. */
  nearestSide(point: Point): Side {
    const depthOf = (side: Side): number => this.seenFrom(side, point).depth;
    return this.sides.reduce((best, side) => (depthOf(side) < depthOf(best) ? side : best));
  }

  /** The orientations that leave a tile the same, when it is seen in the given one. */
  symmetriesAsSeen(symmetry: Symmetry, seen: Orientation): Orientation[] {
    const back = this.inverse(seen);
    return this.symmetries[symmetry].map((same) => this.compose(this.compose(back, same), seen));
  }

  // An edge is a list of equal segments that runs clockwise. A cell type whose faces hold rows of
  // patches overrides the next three, which is why they are told the side.

  /** The segments of the edge on `side`, in the order that they have once the tile is oriented. */
  orientEdge<T>(_side: Side, edge: readonly T[], orientation: Orientation): readonly T[] {
    return this.isMirrored(orientation) ? edge.toReversed() : edge;
  }

  /** The same segments, in the order in which the neighbour on that side reads them. */
  facingEdge<T>(_side: Side, edge: readonly T[]): T[] {
    return edge.toReversed();
  }

  /** The segments that touch when `far` faces `near`, the edge on `side`. */
  touching<T>(_side: Side, near: readonly T[], far: readonly T[]): [T, T][] {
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

  /** Whether two edges have the same thing at every point, however finely each is divided. */
  sameEdge<T>(side: Side, a: readonly T[], b: readonly T[]): boolean {
    return this.touching(side, a, this.facingEdge(side, b)).every(([x, y]) => x === y);
  }

  orientEdges<T>(
    edges: Readonly<Record<Side, readonly T[]>>,
    orientation: Orientation,
  ): Record<Side, readonly T[]> {
    const moved: Record<Side, readonly T[]> = { ...edges };
    for (const side of this.sides) {
      moved[this.orientSide(side, orientation)] = this.orientEdge(side, edges[side], orientation);
    }
    return moved;
  }
}
