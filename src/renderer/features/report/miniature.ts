import { artByName } from '../../../core/art/art';
import { composeCells, composeOver } from '../../../core/art/compose';
import type { Layout } from '../../../core/document/layout';
import type { Tileset } from '../../../core/document/model';
import type { Raster } from '../../../core/pixels/raster';
import { resample } from '../../../core/pixels/resample';
import { sameSize } from '../../../core/points';
import type { Size } from '../../../core/points';

/** An edit of the art changes few of them. */
const shrunken = new WeakMap<Raster, Raster>();

/** A map's picture with cells as small as they can be for it to be about `side` pixels long. */
export function miniature(tileset: Tileset, layouts: readonly Layout[], side: number): Raster {
  const [{ width, height }, [ground, ...above]] = [tileset.tileSize, layouts];
  const scale = Math.min(1, side / Math.max(ground.width * width, ground.height * height));
  const cell = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const artsOf = ({ variants, cells }: Layout): (Raster | undefined)[] => {
    const used = new Set(cells);
    const names = variants.map((name, variant) => (used.has(variant) ? name : ''));
    return artByName(tileset, names).map((art) => art && shrink(art, cell));
  };
  const picture = composeCells(ground, ground.cells, artsOf(ground), cell);
  for (const layout of above) composeOver(picture, layout, layout.cells, artsOf(layout));
  return picture;
}

function shrink(art: Raster, size: Size): Raster {
  const known = shrunken.get(art);
  if (!known || !sameSize(known, size)) shrunken.set(art, resample(art, size));
  return shrunken.get(art)!;
}
