import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { checkNotEmpty, InputError, within } from '../../core/errors';
import { isAseprite } from '../../core/formats/aseprite/parse';
import { asepriteSheets } from '../../core/formats/aseprite/sheets';
import { checkImageCount } from '../../core/formats/sheet/add-images';
import { checkTileSize, findSheet } from '../../core/formats/sheet/sheet';
import type { Sheet } from '../../core/formats/sheet/sheet';
import type { SheetLink } from '../../core/tileset/model';
import {
  byName,
  hasExtension,
  isAsepriteName,
  isImageName,
  stemOf,
} from '../../protocol/file-names';
import { attempt, readBytes } from './disk';
import { decodeSheet, decodeTileImage } from './png';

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
  return [{ name, image: decodeSheet(bytes), warnings: [] }];
}

/** A picture that is one tile. */
export function decodeTile(path: string, bytes: Buffer): Sheet {
  if (!isAseprite(bytes) && !isAsepriteName(path)) {
    return { name: stemOf(path), image: decodeTileImage(bytes), warnings: [] };
  }
  const [picture] = decodeSheets(path, bytes);
  checkTileSize(picture.image);
  return picture;
}

export function readSheets(path: string): Sheet[] {
  return within(path, () => decodeSheets(path, readBytes(path)));
}

export function readLinkedSheet({ path, tileset }: Pick<SheetLink, 'path' | 'tileset'>): Sheet {
  const sheets = readSheets(path);
  return within(path, () => findSheet(sheets, tileset));
}

export function readTileImages(paths: readonly string[]): Sheet[] {
  checkImageCount(paths.length);
  return paths.map((path) => within(path, () => decodeTile(path, readBytes(path))));
}

/** Of a sprite and a PNG of the same name, which is its export, only the PNG is listed. */
export function listImages(folder: string): string[] {
  return within(folder, () => {
    const names = attempt('cannot be listed', () => readdirSync(folder))
      .filter((name) => isImageName(name) && !name.startsWith('.'))
      .sort(byName.compare);
    if (names.length === 0) throw new InputError('has no PNG images in it');
    const exported = new Set(names.filter((name) => hasExtension(name, '.png')).map(stemOf));
    return names
      .filter((name) => !isAsepriteName(name) || !exported.has(stemOf(name)))
      .map((name) => join(folder, name));
  });
}
