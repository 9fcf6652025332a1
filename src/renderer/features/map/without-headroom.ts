import type { Projection } from '../../../core/document/tiles/projection';
import { CLEAR } from '../../../core/pixels/color';
import { cropRaster } from '../../../core/pixels/raster';
import type { Raster } from '../../../core/pixels/raster';

/** Without the clear rows above the cell, which would leave flat ground tiny in a small picture. */
export function withoutHeadroom({ cell }: Projection, art?: Raster): Raster | undefined {
  if (!art || cell.y <= 0) return art;
  const first = art.pixels.findIndex((color) => color !== CLEAR);
  const y = first < 0 ? cell.y : Math.min(cell.y, Math.floor(first / art.width));
  return cropRaster(art, { x: 0, y, width: art.width, height: art.height - y });
}
