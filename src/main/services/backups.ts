import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, within } from '../../core/errors';
import { parseTilesetFile } from '../../core/formats/tileset-file';
import { decodeText, makePrivateFolder, readBytes, writeWhole } from '../files/disk';
import { digestOf } from '../files/stamps';

const FILES_KEPT = 50;
/** Short enough for any file system, even at four bytes a letter. */
const NAME_LETTERS = 50;

/** The version that each file's last save replaced. Not beside the file, where git would find it. */
export class Backups {
  constructor(private readonly folder: string) {}

  /** Contents that do not open are kept apart, so that they never displace a version that does. */
  keep(path: string, contents: Buffer): void {
    const place = this.placeOf(path) + (isTileset(contents) ? '' : '.unreadable');
    within(this.folder, () => {
      makePrivateFolder(this.folder);
      writeWhole(place, contents);
    });
    const newestFirst = readdirSync(this.folder)
      .map((name) => join(this.folder, name))
      .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time);
    for (const old of newestFirst.slice(FILES_KEPT)) rmSync(old.path, { force: true });
  }

  read(path: string): Buffer {
    const backup = this.placeOf(path);
    if (existsSync(backup)) return within(backup, () => readBytes(backup));
    throw new InputError(
      `${basename(path)} has no previous version. Each save keeps the one that it replaces.`,
    );
  }

  private placeOf(path: string): string {
    return join(this.folder, `${digestOf(path)}-${basename(path).slice(-NAME_LETTERS)}`);
  }
}

function isTileset(contents: Buffer): boolean {
  try {
    parseTilesetFile(decodeText(contents));
    return true;
  } catch {
    return false;
  }
}
