import { convertArt } from '../document/images';
import type { Tileset } from '../document/model';
import { patch } from '../document/patch';
import { InputError } from '../errors';
import { isQuarterTurn, SQUARE } from '../grid/square/square-cell';
import { flattened } from '../pixels/floating';
import { blankRaster, scaleRaster } from '../pixels/raster';
import { sameSize } from '../points';
import type { Size } from '../points';
import { checkLimits } from './update';

/** `crop` keeps each pixel as it is, and cuts or adds clear ones evenly all round. */
export type Refit = 'scale' | 'crop';

export function setTileSize(tileset: Tileset, size: Size, refit: Refit = 'scale'): Tileset {
  if (sameSize(size, tileset.tileSize)) return tileset;
  const turning = tileset.tiles.find(({ orientations }) =>
    SQUARE.orientationSets[orientations].some(isQuarterTurn),
  );
  if (turning && size.width !== size.height) {
    throw new InputError(`“${turning.id}” takes quarter turns, so the tiles must stay square.`);
  }
  const tileSize = { ...tileset.tileSize, ...size };
  return convertArt(checkLimits(patch(tileset, { tileSize, kind: undefined })), (art) => {
    if (refit === 'scale') return scaleRaster(art, size);
    const at = {
      x: Math.trunc((size.width - art.width) / 2),
      y: Math.trunc((size.height - art.height) / 2),
    };
    return flattened({ under: blankRaster(size), piece: art, at });
  });
}
