import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, resolve, win32 } from 'node:path';
import { allArt } from '../../core/art/art';
import { convertArt } from '../../core/document/images';
import type { Tileset } from '../../core/document/model';
import { InputError, within } from '../../core/errors';
import type { SourceFile } from '../../core/formats/import/importer';
import { describePath } from '../../core/formats/text/json';
import { parseTilesetFile, printTilesetFile } from '../../core/formats/tileset-file/tileset-file';
import { digestOf } from '../../core/pixels/raster';
import type { Raster } from '../../core/pixels/raster';
import { sameSize } from '../../core/points';
import type { Size } from '../../core/points';
import { sizeOf } from '../../core/words';
import { checkPathLength, checkSize, decodeText, readBytes } from './disk';
import { hasRoot, relativePath, withRelativeLinks, withWholeLinks } from './link-paths';
import { checkImageName, decodeTileImage, encodePng } from './png';

export function readTileset(path: string): Tileset {
  const bytes = within(path, () => readBytes(path));
  return decodeTileset(bytes, path);
}

/** `path` is where its images and linked sheets are looked for. */
export function decodeTileset(bytes: Uint8Array, path: string): Tileset {
  const readBeside = (source: string): Raster => {
    const whole = resolve(dirname(path), source.replaceAll('\\', '/'));
    const image = decodeTileImage(readBytes(whole));
    return { ...image, file: { path: whole, digest: digestOf(image) } };
  };
  return within(path, () =>
    withArt(withWholeLinks(parseTilesetFile(decodeText(bytes)), path), readBeside),
  );
}

/** For a file that need not be on a disk. */
export function readTilesetFrom(file: SourceFile): Tileset {
  return within(file.path, () =>
    withArt(parseTilesetFile(file.text()), (source) => file.beside(source).image()),
  );
}

function withArt(stored: Tileset<string>, readBeside: (source: string) => Raster): Tileset {
  // Thousands of tiles may name one large file.
  const known = new Map<string, Raster>();
  const readOnce = (source: string): Raster => {
    const key = win32.normalize(source);
    if (!known.has(key)) known.set(key, readBeside(source));
    return known.get(key)!;
  };
  return convertEach(stored, (source, size) =>
    fitting(readImage(source, readOnce), size, stored.tileSize),
  );
}

/** Its linked sheets, the game's files, and the images that it names by a path. */
export function filesReadBy({ links = [], sources = [], tiles }: Tileset): string[] {
  const images = tiles.flatMap(allArt).flatMap(({ file }) => file ?? []);
  return [...links, ...sources, ...images].flatMap(({ path }) => path ?? []);
}

/** Art goes inside the file, unless it was named by a path and has not been drawn on. */
export function encodeTileset(tileset: Tileset, path: string): string {
  return within(path, () => {
    const bytes = printWithArt(withRelativeLinks(tileset, path), path);
    // Never replace a file with one that could not be opened again.
    checkSize(bytes.length);
    const text = decodeText(bytes);
    parseTilesetFile(text);
    return text;
  });
}

/** The printer copies its text at each level, so the art is put in afterwards, in place of marks. */
function printWithArt(tileset: Tileset, path: string): Buffer {
  // As long as a data URL, so that lines break alike.
  const mark = `data:${randomUUID().repeat(3)}`;
  const urls: Buffer[] = [];
  const marked = convertEach(tileset, (image, size) => {
    const named = pathOf(fitting(image, size, tileset.tileSize), path);
    if (named) return named;
    urls.push(Buffer.from(toDataUrl(image)));
    return `${mark}${urls.length - 1}`;
  });
  const parts = printTilesetFile(marked).split(new RegExp(`${mark}(\\d+)`));
  return Buffer.concat(parts.map((part, at) => (at % 2 ? urls[Number(part)] : Buffer.from(part))));
}

/** An image whose file is gone is embedded, so that the tileset opens again. */
function pathOf(image: Raster, tilesetPath: string): string | undefined {
  const { file } = image;
  if (file?.digest !== digestOf(image) || !existsSync(file.path)) return undefined;
  // The "./" keeps a name that starts with "data:" a path.
  return relativePath(tilesetPath, file.path)?.replace(/^data:/i, './$&');
}

/** Converts all art, and names the tile of any that is refused. */
function convertEach<From, To>(
  tileset: Tileset<From>,
  convert: (art: From, size: Size) => To,
): Tileset<To> {
  return convertArt(tileset, (art, index, field, size) =>
    within(describePath(tileset, ['tiles', index, ...field]), () => convert(art, size)),
  );
}

function fitting(image: Raster, size: Size, tileSize: Size): Raster {
  if (sameSize(image, size)) return image;
  const source = sameSize(size, tileSize) ? '"tileSize" is' : `the tile's "size" covers`;
  throw new InputError(`is ${sizeOf(image)}, but ${source} ${sizeOf(size)}`);
}

function toDataUrl(image: Raster): string {
  return `data:image/png;base64,${encodePng(image).toString('base64')}`;
}

function readImage(source: string, readBeside: (source: string) => Raster): Raster {
  const dataUrl = /^data:[^,]*,/i.exec(source);
  if (dataUrl) return decodeTileImage(Buffer.from(source.slice(dataUrl[0].length), 'base64'));
  checkPathLength(source);
  return within(source, () => {
    if (hasRoot(source)) throw new InputError('must be a path relative to the tileset');
    checkImageName(source);
    return readBeside(source);
  });
}
