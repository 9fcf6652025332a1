/** Where a grid's cells lie in the plane, in units of the width and height of the box round one. */
import { sumOf } from '../numbers';
import type { Point, Rect, Size } from '../points';
import type { CellType } from './cell-type';
import type { CellSide } from './grid';

export interface Line {
  readonly from: Point;
  readonly to: Point;
}

/** The sides of one or more cells in a straight line, clockwise round them. */
export interface SideRun extends Line {
  readonly first: CellSide;
}

export abstract class Geometry {
  /** All cells lie in this box, whose corner is the origin. */
  abstract readonly extent: Size;
  /** Whether each cell has a shape of its own, to which art is stretched. */
  readonly warps: boolean = false;

  constructor(protected readonly cellType: CellType) {}

  /** Where a point of a tile's unit square lies when the tile is in that cell. */
  abstract toPlane(place: Point, point: Point): Point;
  /** The reverse of `toPlane`. */
  abstract toTile(place: Point, point: Point): Point;
  /** The cell under a point. Nothing outside the map. */
  abstract cellAt(point: Point): Point | undefined;
  abstract nearestCell(point: Point): Point;
  /** Like `cellAt`, but as if the grid went on past the map, where a drag may stray. */
  abstract placeAt(point: Point): Point;
  /** The cells whose boxes reach into a part of the plane, from the back to the front. */
  abstract cellsIn(part: Rect): Point[];
  /** The places that a drag from one point to another passes, without gaps. */
  abstract placesAlong(from: Point, to: Point): Point[];
  abstract nearestCorner(point: Point): Point;
  /** The seams that a path crosses, from the cell at one point to the cell at another. */
  abstract seamsCrossed(from: Point, to: Point): CellSide[];
  /** The seams that a path follows, from one corner to another. */
  abstract seamsFollowed(from: Point, to: Point): CellSide[];

  /** Polygons that together cover a rectangle of places. */
  abstract cover(places: Rect): Point[][];
  /** Round a rectangle of places, or round those of them that are flagged, by rows. */
  abstract outline(places: Rect, flags?: Uint8Array): SideRun[];

  /** Where the cells of one level lie. */
  levelBox(_level: number): Rect {
    return { x: 0, y: 0, ...this.extent };
  }

  centre(place: Point): Point {
    return this.toPlane(place, { x: 0.5, y: 0.5 });
  }

  /**
   * Where the first row and the first column begin. A plan is enlarged about this point, which puts
   * each of its cells over the rows and columns that it covers, as nearly as a stagger allows.
   */
  pivot(): Point {
    const around = [-1, 0].flatMap((y) => [-1, 0].map((x) => this.centre({ x, y })));
    const mean = (axis: keyof Point): number => sumOf(around.map((it) => it[axis])) / around.length;
    return { x: mean('x'), y: mean('y') };
  }

  /** Only where an edit can move it: the plane's origin, seen from a point that holds still. */
  drift(): Point | undefined {
    return undefined;
  }

  /** The corners, clockwise. */
  polygon(place: Point): Point[] {
    return this.cellType.plan.sides.map((side) => this.pointOn({ ...place, side }, 0));
  }

  /** `along` runs clockwise from 0 to 1, and `depth` into the cell. */
  pointOn(near: CellSide, along: number, depth: number = 0): Point {
    return this.toPlane(near, this.cellType.pointFrom(near.side, along, depth));
  }

  /** It runs clockwise round the cell. */
  sideLine(near: CellSide): Line {
    return { from: this.pointOn(near, 0), to: this.pointOn(near, 1) };
  }

  /** The nearest side of the nearest cell. */
  nearestSide(point: Point): CellSide {
    const place = this.nearestCell(point);
    return { ...place, side: this.cellType.nearestSide(this.toTile(place, point)) };
  }

  /** How far a point is from the line through a side, on either hand. */
  distanceTo(near: CellSide, point: Point): number {
    return Math.abs(this.cellType.seenFrom(near.side, this.toTile(near, point)).depth);
  }
}

export function lengthOf({ from, to }: Line): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function pointAlong({ from, to }: Line, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** The unit normal that points out of a shape, of a side that runs clockwise round it. */
export function outwardOf(side: Line): Point {
  const length = lengthOf(side) || 1;
  return { x: (side.to.y - side.from.y) / length, y: (side.from.x - side.to.x) / length };
}

/** The side of a shape, moved outwards. */
export function offsetLine(side: Line, distance: number): Line {
  const out = outwardOf(side);
  const moved = ({ x, y }: Point): Point => ({ x: x + distance * out.x, y: y + distance * out.y });
  return { from: moved(side.from), to: moved(side.to) };
}
