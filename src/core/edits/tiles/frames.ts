/** Edits of a tile's animation. */
import { startsWithStill, withStoredArt } from '../../art/art';
import type { Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { artSizeOf } from '../../document/tiles/footprint-art';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { blankRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { counted } from '../../words';
import { checkLimits, updateTile } from '../update';

const DEFAULT_DURATION = 150;

/** Puts a copy after the frame. A still tile's art becomes its first frame. */
export function duplicateFrame(tileset: Tileset, id: string, index: number): Tileset {
  const grown = updateTile(tileset, id, (tile) => {
    const image = tile.image ?? blankRaster(artSizeOf(tileset, tile));
    const { frames = [{ image, duration: DEFAULT_DURATION }] } = tile;
    if (frames.length >= LIMITS.frames)
      throw new InputError(`A tile can have at most ${counted(LIMITS.frames, 'frame')}.`);
    return { ...tile, image, frames: frames.toSpliced(index, 0, frames[index]) };
  });
  return checkLimits(grown);
}

/** With one frame left, the tile stands still and shows it. */
export function deleteFrame(tileset: Tileset, id: string, index: number): Tileset {
  return updateTile(tileset, id, (tile) => {
    const frames = tile.frames!.toSpliced(index, 1);
    const isStill = frames.length < 2;
    const image = isStill || startsWithStill(tile) ? frames.at(0)?.image : undefined;
    return patch(tile, { image: image ?? tile.image, frames: isStill ? undefined : frames });
  });
}

export function setFrameDuration(
  tileset: Tileset,
  id: string,
  index: number,
  duration: number,
): Tileset {
  return updateTile(tileset, id, (tile) => withFrame(tile, index, { duration }));
}

export function redrawFrame(tileset: Tileset, id: string, index: number, image: Raster): Tileset {
  return updateTile(tileset, id, (tile) =>
    index === 0 && startsWithStill(tile)
      ? withStoredArt(tile, undefined, image)
      : withFrame(tile, index, { image }),
  );
}

function withFrame(
  tile: Tile,
  index: number,
  changes: { image?: Raster; duration?: number },
): Tile {
  const frame = patch(tile.frames![index], changes);
  return frame === tile.frames![index]
    ? tile
    : { ...tile, frames: tile.frames!.with(index, frame) };
}
