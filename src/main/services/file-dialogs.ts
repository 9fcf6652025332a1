import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import { InputError } from '../../core/errors';
import { safeStem } from '../../core/formats/export/safe-names';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file/tileset-file';
import { counted } from '../../core/words';
import type { FileRequest, Startup, WindowCalls } from '../../protocol/calls';
import { hasExtension, withExtension } from '../../protocol/files';
import { nearestFolder } from '../files/disk';
import type { ReplacedFiles } from '../files/replaced-files';
import { ConflictError, describeConflicts, EXISTS } from '../files/writer';

export type DialogKind = Pick<FileRequest, 'kind' | 'extension'>;

export interface DialogShell extends Pick<WindowCalls, 'chooseFile' | 'askToReplace'> {
  readonly kind: Startup['shell'];
}

/** Asks one window's user for a path, and for leave to replace what is there. */
export class FileDialogs {
  /** Where the next dialog opens. */
  folder: string = process.cwd();

  constructor(
    private readonly shell: DialogShell,
    private readonly replaced: ReplacedFiles,
  ) {}

  async choose(request: Omit<FileRequest, 'folder'>): Promise<string | null> {
    const path = await this.shell.chooseFile({ ...request, folder: nearestFolder(this.folder) });
    if (path !== null) this.folder = dirname(path);
    return path;
  }

  /** The dialog shows the files with these extensions, if it can. */
  async chooseFolder(
    title: string,
    [extension, ...alsoOpens]: readonly string[],
  ): Promise<string | null> {
    const path = await this.choose({
      action: 'folder',
      title,
      kind: 'Folder',
      extension,
      alsoOpens,
    });
    if (path !== null) this.folder = path;
    return path;
  }

  /** Asks for a path, and then does as `writeOrAsk` does. */
  async writeChosen<Result>(
    request: Omit<FileRequest, 'folder' | 'action'>,
    write: (path: string, backup?: ReplacedFiles) => Result | Promise<Result>,
  ): Promise<Result | null> {
    const chosen = await this.choose({ ...request, action: 'save' });
    if (chosen === null) return null;
    const path = withExtension(chosen, request.extension);
    return this.writeOrAsk(path, (backup) => write(path, backup), {
      rename: () =>
        this.writeChosen({ ...request, suggestedName: this.freeName(basename(path)) }, write),
      // The system's dialog asks about replacing, but only of the name as it was typed.
      confirmed: this.shell.kind === 'desktop' ? chosen : undefined,
    });
  }

  /** If `write` throws a ConflictError and the user consents, it runs again with a place for copies. */
  async writeOrAsk<Result>(
    path: string,
    write: (backup?: ReplacedFiles) => Result | Promise<Result>,
    { rename, confirmed }: { rename?: () => Promise<Result | null>; confirmed?: string } = {},
  ): Promise<Result | null> {
    try {
      return await write();
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      const { conflicts } = error;
      if (conflicts.every((it) => it.path === confirmed && it.reason.startsWith(EXISTS))) {
        return write(this.replaced);
      }
      const nameOf = (file: string): string => `“${relative(dirname(path), file)}”`;
      const answer = await this.shell.askToReplace({
        title: `Replace ${conflicts.length > 1 ? counted(conflicts.length, 'file') : nameOf(conflicts[0].path)}?`,
        reasons: describeConflicts(conflicts, nameOf),
        canRename: rename !== undefined,
      });
      if (answer === 'replace') return write(this.replaced);
      return answer === 'rename' && rename ? rename() : null;
    }
  }

  /** The name, or the first of "name 2", "name 3" and so on that the folder lacks. */
  freeName(name: string): string {
    const extension = extensionOf(name);
    const stem = name.slice(0, name.length - extension.length);
    let free = name;
    for (let n = 2; existsSync(join(this.folder, free)); n++) free = `${stem} ${n}${extension}`;
    return free;
  }
}

export function refuseExisting(paths: readonly string[], reason: string): void {
  const conflicts = paths.filter(existsSync).map((path) => ({ path, reason }));
  if (conflicts.length > 0) throw new ConflictError(conflicts);
}

export function extensionOf(path: string): string {
  return hasExtension(path, TILESET_EXTENSION) ? TILESET_EXTENSION : extname(path);
}

export function safeName(stem: string, { extension }: DialogKind): string {
  return (safeStem(stem) || 'tileset') + extension;
}

export function notChosen(path: string): InputError {
  return new InputError(`${path} was not chosen in a dialog.`);
}
