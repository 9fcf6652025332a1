import { pictureBounds } from '../../art/compose';
import type { Layout } from '../../document/layout';
import type { MapSpec, Tileset } from '../../document/model';
import type { Raster } from '../../pixels/raster';
import { composeMap } from './compose-map';

/** A map's picture with cells as small as they can be for it to be about `side` pixels long. */
export function miniature(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
  side: number,
): Raster {
  const { width, height } = pictureBounds(tileset, layouts[0]);
  return composeMap(tileset, map, layouts, Math.min(1, side / Math.max(width, height)));
}
