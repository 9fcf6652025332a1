import { EMPTY } from '../document/layout';
import type { Layout } from '../document/layout';
import type { Tileset } from '../document/model';
import { projectionOf } from '../document/projection';
import type { ArtSetting } from '../document/projection';
import type { GridShape } from '../grid/grid';
import { gridOf } from '../grid/grids';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { CLEAR, over } from '../pixels/color';
import { blankRaster, blit, pixelAt, rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { ORIGIN, pointAt } from '../points';
import type { Point, Size } from '../points';
import { counted, sizeOf } from '../words';
import { artByName } from './art';

/** The size of a map's picture. Throws if that is too large to make. */
export function pictureSize(setting: ArtSetting, map: GridShape): Size {
  const { width, height } = projectionOf(setting).boundsOn(gridOf(map).geometry);
  if (width * height > LIMITS.pixels) {
    const most = counted(LIMITS.pixels, 'pixel');
    throw new InputError(
      `The picture would be ${sizeOf({ width, height })}; the limit is ${most}.`,
    );
  }
  return { width, height };
}

/** One layer as a picture. Empty cells are clear. */
export function composeLayout(tileset: Tileset, layout: Layout): Raster {
  const arts = artByName(tileset, layout.variants);
  if (projectionOf(tileset).fillsCell)
    return composeCells(layout, layout.cells, arts, tileset.tileSize);
  const picture = blankRaster(pictureSize(tileset, layout));
  composeOver(picture, tileset, layout, arts);
  return picture;
}

/** The same, thinned out to at most `side` pixels a side, so that any map has one. */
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

/** Lays one more layer over a picture that is still being built, moved by `offset` pixels. */
export function composeOver(
  picture: Raster,
  setting: ArtSetting,
  layout: Omit<Layout, 'variants'>,
  arts: readonly (Raster | undefined)[],
  offset: Point = ORIGIN,
): void {
  const shown = arts.map((art) => (art?.pixels.some((color) => color !== CLEAR) ? art : undefined));
  const [projection, grid] = [projectionOf(setting), gridOf(layout)];
  const { extent } = grid.geometry;
  const bounds = projection.boundsOn(grid.geometry);
  for (const place of grid.geometry.cellsIn({ ...ORIGIN, ...extent })) {
    const art = shown[layout.cells[grid.indexOf(place)]];
    if (!art) continue;
    const { x, y } = projection.artCorner(grid.geometry, place);
    drawOver(picture, art, { x: offset.x + x - bounds.x, y: offset.y + y - bounds.y });
  }
}

/** The art may reach past the picture. */
export function drawOver(picture: Raster, art: Raster, { x: left, y: top }: Point): void {
  const { width, height, pixels } = picture;
  const [first, end] = [Math.max(0, -left), Math.min(art.width, width - left)];
  for (let row = Math.max(0, -top); row < Math.min(art.height, height - top); row++) {
    const [from, to] = [row * art.width, left + (top + row) * width];
    for (let column = first; column < end; column++)
      pixels[to + column] = over(art.pixels[from + column], pixels[to + column]);
  }
}
