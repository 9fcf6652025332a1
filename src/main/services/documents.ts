import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import type { Tileset } from '../../core/document/model';
import { InputError, messageOf, within } from '../../core/errors';
import { safeStem } from '../../core/formats/export/safe-names';
import { parsePalette } from '../../core/formats/palette/palette';
import { describeFieldWarnings } from '../../core/formats/tileset-file/field-warnings';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file/tileset-file';
import { counted } from '../../core/words';
import type {
  FileChange,
  FileRequest,
  GalleryEntry,
  Opened,
  Startup,
  WindowCalls,
} from '../../protocol/calls';
import { fileNameOf, hasExtension, withExtension } from '../../protocol/files';
import type { FileVersion } from '../../protocol/files';
import { decodeText, nearestFolder, readBytes, readText } from '../files/disk';
import { checkWritable } from '../files/replace';
import { ReplacedFiles } from '../files/replaced-files';
import { digestOf } from '../files/stamps';
import { decodeTileset, encodeTileset, filesReadBy, readTileset } from '../files/tileset';
import { watchFile } from '../files/watch';
import { ConflictError, describeConflicts, EXISTS, Writer } from '../files/writer';
import { GALLERY_FOLDER } from '../paths';
import { Backups } from './backups';
import type { Settings } from './settings';

type FileKind = Pick<FileRequest, 'kind' | 'extension'>;

export const FIRST_TILESET = 'dungeon';
const TILESET: FileKind = { kind: 'Tileset', extension: TILESET_EXTENSION };

/** Opens and saves one window's files. It touches only those that the user has chosen. */
export class Documents {
  /** The sheets that the window may link to: those chosen, and those that an opened file names. */
  readonly linkable = new Set<string>();
  /** The files that the system has asked the desktop app to open. */
  readonly named = new Set<string>();
  readonly replaced: ReplacedFiles;
  /** The files that Save may write, each with those that its saved version reads. */
  private readonly writable = new Map<string, readonly string[]>();
  private readonly backups: Backups;
  private folder = process.cwd();
  private dropped: readonly string[] = [];
  private watched?: string;
  private stopWatching?: () => void;

  constructor(
    private readonly shell: Pick<
      WindowCalls,
      'chooseFile' | 'askToReplace' | 'warn' | 'tilesetChanged'
    > & { readonly kind: Startup['shell'] },
    private readonly settings: Settings,
  ) {
    this.backups = new Backups(settings.folder, (message) => shell.warn(message));
    this.replaced = new ReplacedFiles(settings.folder);
  }

  /** The named file, or else the one last used, or else a bundled tileset. */
  first(named?: string): Opened {
    const path = named ?? this.recent().at(0);
    const warnings: string[] = [];
    try {
      if (path) return this.read(path);
    } catch (error) {
      warnings.push(messageOf(error));
    }
    return { tileset: readBundled(FIRST_TILESET), warnings };
  }

  recent(): string[] {
    return this.settings.read().recent.filter((path) => existsSync(path));
  }

  async open(): Promise<Opened | null> {
    // Any JSON file: a tileset written by hand need not have our double extension.
    const kind = { ...TILESET, extension: '.json' };
    const path = await this.choose({ action: 'open', title: 'Open tileset', ...kind });
    return path === null ? null : this.read(path);
  }

  openRecent(path: string): Opened {
    if (!this.named.has(path) && !this.settings.read().recent.includes(path)) throw notChosen(path);
    return this.read(path);
  }

  async openPalette(): Promise<string[] | null> {
    const kind = { kind: 'Palette', extension: '.gpl', alsoOpens: ['.hex'] };
    const path = await this.choose({ action: 'open', title: 'Load palette', ...kind });
    return path === null ? null : within(path, () => parsePalette(readText(path)));
  }

  /** Gives null, and writes nothing, if the file holds anything but that version. */
  save(tileset: Tileset, { path, digest }: FileVersion): FileVersion | null {
    this.checkChosen(path);
    const text = encodeTileset(tileset, path);
    // Read after the slow encoding, to keep the time between the check and the write short.
    const old = contentsOf(path);
    return old && digestOf(old) !== digest ? null : this.write(path, tileset, text, old);
  }

  /** The same, for a version that someone else wrote. A copy of that outlasts later saves. */
  overwrite(tileset: Tileset, { path, digest }: FileVersion): FileVersion | null {
    this.checkChosen(path);
    const text = encodeTileset(tileset, path);
    const old = contentsOf(path);
    return old && digestOf(old) !== digest ? null : this.replace(path, tileset, text, old);
  }

  /** `current` is the file that the tileset is in now, if any. With `isCopy`, another name is proposed. */
  async saveAs(
    tileset: Tileset,
    current?: string,
    isCopy: boolean = false,
  ): Promise<FileVersion | null> {
    if (current !== undefined) {
      this.checkChosen(current);
      this.folder = dirname(current);
    }
    const name = current === undefined ? safeName(tileset.name, TILESET) : basename(current);
    const suggestedName = isCopy ? this.freeName(name) : name;
    return this.writeChosen(
      { title: 'Save tileset', suggestedName, ...TILESET },
      (path, backup) => {
        new Writer({ inputs: filesReadBy(tileset) }).checkInput(path);
        if (!backup) refuseExisting([path], EXISTS);
        return this.replace(path, tileset, encodeTileset(tileset, path), contentsOf(path));
      },
    );
  }

  /** One file goes where the user says. Several go back where they were, since they name one another. */
  async restoreReplaced(id: string): Promise<string | null> {
    const files = this.replaced.read(id);
    const [{ path: first, bytes }] = files;
    const write = (copies: typeof files, reason: string, backup?: ReplacedFiles): string => {
      const together = copies.map(({ path }) => path);
      const changed = copies.filter(({ path, bytes }) => !contentsOf(path)?.equals(bytes));
      if (!backup)
        refuseExisting(
          changed.map(({ path }) => path),
          reason,
        );
      new Writer({ inputs: this.savedInputs(), backup, together }).write((add) => {
        for (const { path, bytes } of changed) add({ path, lastDigest: '' }, bytes);
      });
      return together[0];
    };
    if (files.length > 1) {
      return this.writeOrAsk(first, (backup) => write(files, 'goes back to how it was', backup));
    }
    this.folder = dirname(first);
    const kind = { kind: 'Replaced file', extension: extensionOf(first) };
    const suggestedName = this.freeName(basename(first));
    return this.writeChosen({ title: 'Restore', suggestedName, ...kind }, (path, backup) =>
      write([{ path, bytes }], EXISTS, backup),
    );
  }

  /** The open tileset's file, and those that it reads. */
  inputsOf(tileset: Tileset): string[] {
    return [
      ...(this.watched ? [this.watched] : []),
      ...this.savedInputs(),
      ...filesReadBy(tileset),
    ];
  }

  /** For a file that the user has chosen. Save may then write to it. */
  read(path: string): Opened {
    const bytes = within(path, () => readBytes(path));
    let opened: Opened;
    try {
      opened = openedOf(bytes, path);
    } catch (fault) {
      opened = this.previousInPlaceOf(path, fault);
    }
    this.settings.noteRecent(path);
    return this.grantAccess(opened);
  }

  /** Lets the window save to the tileset's file, and read the sheets that it links to. */
  grantAccess(opened: Opened): Opened {
    this.grantLinks(opened.tileset);
    if (opened.path !== undefined) {
      this.writable.set(opened.path, filesReadBy(opened.tileset));
      this.folder = dirname(opened.path);
    }
    return opened;
  }

  noteDrop(paths: readonly string[]): void {
    this.dropped = paths;
  }

  /** Where a file of the last drop is, which only the desktop knows. A drop serves once. */
  takeDroppedPath(name: string): string | undefined {
    const path = this.dropped.find((other) => fileNameOf(other) === name);
    this.dropped = [];
    return path;
  }

  checkChosen(path: string): void {
    if (!this.writable.has(path)) throw notChosen(path);
  }

  changeSince(file: FileVersion): FileChange | null {
    this.checkChosen(file.path);
    let digest = '';
    try {
      const bytes = contentsOf(file.path);
      if (!bytes) return { kind: 'gone' };
      digest = digestOf(bytes);
      if (digest === file.digest) return null;
      const { tileset, warnings } = openedOf(bytes, file.path);
      this.writable.set(file.path, filesReadBy(tileset));
      return { kind: 'changed', digest, tileset: this.grantLinks(tileset), warnings };
    } catch (error) {
      const reason = messageOf(error).replaceAll(`${file.path}: `, '');
      return { kind: 'unreadable', digest, reason };
    }
  }

  /** Replaces the earlier watch. */
  watch(path: string | null): void {
    if (path !== null) this.checkChosen(path);
    this.watched = path ?? undefined;
    this.stopWatching?.();
    this.stopWatching =
      path === null ? undefined : watchFile(path, () => this.shell.tilesetChanged());
  }

  previousVersion(path: string): Tileset {
    this.checkChosen(path);
    const bytes = this.backups.read(path);
    return this.grantLinks(within('The previous version', () => decodeTileset(bytes, path)));
  }

  async choose(request: Omit<FileRequest, 'folder'>): Promise<string | null> {
    const path = await this.shell.chooseFile({ ...request, folder: nearestFolder(this.folder) });
    if (path !== null) this.folder = dirname(path);
    return path;
  }

  /** Asks for a path, and then does as `writeOrAsk` does. */
  async writeChosen<Result>(
    request: Omit<FileRequest, 'folder' | 'action'>,
    write: (path: string, backup?: ReplacedFiles) => Result,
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
    write: (backup?: ReplacedFiles) => Result,
    { rename, confirmed }: { rename?: () => Promise<Result | null>; confirmed?: string } = {},
  ): Promise<Result | null> {
    try {
      return write();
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

  private savedInputs(): readonly string[] {
    return this.writable.get(this.watched ?? '') ?? [];
  }

  /** The name, or the first of "name 2", "name 3" and so on that the folder lacks. */
  private freeName(name: string): string {
    const extension = extensionOf(name);
    const stem = name.slice(0, name.length - extension.length);
    let free = name;
    for (let n = 2; existsSync(join(this.folder, free)); n++) free = `${stem} ${n}${extension}`;
    return free;
  }

  /** It has the backup's digest, so the window sees that the file differs, and Save asks first. */
  private previousInPlaceOf(path: string, fault: unknown): Opened {
    try {
      const warning = `${messageOf(fault)}\nThis is its previous version. The file is untouched.`;
      return { ...openedOf(this.backups.read(path), path), warnings: [warning] };
    } catch {
      throw fault;
    }
  }

  /** Saves over contents that the window has not had, which the user has agreed to. */
  private replace(path: string, tileset: Tileset, text: string, old?: Buffer): FileVersion {
    within(path, () => checkWritable(path));
    if (old && digestOf(old) !== digestOf(text)) this.replaced.keep([path]);
    return this.write(path, tileset, text, old);
  }

  private write(path: string, tileset: Tileset, text: string, old?: Buffer): FileVersion {
    this.backups.save(path, text, old);
    this.writable.set(path, filesReadBy(tileset));
    this.settings.noteRecent(path);
    return { path, digest: digestOf(text) };
  }

  private grantLinks(tileset: Tileset): Tileset {
    for (const link of tileset.links ?? []) this.linkable.add(link.path);
    return tileset;
  }
}

function openedOf(bytes: Buffer, path: string): Opened {
  const tileset = decodeTileset(bytes, path);
  const warnings = describeFieldWarnings(decodeText(bytes)).map((it) => `${basename(path)}: ${it}`);
  return { tileset, path, digest: digestOf(bytes), warnings };
}

function refuseExisting(paths: readonly string[], reason: string): void {
  const conflicts = paths.filter(existsSync).map((path) => ({ path, reason }));
  if (conflicts.length > 0) throw new ConflictError(conflicts);
}

function extensionOf(path: string): string {
  return hasExtension(path, TILESET_EXTENSION) ? TILESET_EXTENSION : extname(path);
}

function contentsOf(path: string): Buffer | undefined {
  return existsSync(path) ? within(path, () => readBytes(path)) : undefined;
}

export function safeName(stem: string, { extension }: FileKind): string {
  return (safeStem(stem) || 'tileset') + extension;
}

export function notChosen(path: string): InputError {
  return new InputError(`${path} was not chosen in a dialog.`);
}

export function readBundled(id: string): Tileset {
  return readTileset(join(GALLERY_FOLDER, id + TILESET_EXTENSION));
}

/** The simplest first: tilesets with sockets, and then those that are learned. */
export function readGallery(): GalleryEntry[] {
  return readdirSync(GALLERY_FOLDER)
    .filter((name) => name.endsWith(TILESET_EXTENSION))
    .map((name) => basename(name, TILESET_EXTENSION))
    .map((id) => ({ id, tileset: readBundled(id) }))
    .sort(
      ({ tileset: a }, { tileset: b }) =>
        Number(!!a.patterns) - Number(!!b.patterns) || a.tiles.length - b.tiles.length,
    );
}
