/** A link's path is relative in the file and whole in memory, so that the file can be saved anywhere. */
import { dirname, relative, resolve, sep, win32 } from 'node:path';
import type { Tileset } from '../../core/document/model';
import { InputError, within } from '../../core/errors';
import { checkPathLength } from './disk';

export function withWholeLinks<Art>(tileset: Tileset<Art>, file: string): Tileset<Art> {
  return convertPaths(tileset, (path, index) => {
    within(`links[${index}]`, () => checkPathLength(path));
    if (hasRoot(path)) {
      throw new InputError(`links[${index}].path: must be a path relative to the tileset`);
    }
    return resolve(dirname(file), path.replaceAll('\\', '/'));
  });
}

export function withRelativeLinks<Art>(tileset: Tileset<Art>, file: string): Tileset<Art> {
  return convertPaths(tileset, (path) => {
    const short = relativePath(file, path);
    if (short) return short;
    throw new InputError(`no relative path leads to ${path}; save on its drive, or unlink it`);
  });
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
  convert: (path: string, index: number) => string,
): Tileset<Art> {
  const links = tileset.links?.map((link, index) => ({ ...link, path: convert(link.path, index) }));
  return links ? { ...tileset, links } : tileset;
}
