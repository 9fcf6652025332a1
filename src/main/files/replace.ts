/**
 * Replaces a file by writing a draft beside it and renaming that. npm's write-file-atomic does the
 * same, but ignores a short write, so on a full disk it puts half a file in place of a whole one.
 */
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../core/errors';
import { isHeld } from './processes';

const DRAFT = /^\.tilewright-(\d+)-[\da-f]{8}\.tmp$/;
const ANYONE_WRITES = 0o222;

const sweptFolders = new Set<string>();

/** New contents that are safely on the disk, but not yet in the file's place. */
export interface Draft {
  commit(): void;
  discard(): void;
}

export function writeDraft(path: string, contents: string | Uint8Array): Draft {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old) {
    // A rename asks only the folder's permission.
    if ((old.mode & ANYONE_WRITES) === 0) throw new InputError('is read-only');
    fs.accessSync(path, fs.constants.W_OK);
  }
  const target = behindLinks(path);
  const folder = dirname(target);
  sweep(folder);

  const draft = join(folder, `.tilewright-${process.pid}-${randomBytes(4).toString('hex')}.tmp`);
  const file = fs.openSync(draft, 'wx', old?.mode);
  const discard = (): void => ifPossible(() => fs.rmSync(draft));
  const orDiscard = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      discard();
      throw error;
    }
  };
  orDiscard(() => {
    try {
      fs.writeFileSync(file, contents);
      if (old) {
        ifPossible(() => fs.fchownSync(file, old.uid, old.gid));
        ifPossible(() => fs.fchmodSync(file, old.mode));
      }
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
  });
  const commit = (): void => {
    orDiscard(() => fs.renameSync(draft, target));
    ifPossible(() => flushFolder(folder));
  };
  return { commit, discard };
}

/** Until then, a power cut could undo a rename. */
function flushFolder(path: string): void {
  const folder = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(folder);
  } finally {
    fs.closeSync(folder);
  }
}

/** Unlike `realpath`, it also follows a link to a file that does not exist yet. */
function behindLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Removes the drafts of processes that were killed. Once, since a batch writes thousands of files. */
function sweep(folder: string): void {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  ifPossible(() => {
    for (const name of fs.readdirSync(folder)) {
      const [path, pid] = [join(folder, name), DRAFT.exec(name)?.[1]];
      if (pid && !isHeld(path, Number(pid))) fs.rmSync(path);
    }
  });
}

/** For steps that some disks and users are not allowed, and that a save can do without. */
function ifPossible(step: () => void): void {
  try {
    step();
  } catch {
    // The contents matter more.
  }
}
