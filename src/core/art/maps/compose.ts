import { EMPTY } from '../../document/maps/layout';
import type { Layout } from '../../document/maps/layout';
import type { Tileset } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import type { ArtSetting } from '../../document/tiles/projection';
import { InputError } from '../../errors';
import type { Grid, GridShape } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { CLEAR, over } from '../../pixels/color';
import { blankRaster, blit, pixelAt, rasterFrom } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { ORIGIN, pointAt } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { counted, sizeOf } from '../../words';
import { artByName } from '../art';
import { placerOf } from './placers';
import type { PlacedDrawing, Placer } from './placers';

/** The pixels of a map's picture, counted from the origin of its plane. */
export function pictureBounds(setting: ArtSetting, map: GridShape, scale: number = 1): Rect {
  const { geometry } = gridOf(map);
  return placerOf(projectionOf(setting), geometry, scale).boundsOn(geometry);
}

/** Throws if the picture is too large to make. */
export function pictureSize(setting: ArtSetting, map: GridShape, scale: number = 1): Size {
  const { width, height } = pictureBounds(setting, map, scale);
  if (width * height > LIMITS.pixels) {
    const most = counted(LIMITS.pixels, 'pixel');
    throw new InputError(
      `The picture would be ${sizeOf({ width, height })}; the limit is ${most}.`,
    );
  }
  const { tileSize } = setting;
  const drawn = map.width * map.height * tileSize.width * tileSize.height * scale ** 2;
  if (drawn > LIMITS.drawnPixels) {
    const [count, most] = [Math.round(drawn), LIMITS.drawnPixels].map((it) => counted(it, 'pixel'));
    throw new InputError(
      `The picture’s overlapping art would have ${count}; the limit is ${most}.`,
    );
  }
  return { width, height };
}

/** A map's picture while it is being built. `scale` is as for `placerOf`. */
export class Composition {
  readonly picture: Raster;
  readonly grid: Grid;
  /** The pixels in one unit of the plane. */
  readonly unit: Size;
  private readonly placer: Placer;
  private readonly bounds: Rect;

  constructor(setting: ArtSetting, map: GridShape, scale: number = 1) {
    this.picture = blankRaster(pictureSize(setting, map, scale));
    this.grid = gridOf(map);
    this.placer = placerOf(projectionOf(setting), this.grid.geometry, scale);
    this.bounds = this.placer.boundsOn(this.grid.geometry);
    this.unit = this.placer.unit;
  }

  /** From the plane. */
  toPixels({ x, y }: Point): Point {
    const { unit, bounds } = this;
    return { x: x * unit.width - bounds.x, y: y * unit.height - bounds.y };
  }

  /** Lays one more layer over it, moved by `offset` in the plane. */
  lay(artOf: (cell: number) => Raster | undefined, offset: Point = ORIGIN): void {
    const { picture, grid, placer, bounds, unit } = this;
    const corner = {
      x: bounds.x - Math.round(offset.x * unit.width),
      y: bounds.y - Math.round(offset.y * unit.height),
    };
    const drawings = new Map<Raster, PlacedDrawing | undefined>();
    const draw = (cell: number): void => {
      const art = artOf(cell);
      if (!art) return;
      if (!drawings.has(art)) {
        const isBlank = art.pixels.every((color) => color === CLEAR);
        drawings.set(art, isBlank ? undefined : placer.drawingOf(grid.geometry, art));
      }
      drawings.get(art)?.(picture, grid.placeOf(cell), corner);
    };
    if (!placer.overlaps) for (let cell = 0; cell < grid.cellCount; cell++) draw(cell);
    else for (const place of placer.cellsIn(grid.geometry, bounds)) draw(grid.indexOf(place));
  }
}

/** One layer as a picture. Empty cells are clear. */
export function composeLayout(tileset: Tileset, layout: Layout): Raster {
  const [arts, composition] = [
    artByName(tileset, layout.variants),
    new Composition(tileset, layout),
  ];
  composition.lay((cell) => arts[layout.cells[cell]]);
  return composition.picture;
}

/** The same on a regular grid, thinned out to at most `side` pixels a side, so that any map has one. */
export function composeOverview(tileset: Tileset, layout: Layout, side: number): Raster {
  const arts = artByName(tileset, layout.variants);
  const [projection, grid] = [projectionOf(tileset), gridOf(layout)];
  const whole = projection.boundsOn(grid.geometry);
  const step = Math.ceil(Math.max(whole.width, whole.height) / side);
  const size = { width: Math.ceil(whole.width / step), height: Math.ceil(whole.height / step) };
  return rasterFrom(size, (across, down) => {
    const pixel = { x: whole.x + across * step, y: whole.y + down * step };
    let color = CLEAR;
    for (const { place, x, y } of projection.artUnder(grid.geometry, pixel)) {
      const art = arts[layout.cells[grid.indexOf(place)]];
      if (art) color = over(pixelAt(art, x, y), color);
    }
    return color;
  });
}

/** Art side by side, as on a sheet. Each cell is an index into `arts`. */
export function composeCells(
  { width, height }: Size,
  cells: Int16Array | Int32Array,
  arts: readonly (Raster | undefined)[],
  tileSize: Size,
): Raster {
  const picture = blankRaster(pictureSize({ tileSize }, { width, height }));
  cells.forEach((variant, cell) => {
    const art = variant === EMPTY ? undefined : arts[variant];
    const { x, y } = pointAt({ width, height }, cell);
    if (art) blit(picture, art, { x: x * tileSize.width, y: y * tileSize.height });
  });
  return picture;
}
