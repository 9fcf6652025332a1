import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { win32 } from 'node:path';
import { allArt } from '../../core/art/art';
import { framedIn, isOverhanging, withHeadroom } from '../../core/art/headroom';
import { exceededLimit } from '../../core/document/limits';
import { convertArt } from '../../core/document/images';
import type { Tileset } from '../../core/document/model';
import { InputError, within } from '../../core/errors';
import type { SourceFile } from '../../core/formats/import/importer';
import { describePath } from '../../core/formats/text/json';
import { parseTilesetFile, printTilesetFile } from '../../core/formats/tileset-file/tileset-file';
import type { FileHistory } from '../../core/formats/tileset-file/tileset-file';
import { digestOf } from '../../core/pixels/raster';
import type { Raster } from '../../core/pixels/raster';
import { sameSize } from '../../core/points';
import type { Size } from '../../core/points';
import { sizeOf } from '../../core/words';
import { isInArtFolder } from './art-folder';
import { checkPathLength, checkSize, decodeText, readBytes } from './disk';
import { hasRoot, relativePath, wholePath, withRelativeLinks, withWholeLinks } from './link-paths';
import { checkImageName, decodeTileImage, encodePng } from './png';

export function readTileset(path: string): Tileset {
  const bytes = within(path, () => readBytes(path));
  return decodeTileset(bytes, path);
}

/** `path` is where its images and linked sheets are looked for. */
export function decodeTileset(bytes: Uint8Array, path: string): Tileset {
  return within(path, () => {
    const stored = withWholeLinks(parseTilesetFile(decodeText(bytes)), path);
    return withArt(stored, (source) => {
      const whole = wholePath(path, source);
      const image = decodeTileImage(readBytes(whole));
      const isOwn = stored.artFiles && isInArtFolder(path, whole);
      return { ...image, file: { path: whole, digest: digestOf(image), ...(isOwn && { isOwn }) } };
    });
  });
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
  let room = stored.tileSize;
  const tileset = convertEach(stored, (source, size, index) => {
    const art = readImage(source, readOnce);
    if (!isOverhanging(stored, stored.tiles[index], art))
      return fitting(art, size, stored.tileSize);
    const grown = {
      width: Math.max(room.width, art.width),
      height: Math.max(room.height, art.height),
    };
    if (sameSize(grown, room)) return art;
    const excess = exceededLimit(framedIn(stored, grown));
    if (excess) throw new InputError(excess);
    room = grown;
    return art;
  });
  return room === stored.tileSize ? tileset : withHeadroom(tileset, room);
}

/** Its linked sheets, the game's files, and the images that it names by a path. */
export function filesReadBy(
  { links = [], sources = [], tiles }: Tileset,
  includesOwnArt: boolean = true,
): string[] {
  const images = tiles
    .flatMap(allArt)
    .flatMap(({ file }) => (file && (includesOwnArt || !file.isOwn) ? file : []));
  return [...links, ...sources, ...images].flatMap(({ path }) => path ?? []);
}

interface EncodeOptions {
  readonly history?: FileHistory;
  /** Gives the whole path of the file that is to hold an image. Without it, they go inside the JSON. */
  readonly fileFor?: (image: Raster, tileIndex: number, field: readonly PropertyKey[]) => string;
}

/** Art that the author named by a path stays that path until it is drawn on. */
export function encodeTileset(tileset: Tileset, path: string, options: EncodeOptions = {}): string {
  return within(path, () => {
    const bytes = printWithArt(withRelativeLinks(tileset, path), path, options);
    // Never replace a file with one that could not be opened again.
    checkSize(bytes.length);
    const text = decodeText(bytes);
    parseTilesetFile(text);
    return text;
  });
}

/** The printer copies its text at each level, so the art is put in afterwards, in place of marks. */
function printWithArt(tileset: Tileset, path: string, { history, fileFor }: EncodeOptions): Buffer {
  // As long as a data URL, so that lines break alike.
  const mark = `data:${randomUUID().repeat(3)}`;
  const urls: Buffer[] = [];
  const marked = convertEach(tileset, (image, size, index, field) => {
    const file =
      namedFileOf(fitting(image, size, tileset.tileSize), path) ?? fileFor?.(image, index, field);
    // The "./" keeps a name that starts with "data:" a path.
    if (file) return relativePath(path, file)!.replace(/^data:/i, './$&');
    urls.push(Buffer.from(toDataUrl(encodePng(image))));
    return `${mark}${urls.length - 1}`;
  });
  const parts = printTilesetFile(marked, history).split(new RegExp(`${mark}(\\d+)`));
  return Buffer.concat(parts.map((part, at) => (at % 2 ? urls[Number(part)] : Buffer.from(part))));
}

/** Not one that is gone or out of reach, since the tileset must open again. */
function namedFileOf(image: Raster, tilesetPath: string): string | undefined {
  const { file } = image;
  if (file?.digest !== digestOf(image) || file.isOwn || !existsSync(file.path)) return undefined;
  return relativePath(tilesetPath, file.path) && file.path;
}

/** Converts all art, and names the tile of any that is refused. */
function convertEach<From, To>(
  tileset: Tileset<From>,
  convert: (art: From, size: Size, tileIndex: number, field: readonly PropertyKey[]) => To,
): Tileset<To> {
  return convertArt(tileset, (art, index, field, size) =>
    within(describePath(tileset, ['tiles', index, ...field]), () =>
      convert(art, size, index, field),
    ),
  );
}

function fitting(image: Raster, size: Size, tileSize: Size): Raster {
  if (sameSize(image, size)) return image;
  const source = sameSize(size, tileSize) ? '"tileSize" is' : `the tile's "size" covers`;
  throw new InputError(`is ${sizeOf(image)}, but ${source} ${sizeOf(size)}`);
}

export function toDataUrl(png: Buffer): string {
  return `data:image/png;base64,${png.toString('base64')}`;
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
