/** How a tileset's art lies on its grid: between the pixels of a tile and the units of the plane. */
import { getOrInsert } from '../../collections';
import type { CellBox, CellType, Orientation, OrientationSet } from '../../grid/cell-type';
import type { Geometry } from '../../grid/geometry';
import { cellTypeOf } from '../../grid/grids';
import { isQuarterTurn } from '../../grid/square/square-cell';
import { clamp } from '../../numbers';
import { CLEAR } from '../../pixels/color';
import { nearestPixel, pixelOf } from '../../pixels/pixel-turn';
import { orientRaster, pixelAt, pixelOrClear, rasterFrom } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { DerivedRasters } from '../../pixels/raster-caches';
import { crispSampler, plainSampler } from '../../pixels/transform';
import { contains, indexAt, pointAt } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { cornersOf } from '../../polygons';
import type { Tileset } from '../model';

export type ArtSetting = Pick<Tileset, 'grid' | 'tileSize' | 'cell'>;

/** A pixel whose centre is this near a side lies on it. */
const ON_SIDE = 1e-9;
/** In pixels. Staggered cells begin half a cell apart. */
const SMALLEST_CELL = 2;

export class Projection {
  readonly cellType: CellType;
  readonly tileSize: Size;
  /** The box round the cell, in the pixels of the art. */
  readonly cell: CellBox;
  /** The pixels in one unit of the plane. */
  readonly unit: Size;
  /** Whether art is its cell and no more, so that a map is its tiles laid side by side. */
  readonly fillsCell: boolean;
  private readonly turned: readonly DerivedRasters[];
  private mask?: Uint8Array;

  constructor(cellType: CellType, tileSize: Size, cell: CellBox = { x: 0, y: 0, ...tileSize }) {
    this.cellType = cellType;
    this.tileSize = { width: tileSize.width, height: tileSize.height };
    ({ box: this.cell, unit: this.unit } = cellType.measure(cell));
    this.fillsCell = cellType.fillsBox;
    this.turned = this.cellType.orientations.map(
      (turn) =>
        new DerivedRasters((art) =>
          this.fillsCell ? orientRaster(art, turn) : this.turn(art, turn),
        ),
    );
  }

  /** From the pixels of the art to the cell's unit square. A pixel's centre is half a pixel in. */
  toUnit({ x, y }: Point): Point {
    const { cell, unit } = this;
    return {
      x: (x - cell.x - cell.width / 2) / unit.width + 0.5,
      y: (y - cell.y - cell.height / 2) / unit.height + 0.5,
    };
  }

  /** The reverse of `toUnit`. */
  toPixels({ x, y }: Point): Point {
    const { cell, unit } = this;
    return {
      x: cell.x + cell.width / 2 + (x - 0.5) * unit.width,
      y: cell.y + cell.height / 2 + (y - 0.5) * unit.height,
    };
  }

  /** Where a turn takes a point of a picture, in which a cell's art begins at `from` and then at `to`. */
  turnedPoint(point: Point, turn: Orientation, from: Point, to: Point): Point {
    const inCell = this.toUnit({ x: point.x - from.x, y: point.y - from.y });
    const { x, y } = this.toPixels(this.cellType.orientPoint(inCell, turn));
    return { x: to.x + x, y: to.y + y };
  }

  /** Whether a pixel of the art is in the cell. Each pixel of a map is in just one. */
  covers(pixel: Point): boolean {
    const { tileSize } = this;
    this.mask ??= Uint8Array.from({ length: tileSize.width * tileSize.height }, (_, index) =>
      Number(this.isInCell(pointAt(tileSize, index))),
    );
    return contains(tileSize, pixel) && this.mask[indexAt(tileSize, pixel)] > 0;
  }

  /** A picture of the cell's unit square as art: stretched over the cell, and clear outside it. */
  clipped(picture: Raster): Raster {
    const at = (share: number, length: number): number =>
      clamp(Math.floor(share * length), 0, length - 1);
    return rasterFrom(this.tileSize, (x, y) => {
      if (!this.covers({ x, y })) return CLEAR;
      const point = this.toUnit({ x: x + 0.5, y: y + 0.5 });
      return pixelAt(picture, at(point.x, picture.width), at(point.y, picture.height));
    });
  }

  /** Art that fills its cell swaps its width and height in a quarter turn. */
  canTake(orientations: OrientationSet): boolean {
    const swaps = this.fillsCell && this.cellType.orientationSets[orientations].some(isQuarterTurn);
    return !swaps || this.tileSize.width === this.tileSize.height;
  }

  /** Turned on the ground, about the middle of the cell. The same art gives the same object. */
  orient(art: Raster, orientation: Orientation): Raster {
    return orientation === 0 ? art : this.turned[orientation].of(art);
  }

  /** Where the art in a cell begins, in pixels from the corner of the map's cells. */
  artCorner(geometry: Geometry, place: Point): Point {
    const { cell, unit } = this;
    const { x, y } = geometry.toPlane(place, { x: 0.5, y: 0.5 });
    return {
      x: Math.round((x - 0.5) * unit.width) - cell.x,
      y: Math.round((y - 0.5) * unit.height) - cell.y,
    };
  }

  /** Where the corners of a cell's art lie in the plane, clockwise from its top left. */
  artCorners(geometry: Geometry, place: Point): Point[] {
    if (this.fillsCell) return geometry.polygon(place);
    const { width, height } = this.unit;
    const box = { ...this.artCorner(geometry, place), ...this.tileSize };
    return cornersOf(box).map(({ x, y }) => ({ x: x / width, y: y / height }));
  }

  /** All that a map's art can cover, in the same pixels. */
  boundsOn({ extent }: Pick<Geometry, 'extent'>): Rect {
    const { cell, unit, tileSize } = this;
    return {
      x: 0 - cell.x,
      y: 0 - cell.y,
      width: Math.round((extent.width - 1) * unit.width) + tileSize.width,
      height: Math.round((extent.height - 1) * unit.height) + tileSize.height,
    };
  }

  /** The cells whose art has that pixel of the map, from the back, and where each has it. */
  artUnder(geometry: Geometry, pixel: Point): (Point & { readonly place: Point })[] {
    const reach = this.cellsReaching(geometry, { ...pixel, width: 1, height: 1 });
    return reach.flatMap((place) => {
      const corner = this.artCorner(geometry, place);
      const within = { x: pixel.x - corner.x, y: pixel.y - corner.y };
      return contains(this.tileSize, within) ? { ...within, place } : [];
    });
  }

  /** From the back: the cells whose art may reach into some pixels of the map. */
  cellsReaching(geometry: Geometry, { x, y, width, height }: Rect): Point[] {
    const { cell, unit, tileSize } = this;
    // Between the first and the last corner that such a cell's box can have.
    const from = { x: x + cell.x - tileSize.width, y: y + cell.y - tileSize.height };
    return geometry.cellsIn({
      x: from.x / unit.width + 1,
      y: from.y / unit.height + 1,
      width: (width + tileSize.width) / unit.width - 1,
      height: (height + tileSize.height) / unit.height - 1,
    });
  }

  /** The setting that draws the same map with its art at another size. */
  static scaled({ grid, tileSize, cell }: ArtSetting, size: Size): ArtSetting {
    const projection = projectionOf({ grid, tileSize, cell });
    if (projection.fillsCell) return { grid, tileSize: size };
    const [across, down] = [size.width / tileSize.width, size.height / tileSize.height];
    const { x, y, width, height, side } = projection.cell;
    const box = {
      x: Math.round(x * across),
      y: Math.round(y * down),
      width: Math.max(SMALLEST_CELL, Math.floor(width * across)),
      height: Math.max(SMALLEST_CELL, Math.floor(height * down)),
      side: side && Math.max(1, Math.floor(side * Math.min(across, down))),
    };
    return { grid, tileSize: size, cell: box };
  }

  private isInCell({ x, y }: Point): boolean {
    const point = this.toUnit({ x: x + 0.5, y: y + 0.5 });
    return this.cellType.sides.every((side) => {
      const { depth } = this.cellType.seenFrom(side, point);
      return depth > (this.cellType.forwardSides.includes(side) ? -ON_SIDE : ON_SIDE);
    });
  }

  private turn(art: Raster, orientation: Orientation): Raster {
    const back = this.cellType.inverse(orientation);
    const ground = { size: art, covers: (pixel: Point) => this.covers(pixel) };
    return turnedGround(art, ground, ground, (pixel) =>
      this.toPixels(this.cellType.orientPoint(this.toUnit(pixel), back)),
    );
  }
}

/** A picture of one or more cells, and which of its pixels lie in them. */
export interface CellCover {
  readonly size: Size;
  covers(pixel: Point): boolean;
}

/** The cells' pixels come from the cells' and the overhang from the overhang, so no gaps open. */
export function turnedGround(
  art: Raster,
  from: CellCover,
  to: CellCover,
  sourceOf: (pixel: Point) => Point,
): Raster {
  const isFlip = Math.abs(sourceOf({ x: 1, y: 0 }).y - sourceOf({ x: 0, y: 0 }).y) < ON_SIDE;
  const sample = isFlip ? plainSampler(art) : crispSampler(art);
  return rasterFrom(to.size, (x, y) => {
    const source = sourceOf({ x: x + 0.5, y: y + 0.5 });
    const color = sample(source);
    const isCovered = to.covers({ x, y });
    const isAstray = isCovered ? color === CLEAR : !isFlip && from.covers(pixelOf(source));
    if (!isAstray) return color;
    const nearest = nearestPixel(source, (it) => from.covers(it) === isCovered);
    return nearest ? pixelOrClear(art, nearest) : CLEAR;
  });
}

const projections = new Map<string, Projection>();
let latest: (ArtSetting & { projection: Projection }) | undefined;

/** The same object for the same setting, so that turned art keeps its identity. */
export function projectionOf({ grid, tileSize, cell }: ArtSetting): Projection {
  if (latest?.tileSize === tileSize && latest.grid === grid && latest.cell === cell)
    return latest.projection;
  const key = JSON.stringify([grid, tileSize.width, tileSize.height, cell]);
  const projection = getOrInsert(
    projections,
    key,
    () => new Projection(cellTypeOf({ grid }), tileSize, cell),
  );
  latest = { grid, tileSize, cell, projection };
  return projection;
}
