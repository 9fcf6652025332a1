/** A map's picture, and where its cells and seams lie in it. */
import type { Composition } from '../../art/maps/compose';
import { REGION_COLORS } from '../../art/maps/walk-shapes';
import type { Projection } from '../../document/tiles/projection';
import type { Side } from '../../grid/cell-type';
import { isCap, UP } from '../../grid/cube/cube-cell';
import { offsetLine } from '../../grid/geometry';
import type { CellSide, Grid } from '../../grid/grid';
import { fromHex } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { drawRect } from '../../pixels/drawing';
import type { Raster } from '../../pixels/raster';
import { DerivedRasters } from '../../pixels/raster-caches';
import type { Point, Rect } from '../../points';
import type { Camera } from '../../render/camera';
import type { Reachability } from '../../walks/reachability';

export abstract class OverlayCanvas {
  /** `cellSide` is in pixels, and `joinedSides` are those on which neighbours touch in the picture. */
  constructor(
    readonly picture: Raster,
    readonly cellSide: number,
    readonly joinedSides: readonly Side[],
  ) {}

  protected abstract centreOf(place: Point): Point;
  abstract outlineOf(place: Point): Point[];
  abstract seamShape(seam: CellSide): Point[];
  /** `shapeAt` gives a cell's walks, seen from above. */
  abstract showRegions(found: Reachability, shapeAt: (cell: number) => Raster | undefined): void;

  /** A share of a cell's side, and never nothing. */
  pixels(share: number): number {
    return Math.max(1, Math.round(this.cellSide * share));
  }

  middleOf(place: Point, side: number): Rect {
    const { x, y } = this.centreOf(place);
    return { x: Math.floor(x - side / 2), y: Math.floor(y - side / 2), width: side, height: side };
  }

  fill(rect: Rect, color: Color): void {
    drawRect(this.picture, rect, () => color);
  }
}

export class FlatCanvas extends OverlayCanvas {
  constructor(
    private readonly composition: Composition,
    private readonly projection: Projection,
  ) {
    const { picture, unit, grid } = composition;
    super(picture, Math.min(unit.width, unit.height), grid.cellType.plan.sides);
  }

  protected centreOf(place: Point): Point {
    return this.composition.toPixels(this.composition.grid.geometry.centre(place));
  }

  outlineOf(place: Point): Point[] {
    const { composition } = this;
    return composition.grid.geometry.polygon(place).map((it) => composition.toPixels(it));
  }

  seamShape(seam: CellSide): Point[] {
    const { composition } = this;
    const [from, to] = [0, 1].map((along) =>
      composition.toPixels(composition.grid.geometry.pointOn(seam, along)),
    );
    const [outer, inner] = [1, -1].map((it) => offsetLine({ from, to }, it * this.pixels(1 / 12)));
    return [outer.from, outer.to, inner.to, inner.from];
  }

  showRegions(_found: Reachability, shapeAt: (cell: number) => Raster | undefined): void {
    const { projection } = this;
    const clipped = new DerivedRasters((shape) => projection.clipped(shape));
    this.composition.lay((cell) => {
      const shape = shapeAt(cell);
      return shape && (projection.fillsCell ? shape : clipped.of(shape));
    });
  }
}

/** In pixels. Marks on larger cells would hide the modules. */
const LARGEST_MARKED_CELL = 48;
/** The share of a face that marks it. */
const SEAM_MARK = 0.6;

/** Its marks show through whatever stands before them. */
export class SceneCanvas extends OverlayCanvas {
  constructor(
    picture: Raster,
    private readonly camera: Camera,
    private readonly grid: Grid,
    private readonly levelHeight: number,
  ) {
    const largest = LARGEST_MARKED_CELL * Math.max(1, picture.width / 1600);
    super(picture, Math.min(largest, camera.scale), grid.cellType.sides);
  }

  protected centreOf(place: Point): Point {
    return this.pixelOf(place, { x: 0.5, y: 0.5 }, 0.5);
  }

  outlineOf(place: Point): Point[] {
    return this.grid.cellType.corners().map((it) => this.pixelOf(place, it, 0));
  }

  seamShape(seam: CellSide): Point[] {
    const { side } = seam;
    const { cellType } = this.grid;
    return cellType.corners().map((corner) => {
      const [x, y] = [corner.x, corner.y].map((it) => 0.5 + SEAM_MARK * (it - 0.5));
      return isCap(side)
        ? this.pixelOf(seam, { x, y }, side === UP ? 1 : 0)
        : this.pixelOf(seam, cellType.pointFrom(side, x, 0), y);
    });
  }

  /** Only those that are cut off, since marks on all would be a fog. */
  showRegions({ regions, regionOf, firstNode }: Reachability): void {
    for (let cell = 0; cell < this.grid.cellCount; cell++) {
      const own = regionOf.subarray(firstNode[cell], firstNode[cell + 1]);
      const region = own.find((it) => regions[it].cutOff);
      if (region === undefined) continue;
      const color = fromHex(REGION_COLORS[region % REGION_COLORS.length]);
      this.fill(this.middleOf(this.grid.placeOf(cell), this.pixels(1 / 3)), color);
    }
  }

  /** Of a point of a cell's unit square, so far up the cell. */
  private pixelOf(place: Point, point: Point, rise: number): Point {
    const { grid, camera, levelHeight } = this;
    const inPlan = grid.plan.geometry.toPlane(grid.onLevel(place, 0), point);
    const [x, y] = camera.project([inPlan.x, (grid.levelOf(place) + rise) * levelHeight, inPlan.y]);
    return { x, y };
  }
}
