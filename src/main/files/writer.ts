/**
 * The one rule for replacing the user's files, which every command and dialog writes through.
 *
 * - An input is never replaced.
 * - A picture or table that the user named is replaced, as by any tool, and so is JSON of the same kind.
 * - Any other file is replaced only if it is our own unedited output. Otherwise that takes the
 *   user's consent, and a copy is kept first.
 */
import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, within } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { counted } from '../../core/words';
import { attempt, readBytes } from './disk';
import { checkWritable, FileTransaction } from './replace';
import type { ReplacedFiles } from './replaced-files';
import { digestOfOutput, readStamp } from './stamps';

const CONFLICTS_SHOWN = 12;
export const EXISTS = 'already exists';
const FOREIGN = `${EXISTS}, and no export or import wrote it`;
const EDITED = 'has been edited since it was written';

/** By their text, since they can have any name, and a damaged one is spared too. */
const AUTHORED_JSON = [
  { mark: /"format"\s*:\s*"tilewright"/, kind: 'a tileset' },
  { mark: /"tilewidth"\s*:/, kind: 'a Tiled file' },
];

interface Conflict {
  readonly path: string;
  readonly reason: string;
}

/** Files that only the user's consent may replace. */
export class ConflictError extends InputError {
  constructor(readonly conflicts: readonly Conflict[]) {
    super(describeConflicts(conflicts, (path) => `${path}:`).join('\n'));
  }
}

export function describeConflicts(
  conflicts: readonly Conflict[],
  nameOf: (path: string) => string,
): string[] {
  const lines = conflicts.slice(0, CONFLICTS_SHOWN).map((it) => `${nameOf(it.path)} ${it.reason}.`);
  const more = conflicts.length - lines.length;
  return more > 0 ? [...lines, `And ${counted(more, 'more file')}.`] : lines;
}

export interface OutputFile {
  readonly path: string;
  /** The owner in the stamp that the new contents have. Without one, the kind holds no stamp. */
  readonly owner?: string;
  /** For an unstamped file that the user did not name: the digest of our last output there, or ''. */
  readonly lastDigest?: string;
  /** For an unstamped file that the user named: what the old one must match. */
  readonly signature?: RegExp;
  /** Why even our own unedited output must stay. */
  readonly conflict?: string;
}

export interface WriterOptions {
  /** The files that the tileset or the command reads. */
  readonly inputs?: readonly string[];
  /** Given once the user has consented: where the files in conflict are copied to. */
  readonly backup?: ReplacedFiles;
  /** Files that refer to one another, so that a copy of one is of no use without the rest. */
  readonly together?: readonly string[];
}

export type AddFile = (file: OutputFile, contents: string | Uint8Array) => void;

/** Writes some files, all or none. */
export class Writer {
  private readonly inputs: ReadonlySet<string | undefined>;
  private readonly files: OutputFile[] = [];
  private readonly transaction = new FileTransaction();

  constructor(private readonly options: WriterOptions = {}) {
    this.inputs = new Set(options.inputs?.map(identityOf).filter(Boolean));
  }

  checkInput(path: string): void {
    if (!this.inputs.has(identityOf(path))) return;
    throw new InputError(`${path}: is being read, so it cannot be replaced. Choose another name.`);
  }

  conflictsAmong(files: readonly OutputFile[]): Conflict[] {
    return files.flatMap((file) => {
      this.checkInput(file.path);
      const reason = within(file.path, () => checkWritable(file.path) && conflictOf(file));
      return reason ? [{ path: file.path, reason }] : [];
    });
  }

  /** Refuses what `write` would, before the work of making the contents. Gives those to back up. */
  check(files: readonly OutputFile[]): string[] {
    const conflicts = this.conflictsAmong(files);
    if (conflicts.length === 0) return [];
    const { backup, together = [] } = this.options;
    if (!backup) throw new ConflictError(conflicts);
    return [...new Set([...together.filter(existsSync), ...conflicts.map(({ path }) => path)])];
  }

  /** `produce` hands over each file. Gives the folder with the copies, if any were made. */
  write(produce: (add: AddFile) => void): string | undefined {
    try {
      produce(this.add);
      return this.commit();
    } finally {
      this.transaction.discard();
    }
  }

  /** The same, for files that have to be waited for. */
  async writeAwaited(produce: (add: AddFile) => Promise<void>): Promise<string | undefined> {
    try {
      await produce(this.add);
      return this.commit();
    } finally {
      this.transaction.discard();
    }
  }

  private readonly add: AddFile = (file, contents) => {
    this.checkInput(file.path);
    this.files.push(file);
    this.transaction.add(file.path, contents);
  };

  private commit(): string | undefined {
    const conflicts = this.check(this.files);
    const copies = conflicts.length > 0 ? this.options.backup?.keep(conflicts) : undefined;
    this.transaction.commit();
    return copies;
  }
}

/** A mistyped folder is not made. */
export function checkFolderOf(path: string): void {
  within(path, () => {
    if (attempt('cannot be written', () => statSync(dirname(path))).isDirectory()) return;
    throw new InputError('cannot be written: not a directory');
  });
}

/** Nothing, if it is missing or too large to be one of ours. */
export function contentsOf(path: string): Buffer | undefined {
  const stats = existsSync(path) && statSync(path);
  return stats && stats.isFile() && stats.size <= LIMITS.fileBytes ? readBytes(path) : undefined;
}

function conflictOf({
  path,
  owner,
  lastDigest,
  signature,
  conflict,
}: OutputFile): string | undefined {
  if (statSync(path).size === 0) return conflict;
  const old = contentsOf(path) ?? Buffer.alloc(0);
  const stamp = readStamp(old);
  if (owner === undefined) {
    if (lastDigest === digestOfOutput(old)) return undefined;
    if (lastDigest !== undefined) return lastDigest ? EDITED : FOREIGN;
    const text = old.toString('latin1');
    const authored = AUTHORED_JSON.find(({ mark }) => mark.test(text));
    if (authored) return `is ${authored.kind}`;
    if (signature?.test(text) === false) return 'is not an earlier export of this kind';
    if (!stamp) return conflict;
  }
  if (!stamp) return FOREIGN;
  if (stamp.owner.toLowerCase() !== owner?.toLowerCase())
    return `belongs to the export of ${stamp.owner}`;
  return stamp.isEdited ? EDITED : conflict;
}

/** The same for every name of one file. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}
