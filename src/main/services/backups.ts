import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, messageOf, within } from '../../core/errors';
import { makePrivateFolder, readBytes } from '../files/disk';
import { writeWhole } from '../files/replace';
import { digestOf } from '../files/stamps';
import { asOneFile, digestOfFiles, removeUnusedArt } from '../files/tileset-files';
import type { TilesetFiles } from '../files/tileset-files';

const FILES_KEPT = 50;
/** Short enough for any file system, even at four bytes a letter. */
const NAME_LETTERS = 50;

/** The version that each file's last save replaced. Not beside the file, where git would find it. */
export class Backups {
  private readonly folder: string;

  constructor(
    settingsFolder: string,
    private readonly warn: (message: string) => void,
  ) {
    this.folder = join(settingsFolder, 'backups');
  }

  /**
   * Follows a save of `next` over `old`. The old art is kept inside the copy, so its files may go.
   * That it cannot be kept does not fail the save.
   */
  supersede(old: TilesetFiles | undefined, next: TilesetFiles, inputs: readonly string[]): void {
    if (!old || digestOfFiles(old) === digestOfFiles(next)) return;
    try {
      // Contents that do not open must not displace a version that does.
      const whole = asOneFile(old);
      if (whole) this.keep(old.path, whole);
      removeUnusedArt(old, [...next.art.keys(), ...inputs]);
    } catch (error) {
      this.warn(`The previous version was not kept. ${messageOf(error)}`);
    }
  }

  read(path: string): Buffer {
    const backup = this.placeOf(path);
    if (existsSync(backup)) return within(backup, () => readBytes(backup));
    throw new InputError(
      `${basename(path)} has no previous version. Each save keeps the one that it replaces.`,
    );
  }

  private keep(path: string, contents: Buffer): void {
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

  private placeOf(path: string): string {
    return join(this.folder, `${digestOf(path)}-${basename(path).slice(-NAME_LETTERS)}`);
  }
}
