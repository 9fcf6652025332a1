/** A tileset's JSON and its own PNG files, which are read, compared and replaced as one. */
import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { convertArt } from '../../core/document/images';
import type { MapSpec, Tileset } from '../../core/document/model';
import { InputError, within } from '../../core/errors';
import { artStems, artSuffix } from '../../core/formats/tileset-file/art-names';
import { parseTilesetFile, printTilesetFile } from '../../core/formats/tileset-file/tileset-file';
import { LIMITS } from '../../core/limits';
import { sameRaster } from '../../core/pixels/raster';
import type { Raster } from '../../core/pixels/raster';
import { isImageName } from '../../protocol/files';
import { artFolderOf, isInArtFolder } from './art-folder';
import { decodeText, readBytes } from './disk';
import { wholePath } from './link-paths';
import { decodeTileImage, encodePng } from './png';
import { ifPossible } from './replace';
import { digestOf, digestOfOutput } from './stamps';
import { encodeTileset, filesReadBy, toDataUrl } from './tileset';
import { contentsOf, Writer } from './writer';
import type { OutputFile, WriterOptions } from './writer';

export interface TilesetFiles {
  readonly path: string;
  readonly json: Buffer;
  /** By whole path. */
  readonly art: ReadonlyMap<string, Buffer>;
}

/** As they are on the disk, whether or not they open. */
export function readTilesetFiles(path: string): TilesetFiles {
  const json = within(path, () => readBytes(path));
  const art = new Map<string, Buffer>();
  const stored = json.includes('"artFiles"') ? storedIn(json) : undefined;
  if (stored?.artFiles) {
    convertArt(stored, (source) => {
      const image = imageNamed(path, source);
      if (!image || art.has(image) || !isInArtFolder(path, image)) return;
      art.set(
        image,
        within(image, () => readBytes(image)),
      );
    });
  }
  return { path, json, art };
}

export function tilesetFilesAt(path: string): TilesetFiles | undefined {
  return existsSync(path) ? readTilesetFiles(path) : undefined;
}

export function pathsOf({ path, art }: TilesetFiles): string[] {
  return [path, ...art.keys()];
}

export function digestOfFiles(files: TilesetFiles): string {
  return digestOf(files.json) + digestOfArt(files);
}

/** Empty if it has no files of art. */
export function digestOfArt({ art }: TilesetFiles): string {
  return art.size === 0 ? '' : digestOf([...art.values()].map(digestOf).join());
}

/** One file with their art inside it. Nothing if they are no tileset. */
export function asOneFile({ path, json, art }: TilesetFiles): Buffer | undefined {
  const stored = storedIn(json);
  if (!stored || art.size === 0) return stored && json;
  const embedded = convertArt(stored, (source) => {
    const png = art.get(imageNamed(path, source) ?? '');
    return png ? toDataUrl(png) : source;
  });
  return Buffer.from(printTilesetFile(embedded));
}

/** Nothing for a data URL, or for a path that opening the tileset refuses. */
function imageNamed(file: string, source: string): string | undefined {
  const isPath = source.length <= LIMITS.pathLength && !/^data:/i.test(source);
  return isPath && isImageName(source) ? wholePath(file, source) : undefined;
}

function storedIn(json: Buffer): Tileset<string> | undefined {
  try {
    return parseTilesetFile(decodeText(json));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export interface SaveOptions {
  /** What is at the path now. */
  readonly old?: TilesetFiles;
  /** Whether the tileset is the next version of `old`, so that its maps are written as changes. */
  readonly continues?: boolean;
  /** See `FileHistory`. */
  readonly unedited?: readonly MapSpec[];
}

export function encodeTilesetFiles(
  tileset: Tileset,
  path: string,
  { old, continues, unedited }: SaveOptions = {},
): TilesetFiles {
  const art = new Map<string, Buffer>();
  const inputs = new Set(filesReadBy(tileset, false));
  const stems = artStems(
    tileset.tiles.map(({ id }) => id),
    (id) => digestOf(id).slice(0, 6),
  );
  const fileFor = (image: Raster, tile: number, field: readonly PropertyKey[]): string => {
    for (let number = 1; ; number++) {
      const name = `${stems[tile]}${artSuffix(field)}${number > 1 ? `@copy-${number}` : ''}.png`;
      const file = join(artFolderOf(path), name);
      if (art.has(file) || inputs.has(file)) continue;
      const there =
        old?.art.get(file) ?? (isInArtFolder(path, file) ? contentsOf(file) : undefined);
      // The same picture keeps its bytes, whatever program wrote them.
      if (there && shows(there, image)) art.set(file, there);
      else if (old?.art.has(file) || !lstatSync(file, { throwIfNoEntry: false }))
        art.set(file, encodePng(image));
      else continue;
      return file;
    }
  };
  const history =
    old && continues ? { text: new TextDecoder().decode(old.json), unedited } : undefined;
  const text = encodeTileset(tileset, path, {
    history,
    fileFor: tileset.artFiles ? fileFor : undefined,
  });
  return { path, json: Buffer.from(text), art };
}

function shows(png: Buffer, image: Raster): boolean {
  try {
    return sameRaster(decodeTileImage(png), image);
  } catch {
    return false;
  }
}

/**
 * Writes all or none, the JSON last. `json` says when that may be replaced; by default while it is
 * still `old`'s. Gives the folder with the copies, if any were made.
 */
export function writeTilesetFiles(
  files: TilesetFiles,
  old: TilesetFiles | undefined,
  options: Omit<WriterOptions, 'together'>,
  json: OutputFile = { path: files.path, lastDigest: old ? digestOfOutput(old.json) : '' },
): string | undefined {
  if (!existsSync(dirname(files.path)))
    throw new InputError(`${files.path}: cannot be written: its folder is gone`);
  return new Writer({ ...options, together: old && pathsOf(old) }).write((add) => {
    for (const [path, png] of files.art) {
      const was = old?.art.get(path);
      if (!contentsOf(path)?.equals(png))
        add({ path, lastDigest: was ? digestOfOutput(was) : '' }, png);
    }
    add(json, files.json);
  });
}

/** Removes the art that `old` had and the tileset no longer reads, and then the folder if it is empty. */
export function removeUnusedArt(old: TilesetFiles, used: readonly string[]): void {
  const [folder, stays] = [artFolderOf(old.path), new Set(used)];
  for (const [path, png] of old.art)
    if (!stays.has(path)) ifPossible(() => contentsOf(path)?.equals(png) && rmSync(path));
  if (old.art.size > 0) ifPossible(() => readdirSync(folder).length === 0 && rmdirSync(folder));
}
