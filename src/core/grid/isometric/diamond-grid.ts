/** A square lattice drawn as one large diamond, with its first cell at the top. */
import { contains } from '../../points';
import type { Point, Rect, Size } from '../../points';
import type { GridFeature } from '../features';
import { Geometry } from '../geometry';
import type { SideRun } from '../geometry';
import type { CellSide, Lattice } from '../grid';
import { SquareGeometry } from '../square/square-geometry';
import { SquareGrid } from '../square/square-grid';
import { DIAMOND, onGround, slanted } from './diamond-cell';

export class DiamondGrid extends SquareGrid {
  override readonly noun = 'an isometric map';
  override readonly lacks: readonly GridFeature[] = ['sideView'];

  constructor(lattice: Lattice) {
    super(lattice, DIAMOND, new DiamondGeometry(lattice));
  }
}

/** Works on the ground, where the cells are squares, and slants the answers. */
class DiamondGeometry extends Geometry {
  readonly extent: Size;
  private readonly ground: SquareGeometry;
  /** How far the slanted ground is moved east, to put its western corner at 0. */
  private readonly shift: number;

  constructor({ width, height }: Size) {
    super(DIAMOND);
    this.extent = { width: (width + height) / 2, height: (width + height) / 2 };
    this.ground = new SquareGeometry({ width, height });
    this.shift = (height - 1) / 2;
  }

  toPlane(place: Point, point: Point): Point {
    return this.shown(this.ground.toPlane(place, onGround(point)));
  }

  toTile(place: Point, point: Point): Point {
    return slanted(this.ground.toTile(place, this.under(point)));
  }

  cellAt(point: Point): Point | undefined {
    return this.ground.cellAt(this.under(point));
  }

  nearestCell(point: Point): Point {
    return this.ground.nearestCell(this.under(point));
  }

  placeAt(point: Point): Point {
    return this.ground.placeAt(this.under(point));
  }

  cellsIn({ x, y, width, height }: Rect): Point[] {
    const found: Point[] = [];
    // In half cells. A cell's box begins at every other such point.
    for (let top = Math.floor(2 * y) - 1; top < 2 * (y + height); top++) {
      for (let left = Math.floor(2 * x) - 1; left < 2 * (x + width); left++) {
        const column = (top + left) / 2 - this.shift;
        const place = { x: column + 0, y: top - column };
        if (Number.isInteger(column) && contains(this.ground.extent, place)) found.push(place);
      }
    }
    return found;
  }

  placesAlong(from: Point, to: Point): Point[] {
    return this.ground.placesAlong(this.under(from), this.under(to));
  }

  nearestCorner(point: Point): Point {
    return this.shown(this.ground.nearestCorner(this.under(point)));
  }

  seamsCrossed(from: Point, to: Point): CellSide[] {
    return this.ground.seamsCrossed(this.under(from), this.under(to));
  }

  seamsFollowed(from: Point, to: Point): CellSide[] {
    return this.ground.seamsFollowed(this.under(from), this.under(to));
  }

  cover(places: Rect): Point[][] {
    return this.ground.cover(places).map((polygon) => polygon.map((it) => this.shown(it)));
  }

  outline(places: Rect, flags?: Uint8Array): SideRun[] {
    return this.ground
      .outline(places, flags)
      .map(({ first, from, to }) => ({ first, from: this.shown(from), to: this.shown(to) }));
  }

  private shown(point: Point): Point {
    const { x, y } = slanted(point);
    return { x: x + this.shift, y };
  }

  private under({ x, y }: Point): Point {
    return onGround({ x: x - this.shift, y });
  }
}
