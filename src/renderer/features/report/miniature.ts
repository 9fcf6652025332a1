import { artByName } from '../../../core/art/art';
import { EMPTY } from '../../../core/document/layout';
import type { Layout } from '../../../core/document/layout';
import type { Tileset } from '../../../core/document/model';
import { blankRaster, blit } from '../../../core/pixels/raster';
import type { Raster } from '../../../core/pixels/raster';
import { resample } from '../../../core/pixels/resample';
import { pointAt, sameSize } from '../../../core/points';
import type { Size } from '../../../core/points';

/** An edit of the art changes few of them. */
const shrunken = new WeakMap<Raster, Raster>();

/** A map's picture with cells as small as they can be for it to be about `side` pixels long. */
export function miniature(tileset: Tileset, layout: Layout, side: number): Raster {
  const { width, height } = tileset.tileSize;
  const scale = Math.min(1, side / Math.max(layout.width * width, layout.height * height));
  const cell = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const picture = blankRaster({
    width: layout.width * cell.width,
    height: layout.height * cell.height,
  });
  const used = [...new Set(layout.cells)].filter((variant) => variant !== EMPTY);
  const names = used.map((variant) => layout.variants[variant]);
  const arts = new Map(
    artByName(tileset, names).map((art, at) => [used[at], art && shrink(art, cell)]),
  );
  layout.cells.forEach((variant, at) => {
    const art = arts.get(variant);
    const { x, y } = pointAt(layout, at);
    if (art) blit(picture, art, { x: x * cell.width, y: y * cell.height });
  });
  return picture;
}

function shrink(art: Raster, size: Size): Raster {
  const known = shrunken.get(art);
  if (!known || !sameSize(known, size)) shrunken.set(art, resample(art, size));
  return shrunken.get(art)!;
}
