import type { Layout } from '../../../core/document/layout';
import type { MapSpec, Tileset } from '../../../core/document/model';
import { composeMap } from '../../../core/formats/png/compose-map';
import type { Raster } from '../../../core/pixels/raster';
import { resample } from '../../../core/pixels/resample';
import { sameSize } from '../../../core/points';
import type { Size } from '../../../core/points';

/** An edit of the art changes few of them. */
const shrunken = new WeakMap<Raster, Raster>();

/** A map's picture with cells as small as they can be for it to be about `side` pixels long. */
export function miniature(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
  side: number,
): Raster {
  const [{ width, height }, [ground]] = [tileset.tileSize, layouts];
  const scale = Math.min(1, side / Math.max(ground.width * width, ground.height * height));
  const cell = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  return composeMap(tileset, map, layouts, cell, shrink);
}

function shrink(art: Raster, size: Size): Raster {
  const known = shrunken.get(art);
  if (!known || !sameSize(known, size)) shrunken.set(art, resample(art, size));
  return shrunken.get(art)!;
}
