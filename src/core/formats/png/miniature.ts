import { pictureBounds } from '../../art/compose';
import { scenePicture } from '../../art/scene-picture';
import type { Layout } from '../../document/layout';
import type { MapSpec, Tileset } from '../../document/model';
import { cellTypeOf } from '../../grid/grids';
import type { Raster } from '../../pixels/raster';
import { composeMap } from './compose-map';

/** A map's picture with cells as small as they can be for it to be about `side` pixels long. */
export function miniature(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
  side: number,
): Raster {
  if (cellTypeOf(tileset).isSolid)
    return scenePicture(tileset, map, layouts, { fit: { width: side, height: side } }).picture;
  const { width, height } = pictureBounds(tileset, layouts[0]);
  return composeMap(tileset, map, layouts, Math.min(1, side / Math.max(width, height)));
}
