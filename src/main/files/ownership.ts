/** Whether an export may write over what is already there. Each refusal is an InputError. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, within } from '../../core/errors';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file';
import { escapeXml } from '../../core/formats/xml-writer';
import { LIMITS } from '../../core/limits';
import type { SheetLink } from '../../core/tileset/model';
import { hasExtension } from '../../protocol/file-names';
import { attempt, checkReplaceable, readBytes } from './disk';
import { readStamp } from './stamps';
import type { Stamp } from './stamps';

const ADVICE = 'Move it away, or export under another name.';

/** What to do with a stamped file. One that was edited in another program is never written. */
export type Verdict = 'write' | 'up-to-date' | 'keep-edits';

/** A file that the user has named may be replaced, unless it is a tileset or serves another export. */
export function checkNamedFile(path: string): void {
  if (hasExtension(path, TILESET_EXTENSION)) {
    throw new InputError(`an export cannot be named *${TILESET_EXTENSION}, as tilesets are`);
  }
  checkReplaceable(path);
  if (!attempt('cannot be written', () => statSync(dirname(path))).isDirectory()) {
    throw new InputError('cannot be written: not a directory');
  }
  const old = contentsOf(path);
  if (!old) return;
  // A tileset can have any name. Its text is not parsed, so that a damaged one is spared too.
  if (/"format"\s*:\s*"tilewright"/.test(old.toString('latin1'))) {
    throw new InputError('is a tileset, which an export cannot replace');
  }
  const owner = readStamp(old)?.owner;
  if (owner !== undefined) checkOwner(owner, basename(path));
}

/** The artist's sheet often has the tileset's own name, which is the one that Export proposes. */
export function spareLinkedSheets(links: readonly SheetLink[], paths: readonly string[]): void {
  const sheets = links.map((link) => link.path).filter(existsSync);
  const path = paths.find((it) => sheets.some((sheet) => isSameFile(sheet, it)));
  if (path === undefined) return;
  throw new InputError(`${path}: is a linked sheet of this tileset. Export under another name.`);
}

export function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) =>
    within(path, () =>
      attempt('cannot be reached', () => statSync(path, { bigint: true, throwIfNoEntry: false })),
    ),
  );
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

interface Claim {
  readonly stamp: Stamp;
  /** Whether the user named this very file. */
  readonly isNamed: boolean;
  /** For a file that maps depend on: the names of those that are being written with it. */
  readonly maps?: ReadonlySet<string>;
}

export function judgeStampedFile(path: string, { stamp, isNamed, maps }: Claim): Verdict {
  checkReplaceable(path);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return 'write';
  const old = readStamp(contentsOf(path) ?? Buffer.alloc(0));
  if (!old) {
    if (isNamed) return 'write';
    throw new InputError(`is in the way, and no export of ${stamp.owner} wrote it. ${ADVICE}`);
  }
  checkOwner(old.owner, stamp.owner);
  if (old.contents === stamp.contents) return 'up-to-date';

  const keepsNumbers = maps && old.numbering === stamp.numbering;
  if (old.isEdited) {
    if (keepsNumbers) return 'keep-edits';
    throw new InputError(
      `was edited after it was exported, and no longer fits the tileset. ${ADVICE}`,
    );
  }
  const user = maps && !keepsNumbers && findUser(path, maps);
  if (user) {
    throw new InputError(
      `also serves ${user}, whose tiles would be scrambled. Move that map away, or export under another name.`,
    );
  }
  return 'write';
}

function checkOwner(owner: string, claimant: string): void {
  if (owner.toLowerCase() === claimant.toLowerCase()) return;
  throw new InputError(`belongs to the export of ${owner}. ${ADVICE}`);
}

/** A Tiled map beside the file that refers to it, such as a copy or another seed's. */
function findUser(path: string, except: ReadonlySet<string>): string | undefined {
  const [folder, name] = [dirname(path), basename(path)];
  const spellings = [escapeXml(name), JSON.stringify(name).slice(1, -1)];
  const references = spellings.flatMap((it) => [`"${it}"`, `"./${it}"`]);
  return attempt('cannot be checked', () => readdirSync(folder))
    .filter((other) => /\.tm[xj]$/i.test(other) && !except.has(other))
    .find((other) => {
      const map = contentsOf(join(folder, other));
      return references.some((reference) => map?.includes(reference));
    });
}

function contentsOf(path: string): Buffer | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= LIMITS.fileBytes ? readBytes(path) : undefined;
}
