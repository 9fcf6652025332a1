import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { win32 } from 'node:path';
import { allArt } from '../../core/art/art';
import { framedIn, isOverhanging, withHeadroom } from '../../core/art/headroom';
import { getOrInsert } from '../../core/collections';
import { exceededLimit } from '../../core/document/limits';
import { convertArt } from '../../core/document/images';
import type { ModelArt, Tileset } from '../../core/document/model';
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
import { isInArtFolder, isOwnTexture } from './art-folder';
import { checkPathLength, checkSize, dataOf, decodeText, readBytes } from './disk';
import { toDataUrl } from './file-types';
import { pathsOutside } from './images';
import { hasRoot, relativePath, wholePath, withRelativeLinks, withWholeLinks } from './link-paths';
import { modelOpener, ModelSaver, pathsOfModel } from './models/stored-models';
import type { ModelStore, FilesBeside } from './models/stored-models';
import { checkImageName, decodeTileImage, encodePng } from './png';

export function readTileset(path: string): Tileset {
  const bytes = within(path, () => readBytes(path));
  return decodeTileset(bytes, path);
}

/** `path` is where its images and linked sheets are looked for, unless `art` has them by whole path. */
export function decodeTileset(
  bytes: Uint8Array,
  path: string,
  art?: ReadonlyMap<string, Buffer>,
): Tileset {
  const bytesOf = (source: string): Buffer => {
    const whole = wholePath(path, source);
    return art?.get(whole) ?? readBytes(whole);
  };
  return within(path, () => {
    const stored = withWholeLinks(parseTilesetFile(decodeText(bytes)), path);
    const placeOf = (source: string): { path: string; isOwn?: boolean } => {
      const whole = wholePath(path, source);
      const isOwn = stored.artFiles && isInArtFolder(path, whole);
      return { path: whole, ...(isOwn && { isOwn }) };
    };
    const readBeside = (source: string): Raster => {
      const image = decodeTileImage(bytesOf(source));
      return { ...image, file: { ...placeOf(source), digest: digestOf(image) } };
    };
    return withArt(stored, readBeside, {
      exists: (source) => existsSync(wholePath(path, source)),
      bytes: bytesOf,
      isOutside(source) {
        const whole = wholePath(path, source);
        const isOwn = art?.has(whole) || isOwnTexture(path, whole);
        return !isOwn && pathsOutside(dirname(path), [whole]).length > 0;
      },
      placeOf,
    });
  });
}

/** For a file that need not be on a disk. */
export function readTilesetFrom(file: SourceFile): Tileset {
  return within(file.path, () =>
    withArt(parseTilesetFile(file.text()), (source) => file.beside(source).image(), {
      exists: (source) => file.beside(source).exists(),
      bytes: (source) => file.beside(source).bytes(),
      isOutside: () => false,
      placeOf: () => undefined,
    }),
  );
}

function withArt(
  stored: Tileset<string>,
  readBeside: (source: string) => Raster,
  neighbours: FilesBeside,
): Tileset {
  // Thousands of tiles may name one large file.
  const known = new Map<string, Raster>();
  const readOnce = (source: string): Raster => {
    const key = win32.normalize(source);
    return getOrInsert(known, key, () => readBeside(source));
  };
  let room = stored.tileSize;
  const openImage = (source: string, size: Size, index: number): Raster => {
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
  };
  const { textures: _textures, ...tileset } = convertEach(
    stored,
    openImage,
    modelOpener(stored, neighbours),
  );
  return room === stored.tileSize ? tileset : withHeadroom(tileset, room);
}

/** Its linked sheets and models, the game's files, and the art that it names by a path. */
export function filesReadBy(
  { links = [], sources = [], tiles }: Tileset,
  includesOwnArt: boolean = true,
): string[] {
  const filesOf = <File extends { isOwn?: boolean }>(art: readonly { file?: File }[]): File[] =>
    art.flatMap(({ file }) => (file && (includesOwnArt || !file.isOwn) ? file : []));
  const images = filesOf(tiles.flatMap(allArt));
  const modelLinks = tiles.flatMap(({ modelLink }) => modelLink ?? []);
  return [
    ...[...links, ...modelLinks, ...sources, ...images].flatMap(({ path }) => path ?? []),
    ...new Set(filesOf(tiles.flatMap(({ model }) => model ?? [])).flatMap(pathsOfModel)),
  ];
}

/** Each gives the whole path of the file that is to hold some art. */
export interface ArtFiles extends Pick<ModelStore, 'model' | 'texture'> {
  image(image: Raster, tileIndex: number, field: readonly PropertyKey[]): string;
}

interface EncodeOptions {
  readonly history?: FileHistory;
  /** Without these, the art goes inside the JSON. */
  readonly files?: ArtFiles;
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
function printWithArt(tileset: Tileset, path: string, { history, files }: EncodeOptions): Buffer {
  // As long as a data URL, so that lines break alike.
  const mark = `data:${randomUUID().repeat(3)}`;
  const urls: Buffer[] = [];
  const embedded = (bytes: Uint8Array): string =>
    `${mark}${urls.push(Buffer.from(toDataUrl(bytes))) - 1}`;
  // The "./" keeps a name that starts with "data:" a path.
  const named = (file: string): string => relativePath(path, file)!.replace(/^data:/i, './$&');
  const models = new ModelSaver(path, {
    model: (bytes, index) => (files ? named(files.model(bytes, index)) : embedded(bytes)),
    texture: (image, name) => (files ? named(files.texture(image, name)) : embedded(image.bytes)),
    named,
  });
  const saveImage = (
    image: Raster,
    size: Size,
    index: number,
    field: readonly PropertyKey[],
  ): string => {
    const file =
      namedFileOf(fitting(image, size, tileset.tileSize), path) ??
      files?.image(image, index, field);
    return file ? named(file) : embedded(encodePng(image));
  };
  const converted = convertEach(tileset, saveImage, (model, index) => models.save(model, index));
  const marked = { ...converted, textures: models.textures() };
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
  convertModel: (model: ModelArt<From>, tileIndex: number) => ModelArt<To>,
): Tileset<To> {
  const at = <T>(path: readonly PropertyKey[], work: () => T): T =>
    within(describePath(tileset, ['tiles', ...path]), work);
  return convertArt(
    tileset,
    (art, index, field, size) => at([index, ...field], () => convert(art, size, index, field)),
    (model: ModelArt<From>, index: number) =>
      at([index, 'model'], () => convertModel(model, index)),
  );
}

function fitting(image: Raster, size: Size, tileSize: Size): Raster {
  if (sameSize(image, size)) return image;
  const source = sameSize(size, tileSize) ? '"tileSize" is' : `the tile's "size" covers`;
  throw new InputError(`is ${sizeOf(image)}, but ${source} ${sizeOf(size)}`);
}

function readImage(source: string, readBeside: (source: string) => Raster): Raster {
  const data = dataOf(source);
  if (data) return decodeTileImage(data);
  checkPathLength(source);
  return within(source, () => {
    if (hasRoot(source)) throw new InputError('must be a path relative to the tileset');
    checkImageName(source);
    return readBeside(source);
  });
}
