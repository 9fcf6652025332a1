/** The sprites that share a sheet with a Wang set's terrain: houses, trees and the like. */
import { CLEAR } from '../../pixels/color';
import { pointAt } from '../../points';
import { addImages } from '../sheet/add-images';
import type { TileImage } from '../sheet/add-images';
import { findBigTiles, tileImages, withParts } from '../sheet/big-tiles';
import type { SheetCut } from '../sheet/slice';
import { convertTileset } from './convert';
import type { ImportResult } from './importer';
import type { ImportedTileset, WangSet } from './model';

export interface Sprites {
  readonly images: readonly TileImage[];
  /** Of the source's tiles that they are made of. */
  readonly ids: ReadonlySet<number>;
}

/** Of the unlabelled art, the big tiles and the cells that are partly clear. */
export function findSprites({ tiles, columns }: ImportedTileset, wangSet: WangSet): Sprites {
  const labelled = new Set(wangSet.labels.map(({ tile }) => tile));
  // The images of a collection differ in size, and lie on no grid.
  if (columns === undefined) return { images: [], ids: new Set() };
  const cuts = tiles.map(({ id, name, image }): SheetCut => {
    const isSprite =
      !labelled.has(id) && image.pixels.includes(CLEAR) && image.pixels.some((it) => it !== CLEAR);
    const sheetCell = pointAt({ width: columns, height: tiles.length / columns }, id);
    return { name, image, sheetCell, fate: isSprite ? 'tile' : 'empty' };
  });
  const groups = findBigTiles(cuts).filter((group) => !group.some((id) => labelled.has(id)));
  const marked = withParts(cuts, groups);
  return {
    // The terrain comes in without the sheet's layout.
    images: tileImages(marked, groups).map((image) => ({ ...image, sheetCell: undefined })),
    ids: new Set(marked.flatMap(({ fate }, id) => (fate === 'empty' ? [] : id))),
  };
}

/** The Wang set's tiles, and then the sprites without sockets. */
export function convertWithSprites(
  source: ImportedTileset,
  wangSet: WangSet,
  { images, ids }: Sprites,
): ImportResult {
  const tiles = source.tiles.filter(({ id }) => !ids.has(id));
  const { tileset, warnings } = convertTileset({ ...source, tiles }, wangSet);
  return { tileset: addImages(tileset, images), warnings };
}
