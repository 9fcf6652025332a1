import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { InputError, messageOf, within } from '../../core/errors';
import { attempt, makePrivateFolder, modifiedAt } from '../files/disk';
import { writeWhole } from '../files/replace';
import { digestOf } from '../files/stamps';
import { asFewFiles, digestOfFiles, removeUnusedArt } from '../files/tileset-files';
import type { TilesetFiles } from '../files/tileset-files';

const FILES_KEPT = 50;
/** Short enough for any file system, even at four bytes a letter. */
const NAME_LETTERS = 50;
/** What V8 serialises starts with it, and no UTF-8 text does. */
const ARCHIVE_MARK = 0xff;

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
      const kept = asFewFiles(old);
      if (kept) this.keep(old.path, packed(kept));
      removeUnusedArt(old, [...next.art.keys(), ...inputs]);
    } catch (error) {
      this.warn(`The previous version was not kept. ${messageOf(error)}`);
    }
  }

  read(path: string): TilesetFiles {
    const backup = this.placeOf(path);
    if (existsSync(backup))
      return within(backup, () =>
        unpacked(
          path,
          attempt('cannot be read', () => readFileSync(backup)),
        ),
      );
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
      .map((path) => ({ path, time: modifiedAt(path) }))
      .sort((a, b) => b.time - a.time);
    for (const old of newestFirst.slice(FILES_KEPT)) rmSync(old.path, { force: true });
  }

  private placeOf(path: string): string {
    return join(this.folder, `${digestOf(path)}-${basename(path).slice(-NAME_LETTERS)}`);
  }
}

/** A plain tileset file or, if it still has files of art, an archive of them all. */
function packed({ json, art }: TilesetFiles): Buffer {
  return art.size === 0 ? json : serialize({ json, art });
}

function unpacked(path: string, bytes: Buffer): TilesetFiles {
  if (bytes[0] !== ARCHIVE_MARK) return { path, json: bytes, art: new Map() };
  try {
    return { ...(deserialize(bytes) as Omit<TilesetFiles, 'path'>), path };
  } catch {
    throw new InputError('is damaged');
  }
}
