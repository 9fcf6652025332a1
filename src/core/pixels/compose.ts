import { InputError } from '../errors';
import { pointAt } from '../geometry';
import { LIMITS } from '../limits';
import { EMPTY } from '../tileset/layout';
import type { Layout } from '../tileset/layout';
import type { Tileset } from '../tileset/model';
import { counted, sizeOf } from '../words';
import { artByName } from './art';
import { blankRaster, blit } from './raster';
import type { Raster } from './raster';
import type { Size } from '../geometry';

/** The size of a map's picture. Throws if that is too large to make. */
export function pictureSize({ tileSize }: Pick<Tileset, 'tileSize'>, map: Size): Size {
  const size = { width: map.width * tileSize.width, height: map.height * tileSize.height };
  if (size.width * size.height > LIMITS.pixels) {
    const most = counted(LIMITS.pixels, 'pixel');
    throw new InputError(`The picture would be ${sizeOf(size)}; the limit is ${most}.`);
  }
  return size;
}

/** The whole map as one picture. Empty cells are clear. */
export function composeLayout(tileset: Tileset, layout: Layout): Raster {
  return composeCells(layout, layout.cells, artByName(tileset, layout.variants), tileset.tileSize);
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
