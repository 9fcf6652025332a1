/** The levels of a map seen from above and laid side by side, like the floor plans of a house. */
import { range } from '../../collections';
import { clamp } from '../../numbers';
import type { Point, Rect, Size } from '../../points';
import { Geometry } from '../geometry';
import type { SideRun } from '../geometry';
import type { CellSide, Grid } from '../grid';

/** Between two levels, in cells. */
const GAP = 2;

export class LevelSheet extends Geometry {
  readonly extent: Size;
  override readonly warps: boolean;
  private readonly plan: Geometry;
  private readonly columns: number;
  private readonly pitch: Size;

  constructor(private readonly grid: Grid) {
    super(grid.cellType);
    this.plan = grid.plan.geometry;
    this.warps = this.plan.warps;
    this.columns = Math.ceil(Math.sqrt(grid.levels));
    const { width, height } = this.plan.extent;
    this.pitch = { width: Math.ceil(width) + GAP, height: Math.ceil(height) + GAP };
    this.extent = {
      width: (this.columns - 1) * this.pitch.width + width,
      height: (Math.ceil(grid.levels / this.columns) - 1) * this.pitch.height + height,
    };
  }

  override levelBox(level: number): Rect {
    return {
      x: (level % this.columns) * this.pitch.width,
      y: Math.floor(level / this.columns) * this.pitch.height,
      ...this.plan.extent,
    };
  }

  toPlane(place: Point, point: Point): Point {
    const level = this.grid.levelOf(place);
    return this.onSheet(this.plan.toPlane(this.grid.onLevel(place, 0), point), level);
  }

  toTile(place: Point, point: Point): Point {
    const level = this.grid.levelOf(place);
    return this.plan.toTile(this.grid.onLevel(place, 0), this.inPlan(point, level));
  }

  cellAt(point: Point): Point | undefined {
    const level = this.levelAt(point);
    const place = this.plan.cellAt(this.inPlan(point, level));
    return place && this.grid.onLevel(place, level);
  }

  nearestCell(point: Point): Point {
    const level = this.levelAt(point);
    return this.grid.onLevel(this.plan.nearestCell(this.inPlan(point, level)), level);
  }

  /** It keeps to the level's rows, since the next row is another level's. */
  placeAt(point: Point): Point {
    const level = this.levelAt(point);
    const { x, y } = this.plan.placeAt(this.inPlan(point, level));
    return this.grid.onLevel({ x, y: clamp(y, 0, this.grid.rowsPerLevel - 1) }, level);
  }

  cellsIn(part: Rect): Point[] {
    return this.everyLevel().flatMap((level) =>
      this.lifted(this.plan.cellsIn({ ...part, ...this.inPlan(part, level) }), level),
    );
  }

  placesAlong(from: Point, to: Point): Point[] {
    return this.alongPath(from, to, (a, b) => this.plan.placesAlong(a, b));
  }

  nearestCorner(point: Point): Point {
    const level = this.levelAt(point);
    return this.onSheet(this.plan.nearestCorner(this.inPlan(point, level)), level);
  }

  seamsCrossed(from: Point, to: Point): CellSide[] {
    return this.alongPath(from, to, (a, b) => this.plan.seamsCrossed(a, b));
  }

  seamsFollowed(from: Point, to: Point): CellSide[] {
    return this.alongPath(from, to, (a, b) => this.plan.seamsFollowed(a, b));
  }

  cover(places: Rect): Point[][] {
    return this.grid
      .byLevel(places)
      .flatMap(({ level, part }) =>
        this.plan.cover(part).map((polygon) => polygon.map((it) => this.onSheet(it, level))),
      );
  }

  outline(places: Rect, flags?: Uint8Array): SideRun[] {
    return this.grid.byLevel(places).flatMap(({ level, part }) => {
      const skipped = (this.grid.onLevel(part, level).y - places.y) * places.width;
      return this.plan.outline(part, flags?.subarray(skipped)).map(({ first, from, to }) => ({
        first: this.grid.onLevel(first, level),
        from: this.onSheet(from, level),
        to: this.onSheet(to, level),
      }));
    });
  }

  override pivot(): Point {
    return this.plan.pivot();
  }

  override drift(): Point | undefined {
    return this.plan.drift();
  }

  private levelAt({ x, y }: Point): number {
    const last = this.grid.levels - 1;
    const column = clamp(Math.floor((x + GAP / 2) / this.pitch.width), 0, this.columns - 1);
    const row = Math.floor((y + GAP / 2) / this.pitch.height);
    return Math.min(last, clamp(row, 0, Math.floor(last / this.columns)) * this.columns + column);
  }

  private everyLevel(): number[] {
    return range(this.grid.levels);
  }

  private onSheet({ x, y }: Point, level: number): Point {
    const box = this.levelBox(level);
    return { x: x + box.x, y: y + box.y };
  }

  private inPlan({ x, y }: Point, level: number): Point {
    const box = this.levelBox(level);
    return { x: x - box.x, y: y - box.y };
  }

  private lifted<Place extends Point>(places: readonly Place[], level: number): Place[] {
    const { grid } = this;
    return places.filter((it) => grid.plan.contains(it)).map((it) => grid.onLevel(it, level));
  }

  /** A path stays on the level where it begins. */
  private alongPath<Place extends Point>(
    from: Point,
    to: Point,
    find: (from: Point, to: Point) => Place[],
  ): Place[] {
    const level = this.levelAt(from);
    return this.lifted(find(this.inPlan(from, level), this.inPlan(to, level)), level);
  }
}
