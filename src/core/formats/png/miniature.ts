import type { Layout } from '../../document/layout';
import type { MapSpec, Tileset } from '../../document/model';
import { composeMap } from './compose-map';
import type { Raster } from '../../pixels/raster';
import { resample } from '../../pixels/resample';
import { sameSize } from '../../points';
import type { Size } from '../../points';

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
