/** Rows and columns of squares, whose opposite edges may join. */
import { clamped, contains, indexAt, pointAt, wrapped } from '../../points';
import type { Point, Size } from '../../points';
import type { Side } from '../cell-type';
import { Geometry } from '../geometry';
import { Grid } from '../grid';
import type { BorderName, GridShape, HalfEdge, Lattice, SeamRun } from '../grid';
import { SQUARE } from './square-cell';

export class SquareGrid extends Grid {
  readonly cellType = SQUARE;
  /** Each is named after the side that faces it. */
  readonly borders = SQUARE.sides;
  readonly facesOpposite = true;
  readonly cellCount: number;

  constructor(readonly lattice: Lattice) {
    super();
    this.cellCount = lattice.width * lattice.height;
  }

  static of({ width, height, wrap }: GridShape): SquareGrid {
    const [wrapsX, wrapsY] = [wrap === 'x' || wrap === 'both', wrap === 'y' || wrap === 'both'];
    return new SquareGrid({ width, height, wrapsX, wrapsY });
  }

  get geometry(): Geometry {
    return new SquareGeometry(this.lattice);
  }

  contains(place: Point): boolean {
    return contains(this.lattice, place);
  }

  indexOf(place: Point): number {
    return indexAt(this.lattice, place);
  }

  placeOf(cell: number): Point {
    return pointAt(this.lattice, cell);
  }

  neighbour(cell: number, side: Side): HalfEdge | undefined {
    const { lattice } = this;
    const place = this.stepFrom(cell, side);
    const wraps = SQUARE.isHorizontal(side) ? lattice.wrapsY : lattice.wrapsX;
    if (!wraps && !this.contains(place)) return undefined;
    return { cell: this.indexOf(wrapped(lattice, place)), side: SQUARE.opposite(side) };
  }

  *seamRuns(): Iterable<SeamRun> {
    const { width, height, wrapsX, wrapsY } = this.lattice;
    for (let y = 0; y < height; y++) {
      const [from, to] = [y * width, (y + 1) * width];
      yield { from, to: to - 1, offset: 1, side: 'east', facing: 'west' };
      if (wrapsX) yield { from: to - 1, to, offset: 1 - width, side: 'east', facing: 'west' };
      const offset = y + 1 < height ? width : -from;
      if (y + 1 < height || wrapsY) yield { from, to, offset, side: 'south', facing: 'north' };
    }
  }

  outline(side: BorderName): HalfEdge[] {
    const { width, height } = this.lattice;
    const first = side === 'south' ? (height - 1) * width : side === 'east' ? width - 1 : 0;
    const [length, step] = SQUARE.isHorizontal(side) ? [width, 1] : [height, width];
    return Array.from({ length }, (_, at) => ({ cell: first + at * step, side }));
  }

  isOnOutline(cell: number, side: Side): boolean {
    return !this.contains(this.stepFrom(cell, side));
  }

  borderFacedBy(_cell: number, side: Side): BorderName {
    return side;
  }

  private stepFrom(cell: number, side: Side): Point {
    const [{ x, y }, step] = [this.placeOf(cell), SQUARE.step(side)];
    return { x: x + step.x, y: y + step.y };
  }
}

class SquareGeometry extends Geometry {
  constructor(private readonly size: Size) {
    super(SQUARE);
  }

  toPlane(place: Point, { x, y }: Point): Point {
    return { x: place.x + x, y: place.y + y };
  }

  toTile(place: Point, { x, y }: Point): Point {
    return { x: x - place.x, y: y - place.y };
  }

  cellAt({ x, y }: Point): Point | undefined {
    const place = { x: Math.floor(x), y: Math.floor(y) };
    return contains(this.size, place) ? place : undefined;
  }

  nearestCell({ x, y }: Point): Point {
    return clamped(this.size, { x: Math.floor(x), y: Math.floor(y) });
  }
}
