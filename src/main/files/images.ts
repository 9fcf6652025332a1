import jpeg from 'jpeg-js';
import { realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { inflateSync } from 'node:zlib';
import type { SheetLink } from '../../core/document/model';
import { checkNotEmpty, InputError, messageOf, within } from '../../core/errors';
import { isAseprite } from '../../core/formats/aseprite/parse';
import { asepriteSheets } from '../../core/formats/aseprite/sheets';
import { checkImageCount } from '../../core/formats/sheet/add-images';
import { imageKindByName, imageKindOf, unreadImage } from '../../core/formats/sheet/image-kinds';
import { checkSheetSize, findSheet } from '../../core/formats/sheet/sheet';
import type { Sheet } from '../../core/formats/sheet/sheet';
import { withShrunkImage } from '../../core/formats/sheet/shrink';
import { LIMITS } from '../../core/limits';
import type { Raster } from '../../core/pixels/raster';
import { sameSize } from '../../core/points';
import { counted, listed, sizeOf } from '../../core/words';
import {
  byName,
  hasExtension,
  isAnyImageName,
  isAsepriteName,
  isImageName,
  stemOf,
} from '../../protocol/files';
import { attempt, namesIn, readBytes } from './disk';
import { decodeSheet } from './png';

/** The file's picture, then each of its tilesets. `path` need be no more than its name. */
export function decodeSheets(path: string, bytes: Buffer): Sheet[] {
  checkNotEmpty(bytes);
  const name = stemOf(path);
  if (isAseprite(bytes)) {
    return asepriteSheets(name, bytes, (data, most) =>
      inflateSync(data, { maxOutputLength: most }),
    );
  }
  // Adobe's swatch files are also called .ase.
  if (isAsepriteName(path)) throw new InputError('is not an Aseprite file');
  const named = imageKindByName(path);
  if (named && named !== 'PNG' && !imageKindOf(bytes)) {
    throw isImageName(path) ? new InputError(`is not a ${named} image`) : unreadImage(named);
  }
  return [{ name, image: decodeImage(bytes), warnings: [] }];
}

/** By what the bytes are, since downloads often have the wrong extension. */
export function decodeImage(bytes: Buffer): Raster {
  return imageKindOf(bytes) === 'JPEG' ? decodeJpeg(bytes) : decodeSheet(bytes);
}

/** A picture that is one tile. */
export function decodeTile(path: string, bytes: Buffer): Sheet {
  const [picture] = decodeSheets(path, bytes);
  const { width, height } = picture.image;
  return { ...withShrunkImage(picture), fullSize: { width, height } };
}

export function readSheets(path: string): Sheet[] {
  return within(path, () => decodeSheets(path, readBytes(path)));
}

export function readLinkedSheet({ path, tileset }: Pick<SheetLink, 'path' | 'tileset'>): Sheet {
  const sheets = readSheets(path);
  return within(path, () => findSheet(sheets, tileset));
}

export interface TileFile extends Sheet {
  readonly path: string;
}

export function readTileImages(paths: readonly string[]): TileFile[] {
  checkImageCount(paths.length);
  return paths.map((path) => ({ ...within(path, () => decodeTile(path, readBytes(path))), path }));
}

/** A tile for each image in the folder, and a sentence for each image that gives none. */
export function readTileFolder(folder: string): { images: TileFile[]; warnings: string[] } {
  const names = namesIn(folder)
    .filter((name) => isAnyImageName(name) && !name.startsWith('.'))
    .sort(byName.compare);
  // A PNG with another image's name is its export.
  const exported = new Set(names.filter((name) => hasExtension(name, '.png')).map(stemOf));
  const isExported = (name: string): boolean => exported.has(stemOf(name));
  const isJpeg = (name: string): boolean => imageKindByName(name) === 'JPEG';
  const warnings: string[] = [];
  const wanted = names.filter((name) => {
    if (hasExtension(name, '.png')) return true;
    if (isAsepriteName(name)) return !isExported(name);
    if (isExported(name)) warnings.push(`Left out ${name}: a PNG has the same name.`);
    else if (isJpeg(name)) return true;
    else warnings.push(`Left out ${name}: it ${unreadImage(imageKindByName(name)).message}.`);
    return false;
  });
  if (wanted.length === 0) {
    throw new InputError(
      [`${folder}: has no PNG, JPEG or Aseprite images in it`, ...warnings].join('\n'),
    );
  }
  const all = readTileImages(wanted.map((name) => join(folder, name)));
  // Packs of tiles often come with a preview.
  const size = all.find(({ path }) => !isJpeg(path))?.fullSize;
  const images = all.filter(({ path, image, fullSize = image }, at) => {
    if (!size || !isJpeg(path) || sameSize(fullSize, size)) return true;
    warnings.push(`Left out ${wanted[at]}: it is ${sizeOf(fullSize)}, not ${sizeOf(size)}.`);
    return false;
  });
  const paths = images.map(({ path }) => path);
  return { images, warnings: [...outsideNotes(pathsOutside(folder, paths)), ...warnings] };
}

/** As they truly are, since a symbolic link may lead anywhere. */
export function pathsOutside(folder: string, paths: readonly string[]): string[] {
  const real = (path: string): string => attempt('cannot be read', () => realpathSync.native(path));
  const root = real(folder);
  return [...new Set(paths.map(real))].filter((path) => {
    const way = relative(root, path);
    return way.startsWith(`..${sep}`) || isAbsolute(way);
  });
}

/** A stranger's file could name a private image, which the tileset would then hold. */
export function outsideNotes(paths: readonly string[], noun: string = 'image'): string[] {
  if (paths.length === 0) return [];
  return [`Took ${counted(paths.length, noun)} from outside its folder: ${listed(paths)}.`];
}

function decodeJpeg(bytes: Buffer): Raster {
  let image;
  try {
    // The decoder refuses a huge image by its header, before it is unpacked.
    image = jpeg.decode(bytes, { useTArray: true, maxResolutionInMP: LIMITS.sheetPixels / 1e6 });
  } catch (error) {
    const cause = messageOf(error);
    throw new InputError(
      cause.startsWith('maxResolutionInMP')
        ? `is past the limit of ${LIMITS.sheetPixels.toLocaleString('en')} pixels`
        : `is a JPEG image that cannot be read (${cause}); save it as PNG`,
    );
  }
  const { width, height, data } = image;
  checkSheetSize(image);
  return { width, height, pixels: new Uint32Array(new Uint8Array(data).buffer) };
}
