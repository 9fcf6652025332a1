/** The folder beside a tileset with `artFiles`. Only the files in it that the file names are its own. */
import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file/tileset-file';
import { hasExtension } from '../../protocol/files';

/** It follows from the file's name, so that a copy of the file never writes the original's art. */
export function artFolderOf(file: string): string {
  const name = basename(file);
  const stem = hasExtension(name, TILESET_EXTENSION)
    ? name.slice(0, -TILESET_EXTENSION.length)
    : name;
  return resolve(dirname(file), `${stem}.art`);
}

/** `image` is a whole path. A symbolic link leads to a file that is someone else's. */
export function isInArtFolder(file: string, image: string): boolean {
  return dirname(image) === artFolderOf(file) && existsSync(image) && lstatSync(image).isFile();
}

/** A texture may also lie one folder further down, where its model looks for it. */
export function isOwnTexture(file: string, image: string): boolean {
  const folder = dirname(image);
  if (dirname(folder) !== artFolderOf(file)) return isInArtFolder(file, image);
  return existsSync(image) && lstatSync(folder).isDirectory() && lstatSync(image).isFile();
}
