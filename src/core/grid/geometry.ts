/** Where a grid's cells lie in the plane, in units of one tile's width and height. */
import type { Point } from '../points';
import type { CellType } from './cell-type';
import type { CellSide } from './grid';

export interface Line {
  readonly from: Point;
  readonly to: Point;
}

export abstract class Geometry {
  constructor(protected readonly cellType: CellType) {}

  /** Where a point of a tile's unit square lies when the tile is in that cell. */
  abstract toPlane(place: Point, point: Point): Point;
  /** The reverse of `toPlane`. */
  abstract toTile(place: Point, point: Point): Point;
  /** The cell under a point. Nothing outside the map. */
  abstract cellAt(point: Point): Point | undefined;
  abstract nearestCell(point: Point): Point;

  /** The corners, clockwise. */
  polygon(place: Point): Point[] {
    return this.cellType.sides.map((side) => this.pointOn({ ...place, side }, 0));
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
