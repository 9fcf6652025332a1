import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import * as z from 'zod';
import { InputError, within } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { Replacement } from '../../protocol/calls';
import { attempt, makePrivateFolder, modifiedAt, readBytes, readText } from './disk';

/** Lists where the files beside it came from. */
const INDEX = '.paths.json';
const MOST_LISTED = 200;

/** Copies of the files that were replaced with the user's consent, in a folder for each time. */
export class ReplacedFiles {
  private readonly folder: string;

  constructor(settingsFolder: string) {
    this.folder = join(settingsFolder, 'replaced');
  }

  /** Gives the folder that the copies are in. */
  keep(paths: readonly string[]): string {
    const day = new Date().toISOString().slice(0, 10);
    const folder = join(this.folder, `${day}-${randomUUID().slice(0, 8)}`);
    within(`Nothing was replaced, as no copy could be kept. ${this.folder}`, () => {
      makePrivateFolder(folder);
      attempt('cannot be written', () => {
        for (const path of paths) copyFileSync(path, join(folder, basename(path)));
        writeFileSync(join(folder, INDEX), JSON.stringify(paths.map((path) => resolve(path))));
      });
    });
    removeExpired(this.folders());
    return folder;
  }

  /** Newest first. */
  list(): Replacement[] {
    return this.folders()
      .map((id) => ({ id, paths: pathsIn(id), time: statSync(id).mtimeMs }))
      .filter(({ paths }) => paths.length > 0)
      .sort((a, b) => b.time - a.time)
      .slice(0, MOST_LISTED);
  }

  read(id: string): { path: string; bytes: Buffer }[] {
    return this.find(id).paths.map((path) => {
      const copy = join(id, basename(path));
      return { path, bytes: within(copy, () => readBytes(copy)) };
    });
  }

  delete(id: string): void {
    attempt('The copy cannot be deleted', () => rmSync(this.find(id).id, { recursive: true }));
  }

  private find(id: string): Replacement {
    const found = this.list().find((it) => it.id === id);
    if (found) return found;
    throw new InputError('That copy is no longer kept.');
  }

  private folders(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names.map((name) => join(this.folder, name));
  }
}

/** For what is kept in case the user wants it back. */
export function removeExpired(paths: readonly string[]): void {
  const oldest = Date.now() - LIMITS.recoveryDays * 24 * 60 * 60 * 1000;
  for (const path of paths) {
    const time = modifiedAt(path);
    if (time < oldest) rmSync(path, { recursive: true, force: true });
  }
}

/** None, if the copying was cut short. */
function pathsIn(folder: string): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(readText(join(folder, INDEX))));
  } catch {
    return [];
  }
}
