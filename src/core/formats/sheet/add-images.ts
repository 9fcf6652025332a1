import { newTileset, TILE_DEFAULTS } from '../../document/defaults';
import type { Tileset } from '../../document/model';
import { appendTiles } from '../../edits/tiles';
import { InputError } from '../../errors';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { sameSize } from '../../points';
import { counted, sizeOf } from '../../words';
import type { NamedImage } from './slice';

/** Adds an unmarked tile for each image. */
export function addImages(tileset: Tileset, images: readonly NamedImage[]): Tileset {
  const tiles = images.map(({ name, image }) => {
    if (!sameSize(image, tileset.tileSize)) {
      const sizes = `${sizeOf(image)}, but the other tiles are ${sizeOf(tileset.tileSize)}`;
      throw new InputError(`"${name}" is ${sizes}.`);
    }
    return { id: name, ...TILE_DEFAULTS, edges: SQUARE.bySide(() => [null]), image };
  });
  return appendTiles(tileset, tiles);
}

export function tilesetOfImages(name: string, images: readonly NamedImage[]): Tileset {
  if (images.length === 0) throw new InputError('there are no tiles with anything drawn on them');
  const { width, height } = images[0].image;
  return addImages(newTileset(name, { width, height }), images);
}

/** Refuses too many files before any is read. */
export function checkImageCount(count: number): void {
  if (count <= LIMITS.tiles) return;
  const most = counted(LIMITS.tiles, 'tile');
  throw new InputError(`That is ${counted(count, 'image')}; the limit is ${most}.`);
}
