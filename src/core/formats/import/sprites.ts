/** The sprites that share a sheet with a Wang set's terrain: houses, trees and the like. */
import { edgeLine } from '../../art/edges/edge-profile';
import { SQUARE } from '../../grid/square/square-cell';
import { CLEAR } from '../../pixels/color';
import type { Raster } from '../../pixels/raster';
import { pointAt } from '../../points';
import { addImages } from '../sheet/add-images';
import type { TileImage } from '../sheet/add-images';
import { findBigTiles, tileImages, withParts } from '../sheet/big-tiles';
import type { SheetCut } from '../sheet/slice';
import { convertTileset } from './convert';
import type { ImportResult } from './importer';
import type { ImportedTileset, WangSet } from './model';

const MAP_WIDTH_IN_SPRITES = 10;
const MOST_MAP_WIDTH = 64;

export interface Sprites {
  readonly images: readonly TileImage[];
  /** Of the source's tiles that they are made of. */
  readonly ids: ReadonlySet<number>;
}

/** Of the unlabelled art, the big tiles and the cells that hold a figure of their own. */
export function findSprites(
  { tiles, columns, layout }: ImportedTileset,
  wangSet: WangSet,
): Sprites {
  const labelled = new Set(wangSet.labels.map(({ tile }) => tile));
  // The images of a collection differ in size, and lie on no grid. Art that is not square never fills a side.
  if (columns === undefined || layout) return { images: [], ids: new Set() };
  const cuts = tiles.map(({ id, name, image }): SheetCut => {
    const sheetCell = pointAt({ width: columns, height: tiles.length / columns }, id);
    return {
      name,
      image,
      sheetCell,
      fate: !labelled.has(id) && standsFree(image) ? 'tile' : 'empty',
    };
  });
  const groups = findBigTiles(cuts).filter((group) => !group.some((id) => labelled.has(id)));
  const marked = withParts(cuts, groups);
  return {
    // The terrain comes in without the sheet's layout.
    images: tileImages(marked, groups).map((image) => ({ ...image, sheetCell: undefined })),
    ids: new Set(marked.flatMap(({ fate }, id) => (fate === 'empty' ? [] : id))),
  };
}

/** Art that fills a whole side goes on in another cell, as terrain or a wall does. */
function standsFree(image: Raster): boolean {
  return (
    image.pixels.some((color) => color !== CLEAR) &&
    SQUARE.sides.every((side) => edgeLine(image, side).includes(CLEAR))
  );
}

/** The Wang set's tiles, and then the sprites without sockets. The map grows to have room for big ones. */
export function convertWithSprites(
  source: ImportedTileset,
  wangSet: WangSet,
  { images, ids }: Sprites,
): ImportResult {
  const tiles = source.tiles.filter(({ id }) => !ids.has(id));
  const { tileset, warnings } = convertTileset({ ...source, tiles }, wangSet);
  const side = Math.max(
    1,
    ...images.flatMap(({ size }) => (size ? [size.width, size.height] : [])),
  );
  const width = Math.min(MOST_MAP_WIDTH, MAP_WIDTH_IN_SPRITES * side);
  const maps = tileset.maps.map((map) =>
    width > map.width ? { ...map, width, height: Math.round(0.75 * width) } : map,
  );
  return { tileset: { ...addImages(tileset, images), maps }, warnings };
}
