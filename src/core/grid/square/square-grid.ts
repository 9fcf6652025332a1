/** Rows and columns of squares, whose opposite edges may join. */
import { contains, indexAt, pointAt, wrapped } from '../../points';
import type { Point } from '../../points';
import type { CellType, Side } from '../cell-type';
import type { GridFeature } from '../features';
import type { Geometry } from '../geometry';
import { Grid, rowsOf } from '../grid';
import type { BorderName, GridShape, HalfEdge, Lattice, SeamRun } from '../grid';
import { SQUARE } from './square-cell';
import { SquareGeometry } from './square-geometry';

export class SquareGrid extends Grid {
  /** Each is named after the side that faces it. */
  readonly borders = SQUARE.sides;
  readonly noun: string = 'squares';
  readonly lacks: readonly GridFeature[] = [];
  readonly facesOpposite = true;
  readonly cellCount: number;
  private runs?: readonly SeamRun[];
  private readonly outlines: Record<BorderName, readonly HalfEdge[]> = {};

  constructor(
    readonly lattice: Lattice,
    readonly cellType: CellType = SQUARE,
    readonly geometry: Geometry = new SquareGeometry({
      width: lattice.width,
      height: lattice.height,
    }),
  ) {
    super();
    this.cellCount = lattice.width * lattice.height;
  }

  get rows(): Lattice {
    return this.lattice;
  }

  static of(shape: GridShape): SquareGrid {
    return new SquareGrid(rowsOf(shape));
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

  seamRuns(): readonly SeamRun[] {
    return (this.runs ??= [...this.runsByRow()]);
  }

  private *runsByRow(): Iterable<SeamRun> {
    const { width, height, wrapsX, wrapsY } = this.lattice;
    for (let y = 0; y < height; y++) {
      const [from, to] = [y * width, (y + 1) * width];
      yield { from, to: to - 1, offset: 1, side: 'east', facing: 'west' };
      if (wrapsX) yield { from: to - 1, to, offset: 1 - width, side: 'east', facing: 'west' };
      const offset = y + 1 < height ? width : -from;
      if (y + 1 < height || wrapsY) yield { from, to, offset, side: 'south', facing: 'north' };
    }
  }

  outline(side: BorderName): readonly HalfEdge[] {
    const { width, height } = this.lattice;
    const first = side === 'south' ? (height - 1) * width : side === 'east' ? width - 1 : 0;
    const [length, step] = SQUARE.isHorizontal(side) ? [width, 1] : [height, width];
    return (this.outlines[side] ??= Array.from({ length }, (_, at) => ({
      cell: first + at * step,
      side,
    })));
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
