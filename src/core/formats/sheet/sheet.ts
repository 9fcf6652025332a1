import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import type { Size } from '../../points';
import { counted, listed, sizeOf } from '../../words';
import { guessGrid } from './guess';
import { guessShapedGrid } from './guess-shaped';
import type { NamedImage, SheetGrid } from './slice';

/** An image to cut into tiles: a file's picture, or one of its tilesets laid out by rows. */
export interface Sheet extends NamedImage {
  /** The tileset's name, which no other in the file has. The picture has none. */
  readonly tileset?: string;
  /** The grid that the file gives. A tileset's is certain. */
  readonly grid?: SheetGrid;
  /** Of a picture that is one tile: the size in its file, from which it may have been shrunk. */
  readonly fullSize?: Size;
  /** What the file has and the image lacks. */
  readonly warnings: readonly string[];
}

export interface SheetFile {
  /** A file that is dropped on a browser has none. */
  readonly path?: string;
  /** The picture, then each tileset. */
  readonly sheets: readonly Sheet[];
}

/** `likely` is a size that the author is known to use. */
export function firstGrid({ image, grid }: Sheet, likely?: Size): SheetGrid {
  return grid ?? guessShapedGrid(image, guessGrid(image, likely));
}

/** The named tileset, or without a name the picture. */
export function findSheet(sheets: readonly Sheet[], tileset?: string): Sheet {
  const found = sheets.find((sheet) => sheet.tileset === tileset);
  if (found) return found;
  throw new InputError(`has no tileset "${tileset}"; it has ${listTilesets(sheets) || 'none'}`);
}

export function listTilesets(sheets: readonly Sheet[]): string {
  return listed(sheets.flatMap(({ tileset }) => (tileset === undefined ? [] : `"${tileset}"`)));
}

export function checkSheetSize(size: Size): void {
  const area = size.width * size.height;
  const isTooLong = Math.max(size.width, size.height) > LIMITS.sheetSide;
  if (area > 0 && area <= LIMITS.sheetPixels && !isTooLong) return;
  const [side, all] = [LIMITS.sheetSide, LIMITS.sheetPixels].map((it) => counted(it, 'pixel'));
  throw new InputError(`is ${sizeOf(size)}; a sheet is 1 to ${side} a side, and ${all} in all`);
}

export function checkTileSize(size: Size): void {
  if (Math.max(size.width, size.height) <= LIMITS.tileSide && size.width * size.height > 0) return;
  throw new InputError(`is ${sizeOf(size)}; a tile is 1 to ${LIMITS.tileSide} pixels a side`);
}
