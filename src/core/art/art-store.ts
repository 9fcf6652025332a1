/** Where a variant's pixels are kept: in art of its own, or in the art that the tile's variants share. */
import type { Tile } from '../document/model';
import type { Orientation } from '../grid/cell-type';
import type { Raster } from '../pixels/raster';
import { ownArtKey } from './art';

export interface ArtStore {
  /** In the tile's `images`. Without it, the store is the tile's `image`. */
  readonly key?: Orientation;
  /** What is done to the stored art to show the variant. */
  readonly turn: Orientation;
}

export function storeOf(tile: Tile<unknown>, orientation: Orientation): ArtStore {
  const key = ownArtKey(tile, orientation);
  return { key, turn: key === undefined ? orientation : 0 };
}

export function storedArt(tile: Tile, key?: Orientation): Raster | undefined {
  return key === undefined ? tile.image : tile.images?.[key];
}

export function withStoredArt(tile: Tile, key: Orientation | undefined, art: Raster): Tile {
  return key === undefined
    ? { ...tile, image: art }
    : { ...tile, images: { ...tile.images, [key]: art } };
}

export function allArt({ image, images = {} }: Tile): Raster[] {
  return [...(image ? [image] : []), ...Object.values(images)];
}
