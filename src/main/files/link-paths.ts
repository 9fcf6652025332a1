/** A link's path is relative in the file and whole in memory, so that the file can be saved anywhere. */
import { dirname, relative, resolve, sep, win32 } from 'node:path';
import type { Tileset } from '../../core/document/model';
import { InputError, within } from '../../core/errors';
import { checkPathLength } from './disk';

export function withWholeLinks<Art>(tileset: Tileset<Art>, file: string): Tileset<Art> {
  return convertPaths(tileset, (path, place) => {
    within(place, () => checkPathLength(path));
    if (hasRoot(path)) {
      throw new InputError(`${place}.path: must be a path relative to the tileset`);
    }
    return wholePath(file, path);
  });
}

export function withRelativeLinks<Art>(tileset: Tileset<Art>, file: string): Tileset<Art> {
  return convertPaths(tileset, (path) => {
    const short = relativePath(file, path);
    if (short) return short;
    throw new InputError(`no relative path leads to ${path}; save on its drive, or unlink it`);
  });
}

/** Of a path that a tileset's file gives. */
export function wholePath(file: string, path: string): string {
  return resolve(dirname(file), path.replaceAll('\\', '/'));
}

/** From a tileset's file. None leads to another drive. */
export function relativePath(file: string, path: string): string | undefined {
  const short = relative(dirname(file), path).replaceAll(sep, '/');
  return hasRoot(short) ? undefined : short;
}

/** Windows' test covers "/…" and "C:…" too, and the "\\server" paths that would reach the network. */
export function hasRoot(path: string): boolean {
  return win32.parse(path).root !== '';
}

function convertPaths<Art>(
  tileset: Tileset<Art>,
  convert: (path: string, place: string) => string,
): Tileset<Art> {
  const { links, sources } = tileset;
  const converted = <File extends { path?: string }>(
    files: readonly File[],
    list: string,
  ): File[] =>
    files.map((file, index) =>
      file.path === undefined ? file : { ...file, path: convert(file.path, `${list}[${index}]`) },
    );
  const tiles = tileset.tiles.map((tile, index) => {
    if (!tile.modelLink) return tile;
    const path = convert(tile.modelLink.path, `tiles[${index}].modelLink`);
    return { ...tile, modelLink: { ...tile.modelLink, path } };
  });
  return {
    ...tileset,
    tiles,
    ...(links && { links: converted(links, 'links') }),
    ...(sources && { sources: converted(sources, 'sources') }),
  };
}
