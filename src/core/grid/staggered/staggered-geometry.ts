/** Rows that interlock, with every other one moved by half a cell. Or the same with columns. */
import { clamp } from '../../numbers';
import { contains } from '../../points';
import type { Point, Rect, Size } from '../../points';
import type { CellType, Side } from '../cell-type';
import type { CellSide, Stagger } from '../grid';
import { nearestTo, PolygonGeometry } from '../polygon-geometry';
import { shiftsOdd, staggersRows } from './stagger';

/** It works as if rows were staggered, and swaps x and y on the way in and out if columns are. */
export class StaggeredGeometry extends PolygonGeometry {
  readonly extent: Size;
  readonly hasRows: boolean;
  private readonly shiftedParity: number;
  /** By the parity of the row or column. */
  private readonly steps: readonly Record<Side, Point>[];

  /** `pitch` is the distance from one staggered row or column to the next. */
  constructor(
    cellType: CellType,
    private readonly size: Size,
    stagger: Stagger,
    private readonly pitch: number,
  ) {
    super(cellType);
    this.hasRows = staggersRows(stagger);
    this.shiftedParity = shiftsOdd(stagger) ? 1 : 0;
    const count = this.swapped({ x: size.width, y: size.height });
    const overhang = count.y > 1 ? 0.5 : this.shiftOf(0);
    const far = this.swapped({ x: count.x + overhang, y: (count.y - 1) * pitch + 1 });
    this.extent = { width: far.x, height: far.y };
    this.steps = [0, 1].map((parity) =>
      cellType.bySide((side) => {
        const place = { x: parity, y: parity };
        const { x, y } = this.placeAt(this.pointOn({ ...place, side }, 0.5, -0.5));
        return { x: x - parity, y: y - parity };
      }),
    );
  }

  /** From a place to its neighbour on that side. */
  step({ x, y }: Point, side: Side): Point {
    return this.steps[(this.hasRows ? y : x) & 1][side];
  }

  toPlane(place: Point, point: Point): Point {
    const corner = this.cornerOf(place);
    return { x: corner.x + point.x, y: corner.y + point.y };
  }

  toTile(place: Point, point: Point): Point {
    const corner = this.cornerOf(place);
    return { x: point.x - corner.x, y: point.y - corner.y };
  }

  placeAt(point: Point): Point {
    const { x, y } = this.swapped(point);
    const lower = Math.floor(y / this.pitch);
    const along = x - this.shiftOf(lower);
    // Each cell's pointed cap lies between two cells of the row before.
    const cap = (1 - this.pitch) * Math.abs(2 * (along - Math.floor(along)) - 1);
    const row = y - lower * this.pitch >= cap ? lower : lower - 1;
    return this.swapped({ x: Math.floor(x - this.shiftOf(row)) + 0, y: row + 0 });
  }

  nearestCell(point: Point): Point {
    const { width, height } = this.extent;
    const [x, y] = [clamp(point.x, 0, width), clamp(point.y, 0, height)];
    const around = (): Point[] => this.cellsIn({ x: x - 1, y: y - 1, width: 2, height: 2 });
    return this.cellAt(point) ?? nearestTo(point, around(), (place) => this.centre(place));
  }

  cellsIn({ x, y, width, height }: Rect): Point[] {
    const [from, to] = [this.swapped({ x, y }), this.swapped({ x: x + width, y: y + height })];
    const count = this.swapped({ x: this.size.width, y: this.size.height });
    const firstRow = Math.max(0, Math.floor((from.y - 1) / this.pitch) + 1);
    const found: Point[] = [];
    for (let row = firstRow; row < Math.min(count.y, to.y / this.pitch); row++) {
      const shift = this.shiftOf(row);
      const end = Math.min(count.x, to.x - shift);
      for (let column = Math.max(0, Math.floor(from.x - shift)); column < end; column++)
        found.push(this.swapped({ x: column, y: row }));
    }
    const depthOf = (place: Point): number => place.y + this.shiftOf(place.x);
    return this.hasRows ? found : found.sort((a, b) => depthOf(a) - depthOf(b));
  }

  protected beyond(near: CellSide): CellSide {
    const { x, y } = this.step(near, near.side);
    return { x: near.x + x, y: near.y + y, side: this.cellType.opposite(near.side) };
  }

  protected isCell(place: Point): boolean {
    return contains(this.size, place);
  }

  /** Of the box round a cell. */
  private cornerOf(place: Point): Point {
    const { x, y } = this.swapped(place);
    return this.swapped({ x: x + this.shiftOf(y), y: y * this.pitch });
  }

  private shiftOf(row: number): number {
    return (row & 1) === this.shiftedParity ? 0.5 : 0;
  }

  private swapped(point: Point): Point {
    return this.hasRows ? point : { x: point.y, y: point.x };
  }
}
