import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, within } from '../../core/errors';
import { makePrivateFolder, readBytes, writeWhole } from '../files/disk';
import { digestOf } from '../files/stamps';

const FILES_KEPT = 50;
/** Short enough for any file system, even at four bytes a letter. */
const NAME_LETTERS = 50;

/** The version that each file's last save replaced. Not beside the file, where git would find it. */
export class Backups {
  constructor(private readonly folder: string) {}

  keep(path: string, contents: Buffer): void {
    within(this.folder, () => {
      makePrivateFolder(this.folder);
      writeWhole(this.placeOf(path), contents);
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
