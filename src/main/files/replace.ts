/**
 * Replaces files by writing drafts beside them and renaming those. npm's write-file-atomic does so
 * for one file, but ignores a short write, so on a full disk it leaves half a file.
 */
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError, messageOf, within } from '../../core/errors';
import { attempt } from './disk';
import { isHeld } from './processes';

const DRAFT = /^\.tilewright-(\d+)-[\da-f]{8,}\.tmp$/;
/** A long batch holds its first drafts until it ends. */
const DRAFT_MILLISECONDS = 24 * 60 * 60 * 1000;
const ANYONE_WRITES = 0o222;
const RENAME_PAUSES = [10, 30, 100, 300, 600];

const cleanedFolders = new Set<string>();

interface Draft {
  /** As the user knows it. */
  readonly path: string;
  /** The same, behind any symbolic links. */
  readonly target: string;
  readonly temporary: string;
}

/** The file is whole at every moment: it holds either the old contents or the new. */
export function writeWhole(path: string, contents: string | Uint8Array): void {
  const draft = writeDraft(path, contents);
  try {
    attempt('cannot be written', () => rename(draft.temporary, draft.target));
  } finally {
    remove(draft.temporary);
  }
  flushFolder(dirname(draft.target));
}

/** Files that are replaced all together or not at all. A failure names its file. */
export class FileTransaction {
  private readonly drafts: Draft[] = [];
  private readonly newFolders: string[] = [];

  /** Makes the file's folder if it is missing. */
  add(path: string, contents: string | Uint8Array): void {
    within(path, () => {
      const folder = dirname(path);
      if (!fs.existsSync(folder)) {
        attempt('cannot be written', () => fs.mkdirSync(folder));
        this.newFolders.push(folder);
      }
      this.drafts.push(writeDraft(path, contents));
    });
  }

  commit(): void {
    const olds: (string | undefined)[] = [];
    let renamed = 0;
    try {
      for (const { path, target, temporary } of this.drafts) {
        within(path, () =>
          attempt('cannot be written', () => {
            // Nothing can fail after the last one.
            if (renamed < this.drafts.length - 1) olds.push(keepOldVersion(target));
            rename(temporary, target);
          }),
        );
        renamed++;
      }
    } catch (error) {
      const stuck = this.drafts.slice(0, renamed).filter((it, at) => !restore(it, olds[at]));
      if (stuck.length === 0) throw error;
      const lines = stuck.map(({ path }) => `${path}: was replaced, and cannot be put back`);
      throw new InputError([messageOf(error), ...lines].join('\n'));
    } finally {
      for (const old of olds) if (old) remove(old);
    }
    new Set(this.drafts.map(({ target }) => dirname(target))).forEach(flushFolder);
    this.drafts.length = this.newFolders.length = 0;
  }

  /** Leaves no trace of whatever has not been committed. */
  discard(): void {
    for (const { temporary } of this.drafts) remove(temporary);
    for (const folder of this.newFolders) ifPossible(() => fs.rmdirSync(folder));
  }
}

/** A rename would destroy a device such as /dev/null, and asks only the folder's permission. */
export function checkWritable(path: string): fs.Stats | undefined {
  return attempt('cannot be written', () => {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile())
      throw new InputError(stats.isDirectory() ? 'is a folder' : 'is not a file');
    if ((stats.mode & ANYONE_WRITES) === 0) throw new InputError('is read-only');
    fs.accessSync(path, fs.constants.W_OK);
    return stats;
  });
}

function writeDraft(path: string, contents: string | Uint8Array): Draft {
  const old = checkWritable(path);
  return attempt('cannot be written', () => {
    const target = resolveLinks(path);
    removeStaleDrafts(dirname(target));
    const temporary = temporaryBeside(target);
    const file = fs.openSync(temporary, 'wx', old?.mode);
    try {
      fs.writeFileSync(file, contents);
      if (old) {
        ifPossible(() => fs.fchownSync(file, old.uid, old.gid));
        ifPossible(() => fs.fchmodSync(file, old.mode));
      }
      fs.fsyncSync(file);
    } catch (error) {
      remove(temporary);
      throw error;
    } finally {
      fs.closeSync(file);
    }
    return { path, target, temporary };
  });
}

function temporaryBeside(path: string): string {
  return join(dirname(path), `.tilewright-${process.pid}-${randomBytes(8).toString('hex')}.tmp`);
}

/** Keeps a file's contents within reach once it is replaced. Not every disk has hard links. */
function keepOldVersion(path: string): string | undefined {
  if (!fs.existsSync(path)) return undefined;
  const name = temporaryBeside(path);
  if (!ifPossible(() => fs.linkSync(path, name))) fs.copyFileSync(path, name);
  return name;
}

function restore({ target }: Draft, old?: string): boolean {
  return ifPossible(() => (old ? rename(old, target) : fs.rmSync(target)));
}

/** On Windows, a virus scanner or an indexer often holds a new file for a moment. */
function rename(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? RENAME_PAUSES : []) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  fs.renameSync(from, to);
}

/** Until then, a power cut could undo a rename. */
function flushFolder(path: string): void {
  ifPossible(() => {
    const folder = fs.openSync(path, 'r');
    try {
      fs.fsyncSync(folder);
    } finally {
      fs.closeSync(folder);
    }
  });
}

/** Unlike `realpath`, it also follows a link to a file that does not exist yet. */
function resolveLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return resolveLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Removes the drafts of processes that were killed. Once, since a batch writes thousands of files. */
function removeStaleDrafts(folder: string): void {
  if (cleanedFolders.has(folder)) return;
  cleanedFolders.add(folder);
  ifPossible(() => {
    for (const name of fs.readdirSync(folder)) {
      const [path, pid] = [join(folder, name), DRAFT.exec(name)?.[1]];
      if (pid && !isHeld(path, Number(pid), DRAFT_MILLISECONDS)) fs.rmSync(path);
    }
  });
}

function remove(path: string): void {
  ifPossible(() => fs.rmSync(path));
}

/** For steps that some disks and users are not allowed, and that a save can do without. */
export function ifPossible(step: () => unknown): boolean {
  try {
    step();
    return true;
  } catch {
    return false;
  }
}
