import { condensed } from '../../art/animation';
import { newTileset, TILE_DEFAULTS } from '../../document/defaults';
import type { Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { footprintOf, footprintOn } from '../../document/tiles/footprint';
import type { ArtSetting } from '../../document/tiles/projection';
import { arrangeSheet, withSheetCells } from '../../edits/tiles/sheet-cells';
import { appendTiles } from '../../edits/tiles/tiles';
import { InputError } from '../../errors';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { sameSize } from '../../points';
import type { Size } from '../../points';
import { counted, sizeOf } from '../../words';
import { linkSheet } from './link';
import type { LinkSource } from './link';
import type { NamedImage } from './slice';

export type TileImage = NamedImage & Pick<Tile, 'size' | 'holes' | 'sheetCell'>;

export function blankTileset(name: string, { grid, tileSize, cell }: ArtSetting): Tileset {
  const blank = newTileset(name, tileSize);
  if (cellTypeOf({ grid }).fillsBox) return blank;
  return patch(blank, { grid, cell, maps: blank.maps.map((map) => ({ ...map, grid })) });
}

/** Adds an unmarked tile for each image. */
export function addImages(tileset: Tileset, images: readonly TileImage[]): Tileset {
  const tiles = images.map((source): Tile => {
    const { name, image, size, holes, sheetCell } = source;
    if (!sameSize(cellSizeOf(source), tileset.tileSize)) {
      const sizes = `${sizeOf(image)}, but the other tiles are ${sizeOf(tileset.tileSize)}`;
      throw new InputError(`"${name}" is ${sizes}.`);
    }
    const edges = cellTypeOf(tileset).bySide((side) =>
      Array<null>(footprintOn(tileset, source).stretchCount(side)).fill(null),
    );
    return patch<Tile>(
      { id: name, ...TILE_DEFAULTS, edges, image },
      { size, holes, sheetCell, frames: condensed(source.frames) },
    );
  });
  return appendTiles(tileset, tiles);
}

/** The same for the images of one sheet. They keep their layout, below the tiles that are there. */
export function addSheetImages(
  tileset: Tileset,
  images: readonly TileImage[],
  link?: LinkSource,
): Tileset {
  const hasLayout = images.some(({ sheetCell }) => sheetCell);
  const top = tileset.tiles.length > 0 ? arrangeSheet(tileset).height + 1 : 0;
  const added = addImages(
    hasLayout ? withSheetCells(tileset) : tileset,
    images.map((image) => movedDown(image, top)),
  );
  return link ? linkSheet(added, link, added.tiles.slice(tileset.tiles.length), top) : added;
}

/** Past the limit it has no cell of its own. */
export function movedDown<T extends Pick<Tile, 'sheetCell'>>(item: T, rows: number): T {
  const moved = item.sheetCell && { x: item.sheetCell.x, y: item.sheetCell.y + rows };
  return { ...item, sheetCell: moved && moved.y <= LIMITS.sheetCells ? moved : undefined };
}

export function tilesetOfImages(
  name: string,
  images: readonly TileImage[],
  link?: LinkSource,
  shape?: Omit<ArtSetting, 'tileSize'>,
): Tileset {
  if (images.length === 0) throw new InputError('there are no tiles with anything drawn on them');
  return addSheetImages(
    blankTileset(name, { ...shape, tileSize: cellSizeOf(images[0]) }),
    images,
    link,
  );
}

/** In pixels. */
export function cellSizeOf(source: TileImage): Size {
  const { width, height } = footprintOf(source);
  return { width: source.image.width / width, height: source.image.height / height };
}

/** Refuses too many files before any is read. */
export function checkImageCount(count: number): void {
  if (count <= LIMITS.tiles) return;
  const most = counted(LIMITS.tiles, 'tile');
  throw new InputError(`That is ${counted(count, 'image')}; the limit is ${most}.`);
}
