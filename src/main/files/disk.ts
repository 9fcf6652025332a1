/** Reading files, with failures put in words. Callers add the file's name. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, within } from '../../core/errors';
import { imageKindOf } from '../../core/formats/sheet/image-kinds';
import { LIMITS } from '../../core/limits';
import { counted, megabytes } from '../../core/words';

export function readBytes(path: string): Buffer {
  return attempt('cannot be read', () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError('is not a file');
    checkSize(stats.size);
    // Some of the system's own files claim to be empty, and then never end.
    return stats.size === 0 ? Buffer.alloc(0) : readFileSync(path);
  });
}

export function readText(path: string): string {
  return decodeText(readBytes(path));
}

/** Drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const kind = imageKindOf(bytes);
    if (kind) throw new InputError(`is an image in ${kind} format, not a tileset or a map`);
    throw new InputError('is not UTF-8 text; save it again as UTF-8');
  }
}

/** Unlike the others here, it names the folder when it fails. */
export function namesIn(folder: string): string[] {
  return within(folder, () => attempt('cannot be listed', () => readdirSync(folder)));
}

/** In milliseconds since 1970, or 0 if there is no such file. */
export function modifiedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Nothing if it is no data URL. */
export function dataOf(uri: string): Buffer | undefined {
  const start = /^data:[^,]*,/i.exec(uri)?.[0];
  return start === undefined ? undefined : Buffer.from(uri.slice(start.length), 'base64');
}

/** The folder itself or, when it is gone, the nearest one above it. */
export function nearestFolder(path: string): string {
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  return isFolder || dirname(path) === path ? path : nearestFolder(dirname(path));
}

export function checkSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new InputError(`is larger than the limit of ${megabytes(LIMITS.fileBytes)}`);
}

/** For a path that a file names. Working through one of many megabytes would take hours. */
export function checkPathLength(path: string): void {
  if (path.length <= LIMITS.pathLength) return;
  const most = counted(LIMITS.pathLength, 'character');
  throw new InputError(`names a path longer than the limit of ${most}`);
}

/** Turns an error from the operating system into an InputError that gives its reason. */
export function attempt<T>(failure: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const reason = reasonOf(error);
    throw reason ? new InputError(`${failure}: ${reason}`, { cause: error }) : error;
  }
}

export function reasonOf(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}

/** For copies of the user's work, which others on the machine have no business reading. */
export function makePrivateFolder(path: string): void {
  attempt('cannot be written', () => mkdirSync(path, { recursive: true, mode: 0o700 }));
}
