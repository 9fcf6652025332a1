import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { MapSpec, Tileset } from '../../core/document/model';
import { modelLinksOf } from '../../core/document/tiles/model-links';
import { messageOf, within } from '../../core/errors';
import { parsePalette } from '../../core/formats/palette/palette';
import { describeFieldWarnings } from '../../core/formats/tileset-file/field-warnings';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file/tileset-file';
import type { FileChange, Opened, SceneFile, Startup, WindowCalls } from '../../protocol/calls';
import { stemOf, fileNameOf } from '../../protocol/files';
import type { FileVersion } from '../../protocol/files';
import { decodeText, readBytes, readText } from '../files/disk';
import { checkWritable } from '../files/replace';
import { ReplacedFiles } from '../files/replaced-files';
import { decodeTileset, filesReadBy } from '../files/tileset';
import {
  digestOfFiles,
  encodeTilesetFiles,
  pathsOf,
  readTilesetFiles,
  tilesetFilesAt,
  writeTilesetFiles,
} from '../files/tileset-files';
import type { SaveOptions, TilesetFiles } from '../files/tileset-files';
import { watchFiles } from '../files/watch';
import { ConflictError, EXISTS, Writer } from '../files/writer';
import { Backups } from './backups';
import { FileDialogs, notChosen, refuseExisting, safeName } from './file-dialogs';
import type { DialogShell, DialogKind } from './file-dialogs';
import { restoreFiles } from './restore';
import type { Settings } from './settings';

const TILESET: DialogKind = { kind: 'Tileset', extension: TILESET_EXTENSION };

/** What a file's saved version reads. */
interface SavedInputs {
  readonly ownArt: readonly string[];
  readonly others: readonly string[];
}

/** Opens and saves one window's files. It touches only those that the user has chosen. */
export class Documents {
  /** The sheets and models that the window may link to: those chosen, and those that an opened file names. */
  readonly linkable = new Set<string>();
  /** The files that the system has asked the desktop app to open. */
  readonly named = new Set<string>();
  readonly replaced: ReplacedFiles;
  readonly dialogs: FileDialogs;
  /** The open tileset's file. */
  watched?: string;
  stopWatching?: () => void;
  /** The files that Save may write. */
  private readonly writable = new Map<string, SavedInputs>();
  private readonly backups: Backups;
  private dropped: readonly string[] = [];

  constructor(
    private readonly shell: DialogShell & Pick<WindowCalls, 'warn' | 'tilesetChanged'>,
    private readonly settings: Settings,
  ) {
    this.backups = new Backups(settings.folder, (message) => shell.warn(message));
    this.replaced = new ReplacedFiles(settings.folder);
    this.dialogs = new FileDialogs(shell, this.replaced);
  }

  /** A window starts even if the file that was named does not open. */
  first(path: string): Pick<Startup, 'opened' | 'fault'> {
    try {
      return { opened: this.read(path) };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }

  recent(): string[] {
    return this.settings.read().recent.filter((path) => existsSync(path));
  }

  openRecent(path: string): Opened {
    if (!this.named.has(path) && !this.settings.read().recent.includes(path)) throw notChosen(path);
    return this.read(path);
  }

  async openPalette(): Promise<string[] | null> {
    const kind = { kind: 'Palette', extension: '.gpl', alsoOpens: ['.hex'] };
    const path = await this.dialogs.choose({ action: 'open', title: 'Load palette', ...kind });
    return path === null ? null : within(path, () => parsePalette(readText(path)));
  }

  async openScene(): Promise<SceneFile | null> {
    const kind = { kind: 'MagicaVoxel scene', extension: '.vox' };
    const path = await this.dialogs.choose({
      action: 'open',
      title: 'Learn from a scene',
      ...kind,
    });
    return path === null ? null : readScene(path);
  }

  /** Gives null, and writes nothing, if the file or its art holds anything but that version. */
  save(tileset: Tileset, file: FileVersion, unedited?: readonly MapSpec[]): FileVersion | null {
    return this.writeOver(file, (old) =>
      this.write(tileset, file.path, { old, continues: true, unedited }),
    );
  }

  /** The same, for a version that someone else wrote. A copy of that outlasts later saves. */
  overwrite(tileset: Tileset, file: FileVersion): FileVersion | null {
    return this.writeOver(file, (old) =>
      this.write(tileset, file.path, { old, continues: true }, true),
    );
  }

  /** `current` is the file that the tileset is in now, if any. With `isCopy`, another name is proposed. */
  async saveAs(
    tileset: Tileset,
    current?: string,
    isCopy: boolean = false,
  ): Promise<FileVersion | null> {
    if (current !== undefined) {
      this.checkChosen(current);
      this.dialogs.folder = dirname(current);
    }
    const name = current === undefined ? safeName(tileset.name, TILESET) : basename(current);
    const suggestedName = isCopy ? this.dialogs.freeName(name) : name;
    return this.dialogs.writeChosen(
      { title: 'Save tileset', suggestedName, ...TILESET },
      (path, backup) => {
        new Writer({ inputs: filesReadBy(tileset) }).checkInput(path);
        if (!backup) refuseExisting([path], EXISTS);
        return this.write(tileset, path, { old: tilesetFilesAt(path) }, true);
      },
    );
  }

  async restoreReplaced(id: string): Promise<string | null> {
    return restoreFiles(this.replaced.read(id), this.dialogs, this.savedInputs().others);
  }

  /** The open tileset's file, and those that it reads. */
  inputsOf(tileset: Tileset): string[] {
    return [
      ...(this.watched ? [this.watched] : []),
      ...this.savedInputs().ownArt,
      ...this.savedInputs().others,
      ...filesReadBy(tileset),
    ];
  }

  /** For a file that the user has chosen. Save may then write to it. */
  read(path: string): Opened {
    const files = readTilesetFiles(path);
    let opened: Opened;
    try {
      opened = openedOf(files);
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
      this.noteSaved(opened.path, opened.tileset);
      this.dialogs.folder = dirname(opened.path);
    }
    return opened;
  }

  noteDrop(paths: readonly string[]): void {
    this.dropped = paths;
  }

  /** Where a file of the last drop is, which only the desktop knows. A drop serves once. */
  takeDroppedPaths(names: readonly string[]): string[] | undefined {
    const paths = names.flatMap((name) => this.dropped.find((it) => fileNameOf(it) === name) ?? []);
    this.dropped = [];
    return paths.length === names.length ? paths : undefined;
  }

  checkChosen(path: string): void {
    if (!this.writable.has(path)) throw notChosen(path);
  }

  changeSince(file: FileVersion): FileChange | null {
    this.checkChosen(file.path);
    let digest = '';
    try {
      const files = tilesetFilesAt(file.path);
      if (!files) return { kind: 'gone' };
      digest = digestOfFiles(files);
      if (digest === file.digest) return null;
      const { tileset, warnings } = openedOf(files);
      this.noteSaved(file.path, tileset);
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
      path === null
        ? undefined
        : watchFiles([path, ...this.savedInputs().ownArt], () => this.shell.tilesetChanged());
  }

  previousVersion(path: string): Tileset {
    this.checkChosen(path);
    const { json, art } = this.backups.read(path);
    return this.grantLinks(within('The previous version', () => decodeTileset(json, path, art)));
  }

  private savedInputs(): SavedInputs {
    return this.writable.get(this.watched ?? '') ?? { ownArt: [], others: [] };
  }

  /** `written` is its own art, if it has just been saved. Otherwise its images tell. */
  private noteSaved(path: string, tileset: Tileset, written?: readonly string[]): void {
    const others = new Set(filesReadBy(tileset, false));
    const ownArt = written ?? filesReadBy(tileset).filter((it) => !others.has(it));
    const isAlike = this.writable.get(path)?.ownArt.join() === ownArt.join();
    this.writable.set(path, { ownArt, others: [...others] });
    if (path === this.watched && !isAlike) this.watch(path);
  }

  /** It has the backup's digest, so the window sees that the file differs, and Save asks first. */
  private previousInPlaceOf(path: string, fault: unknown): Opened {
    try {
      const warning = `${messageOf(fault)}\nThis is its previous version. The file is untouched.`;
      return {
        ...openedOf(this.backups.read(path)),
        warnings: [warning],
      };
    } catch {
      throw fault;
    }
  }

  private writeOver(
    { path, digest }: FileVersion,
    write: (old?: TilesetFiles) => FileVersion,
  ): FileVersion | null {
    this.checkChosen(path);
    const old = tilesetFilesAt(path);
    try {
      return old && digestOfFiles(old) !== digest ? null : write(old);
    } catch (error) {
      // It has changed during the encoding, which can take seconds.
      if (error instanceof ConflictError) return null;
      throw error;
    }
  }

  /** With `isForeign`, what is there is nothing that the window has had, and the user has agreed to replace it. */
  private write(
    tileset: Tileset,
    path: string,
    encoding: SaveOptions,
    isForeign: boolean = false,
  ): FileVersion {
    const { old } = encoding;
    const [files, inputs] = [
      encodeTilesetFiles(tileset, path, encoding),
      filesReadBy(tileset, false),
    ];
    const digest = digestOfFiles(files);
    within(path, () => checkWritable(path));
    if (isForeign && old && digestOfFiles(old) !== digest) this.replaced.keep(pathsOf(old));
    writeTilesetFiles(files, old, { inputs });
    this.backups.supersede(old, files, inputs);
    this.noteSaved(path, tileset, [...files.art.keys()]);
    this.settings.noteRecent(path);
    return { path, digest };
  }

  private grantLinks(tileset: Tileset): Tileset {
    for (const { path } of [...(tileset.links ?? []), ...modelLinksOf(tileset)])
      this.linkable.add(path);
    return tileset;
  }
}

export function readScene(path: string): SceneFile {
  return { name: stemOf(path), bytes: within(path, () => readBytes(path)) };
}

function openedOf(files: TilesetFiles): Opened {
  const { path, json: bytes, art } = files;
  const tileset = decodeTileset(bytes, path, art);
  const warnings = describeFieldWarnings(decodeText(bytes)).map((it) => `${basename(path)}: ${it}`);
  return { tileset, path, digest: digestOfFiles(files), warnings };
}
