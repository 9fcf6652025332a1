import { EMPTY } from '../document/layout';
import type { Layout } from '../document/layout';
import type { Tileset } from '../document/model';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { CLEAR, over } from '../pixels/color';
import { blankRaster, blit, pixelAt, rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { pointAt } from '../points';
import type { Point, Size } from '../points';
import { counted, sizeOf } from '../words';
import { artByName } from './art';

/** The size of a map's picture. Throws if that is too large to make. */
export function pictureSize({ tileSize }: Pick<Tileset, 'tileSize'>, map: Size): Size {
  const size = { width: map.width * tileSize.width, height: map.height * tileSize.height };
  if (size.width * size.height > LIMITS.pixels) {
    const most = counted(LIMITS.pixels, 'pixel');
    throw new InputError(`The picture would be ${sizeOf(size)}; the limit is ${most}.`);
  }
  return size;
}

/** One layer as a picture. Empty cells are clear. */
export function composeLayout(tileset: Tileset, layout: Layout): Raster {
  return composeCells(layout, layout.cells, artByName(tileset, layout.variants), tileset.tileSize);
}

/** The same, thinned out to at most `side` pixels a side, so that any map has one. */
export function composeOverview(tileset: Tileset, layout: Layout, side: number): Raster {
  const { width, height } = tileset.tileSize;
  const arts = artByName(tileset, layout.variants);
  const whole = { width: layout.width * width, height: layout.height * height };
  const step = Math.ceil(Math.max(whole.width, whole.height) / side);
  const size = { width: Math.ceil(whole.width / step), height: Math.ceil(whole.height / step) };
  return rasterFrom(size, (across, down) => {
    const [x, y] = [across * step, down * step];
    const art = arts[layout.cells[Math.floor(x / width) + Math.floor(y / height) * layout.width]];
    return art ? pixelAt(art, x % width, y % height) : CLEAR;
  });
}

/** Each cell is an index into `arts`. */
export function composeCells(
  grid: Size,
  cells: Int16Array | Int32Array,
  arts: readonly (Raster | undefined)[],
  tileSize: Size,
): Raster {
  const picture = blankRaster(pictureSize({ tileSize }, grid));
  cells.forEach((variant, cell) => {
    const art = variant === EMPTY ? undefined : arts[variant];
    const { x, y } = pointAt(grid, cell);
    if (art) blit(picture, art, { x: x * tileSize.width, y: y * tileSize.height });
  });
  return picture;
}

/** Lays one more layer over a picture that is still being built, moved by `offset` pixels. */
export function composeOver(
  picture: Raster,
  grid: Size,
  cells: Int32Array,
  arts: readonly (Raster | undefined)[],
  offset: Point = { x: 0, y: 0 },
): void {
  const shown = arts.map((art) => (art?.pixels.some((color) => color !== CLEAR) ? art : undefined));
  const { width, height, pixels } = picture;
  cells.forEach((variant, cell) => {
    const art = variant === EMPTY ? undefined : shown[variant];
    if (!art) return;
    const { x, y } = pointAt(grid, cell);
    const [left, top] = [offset.x + x * art.width, offset.y + y * art.height];
    const [first, end] = [Math.max(0, -left), Math.min(art.width, width - left)];
    for (let row = Math.max(0, -top); row < Math.min(art.height, height - top); row++) {
      const [from, to] = [row * art.width, left + (top + row) * width];
      for (let column = first; column < end; column++)
        pixels[to + column] = over(art.pixels[from + column], pixels[to + column]);
    }
  });
}
