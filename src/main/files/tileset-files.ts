/** A tileset's JSON and its own files of art, which are read, compared and replaced as one. */
import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { convertArt } from '../../core/document/images';
import type { MapSpec, Tileset } from '../../core/document/model';
import { InputError, within } from '../../core/errors';
import { artStems, artSuffix } from '../../core/formats/tileset-file/art-names';
import { parseTilesetFile, printTilesetFile } from '../../core/formats/tileset-file/tileset-file';
import { LIMITS } from '../../core/limits';
import { sumOf } from '../../core/numbers';
import { sameRaster } from '../../core/pixels/raster';
import type { Raster } from '../../core/pixels/raster';
import { isImageName, isModelName } from '../../protocol/files';
import { artFolderOf, isInArtFolder, isOwnTexture } from './art-folder';
import { decodeText, readBytes } from './disk';
import { fileTypeOf, toDataUrl } from './file-types';
import { wholePath } from './link-paths';
import { decodeTileImage, encodePng } from './png';
import { ifPossible } from './replace';
import { digestOf, digestOfOutput } from './stamps';
import { encodeTileset, filesReadBy } from './tileset';
import type { ArtFiles } from './tileset';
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
    const take = (source: string, isOwn: typeof isInArtFolder): string => {
      const file = fileNamed(path, source);
      if (file && !art.has(file) && isOwn(path, file))
        art.set(
          file,
          within(file, () => readBytes(file)),
        );
      return source;
    };
    const takeArt = (source: string): string => take(source, isInArtFolder);
    convertArt(stored, takeArt, takeArt);
    for (const source of Object.values(stored.textures ?? {})) take(source, isOwnTexture);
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

/**
 * With their art inside the JSON, unless that would be too large to open. Nothing if they are no
 * tileset.
 */
export function asFewFiles(files: TilesetFiles): TilesetFiles | undefined {
  const { path, json, art } = files;
  const stored = storedIn(json);
  const artBytes = sumOf([...art.values()].map(({ length }) => length));
  if (!stored || art.size === 0 || artBytes > LIMITS.fileBytes) return stored && files;
  const embed = (source: string): string => {
    const bytes = art.get(fileNamed(path, source) ?? '');
    return bytes ? toDataUrl(bytes) : source;
  };
  const textures =
    stored.textures &&
    Object.fromEntries(Object.entries(stored.textures).map(([name, it]) => [name, embed(it)]));
  const whole = Buffer.from(printTilesetFile({ ...convertArt(stored, embed, embed), textures }));
  return whole.length > LIMITS.fileBytes ? files : { path, json: whole, art: new Map() };
}

/** Nothing for a data URL, or for a path that opening the tileset refuses. */
function fileNamed(file: string, source: string): string | undefined {
  const isPath = source.length <= LIMITS.pathLength && !/^data:/i.test(source);
  return isPath && (isImageName(source) || isModelName(source))
    ? wholePath(file, source)
    : undefined;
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
  const history =
    old && continues ? { text: new TextDecoder().decode(old.json), unedited } : undefined;
  const files = tileset.artFiles ? artFilesOf(tileset, path, art, old) : undefined;
  return { path, json: Buffer.from(encodeTileset(tileset, path, { history, files })), art };
}

/** A name that every disk takes, perhaps in one folder. */
const PLAIN_PATH = /^(?:(\w[\w -]*)\/)?\w[\w .-]*$/;

/** Finds each piece of art a file that is no one else's, and notes its bytes in `art`. */
function artFilesOf(
  tileset: Tileset,
  path: string,
  art: Map<string, Buffer>,
  old?: TilesetFiles,
): ArtFiles {
  const folder = artFolderOf(path);
  const inputs = new Set(filesReadBy(tileset, false));
  const stems = artStems(
    tileset.tiles.map(({ id }) => id),
    (id) => digestOf(id).slice(0, 6),
  );
  // On many disks, a texture "Grass.png" is the very file of the tile "grass".
  const taken = new Set<string>();
  const place = (
    stem: string,
    extension: string,
    holdsIt: (there: Buffer) => boolean,
    encode: () => Buffer,
  ): string => {
    for (let number = 1; ; number++) {
      const file = join(folder, `${stem}${number > 1 ? `@copy-${number}` : ''}${extension}`);
      if (taken.has(file.toLowerCase()) || inputs.has(file)) continue;
      const there = old?.art.get(file) ?? (isOwnTexture(path, file) ? contentsOf(file) : undefined);
      // The same picture keeps its bytes, whatever program wrote them.
      if (there && holdsIt(there)) art.set(file, there);
      else if (old?.art.has(file) || !lstatSync(file, { throwIfNoEntry: false }))
        art.set(file, encode());
      else continue;
      taken.add(file.toLowerCase());
      return file;
    }
  };
  const placeBytes = (stem: string, extension: string, bytes: Uint8Array): string =>
    place(
      stem,
      extension,
      (there) => there.equals(bytes),
      () => Buffer.from(bytes),
    );
  return {
    image: (image, tile, field) =>
      place(
        stems[tile] + artSuffix(field),
        '.png',
        (there) => shows(there, image),
        () => encodePng(image),
      ),
    model: (bytes, tile) => placeBytes(stems[tile], fileTypeOf(bytes).extension, bytes),
    // Where the models look for it if that can be, so that other programs find it too.
    texture({ bytes, contentKey }, name) {
      const [isPlain, inner = ''] = PLAIN_PATH.exec(name) ?? [];
      const there = inner ? lstatSync(join(folder, inner), { throwIfNoEntry: false }) : undefined;
      const extension = extname(name);
      return isPlain && there?.isDirectory() !== false
        ? placeBytes(name.slice(0, -extension.length), extension, bytes)
        : placeBytes(`@texture-${digestOf(contentKey)}`, fileTypeOf(bytes).extension, bytes);
    },
  };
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
  if (old.art.size === 0) return;
  const inner = new Set([...old.art.keys()].map((it) => dirname(it)).filter((it) => it !== folder));
  for (const it of [...inner, folder])
    ifPossible(() => readdirSync(it).length === 0 && rmdirSync(it));
}
