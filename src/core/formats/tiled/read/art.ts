/** Cuts the art of a Tiled tileset from its one sheet, or from its collection of images. */
import { InputError, within } from '../../../errors';
import { CLEAR, fromHex } from '../../../pixels/color';
import type { Color } from '../../../pixels/color';
import { pixelAt, rasterFrom } from '../../../pixels/raster';
import type { Raster } from '../../../pixels/raster';
import { sizeOf } from '../../../words';
import type { SourceFile } from '../../import/importer';
import type { PixelBudget } from '../../import/sizes';
import type { LinkSource } from '../../sheet/link';
import { gridSize, sliceSheet } from '../../sheet/slice';
import type { SheetGrid } from '../../sheet/slice';
import { fromBase64 } from './layer-data';
import { colorOf } from './schema';
import type { TileData, TilesetData } from './schema';

export interface Art {
  readonly id: number;
  readonly name: string;
  readonly image: Raster;
}

/** A tile of a collection that is not needed may be unreadable. */
export function readArt(
  tileset: TilesetData,
  file: SourceFile,
  budget: PixelBudget,
  isNeeded: (id: number) => boolean,
): { art: Art[]; columns?: number; warnings: string[] } {
  if (tileset.image !== undefined) {
    return { ...cutSheet(tileset, imageFile(file, tileset.image), budget), warnings: [] };
  }
  const art: Art[] = [];
  const warnings: string[] = [];
  for (const tile of tileset.tiles) {
    const { id, image } = tile;
    if (image === undefined) continue;
    const read = (): [ImageFile, Raster] => {
      const own = imageFile(file, image);
      return [own, within(own.path, () => own.image())];
    };
    let found: [ImageFile, Raster];
    try {
      found = within(`tile ${id}`, read);
    } catch (error) {
      if (isNeeded(id) || !(error instanceof InputError)) throw error;
      warnings.push(`Left out a tile that no visible cell shows: ${error.message}.`);
      continue;
    }
    art.push(within(`tile ${id}`, () => cutOut(tile, ...found, budget)));
  }
  return { art, warnings };
}

/** The file that the tiles are cut from, if they all are from one. */
export function sheetOf(tileset: TilesetData, file: SourceFile): LinkSource | undefined {
  if (tileset.image === undefined || isEmbedded(tileset.image)) return undefined;
  const sheet = file.beside(tileset.image);
  return { path: sheet.path, sheet: { image: sheet.image() }, grid: gridOf(tileset) };
}

function gridOf({
  tilewidth,
  tileheight,
  margin,
  spacing,
  transparentcolor,
}: TilesetData): SheetGrid {
  const tileSize = { width: tilewidth, height: tileheight };
  return { tileSize, margin, spacing, key: keyOf(transparentcolor) };
}

/** An embedded image has no name of its own. */
type ImageFile = Pick<SourceFile, 'path' | 'image'> & { readonly stem?: string };

export function isEmbedded(reference: string): boolean {
  return /^data:/i.test(reference);
}

function imageFile(file: SourceFile, reference: string): ImageFile {
  if (reference === '') throw new InputError('its image names no file');
  if (!isEmbedded(reference)) return file.beside(reference);
  const base64 = reference.slice(reference.indexOf(',') + 1);
  return { path: 'the embedded image', image: () => file.embedded(fromBase64(base64)) };
}

function cutSheet(
  tileset: TilesetData,
  file: ImageFile,
  budget: PixelBudget,
): { art: Art[]; columns: number } {
  const grid = gridOf(tileset);
  return within(file.path, () => {
    const sheet = file.image();
    budget.spend(sheet);
    // The counts that the file declares go stale, so Tiled too goes by the image.
    const cuts = sliceSheet(sheet, grid);
    const art = cuts.map(({ name, image }, id) => ({ id, name, image }));
    return { art, columns: gridSize(sheet, grid).width };
  });
}

function cutOut(tile: TileData, file: ImageFile, source: Raster, budget: PixelBudget): Art {
  const { id, x, y, width = source.width, height = source.height } = tile;
  if (x + width > source.width || y + height > source.height) {
    throw new InputError(`reaches outside ${file.path}, which is ${sizeOf(source)}`);
  }
  budget.spend({ width, height });
  const key = keyOf(tile.transparentcolor);
  const image = rasterFrom({ width, height }, (across, down) => {
    const color = pixelAt(source, x + across, y + down);
    return color === key ? CLEAR : color;
  });
  const isWhole = width === source.width && height === source.height;
  return { id, name: (isWhole && file.stem) || `tile ${id}`, image };
}

function keyOf(text: string): Color | undefined {
  if (text === '') return undefined;
  const color = colorOf(text);
  if (color) return fromHex(color);
  throw new InputError(`the transparent colour "${text}" must be like #ff00ff`);
}
