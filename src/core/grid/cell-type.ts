/** The shape of a tile: its sides, the ways to lay it down, and how the edges of two tiles meet. */
import { minBy } from '../collections';
import type { Point, Rect, Size } from '../points';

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

/**
 * A key of a cell type's `symmetries`. Every cell type has "none" and "full". A group without a
 * name goes by the orientations that generate it, as in "[2,6]".
 */
export type Symmetry = string;

export function isNamedSymmetry(symmetry: Symmetry): boolean {
  return !symmetry.startsWith('[');
}

/** A point of a tile, seen from one side: how far along it clockwise, from 0 to 1, and how far in. */
export interface SideOffset {
  readonly along: number;
  readonly depth: number;
}

/** The box round a cell, in the pixels of a tile's art. */
export interface CellBox extends Rect {
  /** The length of a hexagon's two upright or level sides. By default about half of the box. */
  readonly side?: number;
}

/** The middle item twice, or the two round the middle. */
export function middleOf<T>(line: readonly T[]): T[] {
  return [line[(line.length - 1) >> 1], line[line.length >> 1]];
}

export abstract class CellType {
  /** Clockwise, then any top and bottom. A side's index here is its direction in the solver's tables. */
  abstract readonly sides: readonly Side[];
  /** One of each two opposite sides. A pair of tiles is stored as seen over one of these. */
  abstract readonly forwardSides: readonly Side[];
  abstract readonly orientations: readonly Orientation[];
  abstract readonly orientationSets: Readonly<Record<OrientationSet, readonly Orientation[]>>;
  /** The orientations that leave a tile the same, with the smaller groups first. */
  abstract readonly symmetries: Readonly<Record<Symmetry, readonly Orientation[]>>;

  /** Whether the cell is all of the box round it. */
  abstract readonly fillsBox: boolean;

  /** The cell as it is seen from above: itself, unless it has a top and a bottom. */
  get plan(): CellType {
    return this;
  }

  get isSolid(): boolean {
    return this.plan !== this;
  }

  /** Those of its top and its bottom both count. */
  get cornerCount(): number {
    return this.sides.length;
  }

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

  /**
   * Points are in or near the unit square, which is the box round the cell as it is drawn. The
   * opposite side is at depth 1.
   */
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
    return minBy(this.plan.sides, depthOf);
  }

  /** The box as it is used, and the pixels in one unit of the plane. */
  measure(box: CellBox): { box: CellBox; unit: Size } {
    return { box, unit: { width: box.width, height: box.height } };
  }

  /** The most that a box's `side` can be. Nothing if this shape has no use for one. */
  roomForSide(_box: Size): number | undefined {
    return undefined;
  }

  /** From the middle of a cell to that of its neighbour on a regular grid, in units of the plane. */
  towards(side: Side): Point {
    const { x, y } = this.pointFrom(side, 0.5, -0.5);
    return { x: x - 0.5, y: y - 0.5 };
  }

  /** Clockwise in the unit square. Each is where the side with the same index begins. */
  corners(): Point[] {
    return this.plan.sides.map((side) => this.pointFrom(side, 0, 0));
  }

  /** Where a point in or near the unit square ends up. */
  orientPoint(point: Point, orientation: Orientation): Point {
    const [side] = this.sides;
    const { along, depth } = this.seenFrom(side, point);
    const moved = this.isMirrored(orientation) ? 1 - along : along;
    return this.pointFrom(this.orientSide(side, orientation), moved, depth);
  }

  /** All that some orientations lead to, in order. */
  generatedBy(generators: readonly Orientation[]): Orientation[] {
    const group = new Set([0]);
    for (const known of group) for (const step of generators) group.add(this.compose(known, step));
    return [...group].sort((a, b) => a - b);
  }

  symmetryOf(generators: readonly Orientation[]): Symmetry {
    const group = this.generatedBy(generators).join();
    return Object.keys(this.symmetries).find((name) => this.symmetries[name].join() === group)!;
  }

  /** What is done to the art of a tile with that symmetry, to show it in an orientation. */
  turnForArt(_symmetry: Symmetry, orientation: Orientation): Orientation {
    return orientation;
  }

  /** The orientations that leave a tile the same, when it is seen in the given one. */
  symmetriesAsSeen(symmetry: Symmetry, seen: Orientation): Orientation[] {
    const back = this.inverse(seen);
    return this.symmetries[symmetry].map((same) => this.compose(this.compose(back, same), seen));
  }

  // An edge is a list of equal segments that runs clockwise. A cell type whose faces hold rows of
  // patches overrides the next nine, which is why some are told the side.

  /** Each is a line of segments. */
  rowsOf<T>(edge: readonly T[]): readonly (readonly T[])[] {
    return [edge];
  }

  /** The reverse of `rowsOf`, for any number of rows of one length. */
  edgeOfRows<T>(rows: readonly (readonly T[])[]): readonly T[] {
    return rows[0];
  }

  /** The segments in each of its rows. */
  divisionsOf(edge: readonly unknown[]): number {
    return edge.length;
  }

  /** What lies at each of some fractions of an edge, however finely it is divided. */
  sampledAt<T>(edge: readonly T[], fractions: readonly number[]): T[] {
    return fractions.map((fraction) => edge[Math.floor(fraction * edge.length)]);
  }

  /** The places where a way may cross the middle of a side, each as the segments that meet there. */
  middlesOf<T>(_side: Side, edge: readonly T[]): T[][] {
    return this.rowsOf(edge).map(middleOf);
  }

  /** The segments that meet at the corner where `side` begins: the side before's, then its own. */
  cornerPairs<T>(_side: Side, before: readonly T[], edge: readonly T[]): [T, T][] {
    return [[before[before.length - 1], edge[0]]];
  }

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
