/** Everything that the window and the host say to each other. A cancelled dialog gives null. */
import type { MapSpec, Tileset } from '../core/document/model';
import type { ExportOptions, FilledMap } from '../core/formats/export/exporter';
import type { MapFormat, TilesetFormat } from '../core/formats/exporters';
import type { ImportedMap, ImportedTileset } from '../core/formats/import/model';
import type { ImportedModules } from '../core/formats/modules/add-modules';
import type { LinkedModel, ModelRequest } from '../core/formats/modules/links';
import type { LinkSource } from '../core/formats/sheet/link';
import type { Sheet, SheetFile } from '../core/formats/sheet/sheet';
import { LIMITS } from '../core/limits';
import type { Raster } from '../core/pixels/raster';
import type { FileVersion } from './files';
import type { JobName } from './jobs';
import type { JournalEntry } from './journal';

export const THEMES = ['dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

/** Making tiles has the tile beside the map. Making a level gives the map nearly all the room. */
export const LAYOUTS = ['tiles', 'level'] as const;
export type LayoutName = (typeof LAYOUTS)[number];

export interface Opened {
  readonly tileset: Tileset;
  /** Where Save will write. Absent for a bundled or imported tileset. */
  readonly path?: string;
  /** Comes with `path`. See `FileVersion`. */
  readonly digest?: string;
  readonly warnings: readonly string[];
}

/** What a file has become since some version of it. */
export type FileChange =
  | {
      readonly kind: 'changed';
      readonly digest: string;
      readonly tileset: Tileset;
      readonly warnings: readonly string[];
    }
  | { readonly kind: 'unreadable'; readonly digest: string; readonly reason: string }
  | { readonly kind: 'gone' };

/** Unsaved work in the journal of a window that has closed or crashed. */
export interface RecoverableWork {
  readonly id: string;
  /** When its window last had it, in milliseconds since 1970. */
  readonly time: number;
  /** Absent if the journal is damaged. */
  readonly name?: string;
  readonly path?: string;
  /** Whether the user chose not to keep it. It is then offered only on request. */
  readonly isDiscarded: boolean;
}

/** The files that one save or export replaced with the user's consent. */
export interface Replacement {
  /** The folder that holds the copies. */
  readonly id: string;
  readonly paths: readonly string[];
  readonly time: number;
}

export interface Startup {
  readonly shell: 'desktop' | 'browser';
  readonly theme: Theme;
  /** The one that the user last switched to. */
  readonly layout: LayoutName;
  readonly showsChecklist: boolean;
  /** Without one, the window shows its start screen. */
  readonly opened?: Opened;
  /** Why the file that was named did not open. */
  readonly fault?: string;
}

/** What an import's file dialog offers. */
export const IMPORT_KINDS = ['any', 'sheet', 'level'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** A .vox file, unparsed, since a job cuts it up. */
export interface SceneFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The result of reading a file to import, or what the user must choose first. */
export type Incoming =
  | { readonly kind: 'opened'; readonly opened: Opened; readonly isImported: boolean }
  | {
      readonly kind: 'tileset';
      readonly fileName: string;
      readonly source: ImportedTileset;
      readonly link?: LinkSource;
    }
  | { readonly kind: 'sheet'; readonly file: SheetFile }
  | { readonly kind: 'models'; readonly read: ImportedModules }
  | { readonly kind: 'scene'; readonly file: SceneFile }
  | {
      readonly kind: 'map';
      readonly fileName: string;
      /** For a tileset that is made from them. */
      readonly name: string;
      readonly maps: readonly ImportedMap[];
    }
  | { readonly kind: 'subsets'; readonly fileName: string; readonly subsets: readonly string[] }
  | { readonly kind: 'missing'; readonly fileName: string; readonly missing: string };

export interface DroppedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface MenuCommand {
  readonly id: string;
  readonly label: string;
  readonly enabled: boolean;
  readonly checked?: boolean;
  /** Such as "Mod+Shift+S", where Mod is Ctrl, or Command on macOS. */
  readonly shortcut?: string;
}

export interface Submenu {
  readonly label: string;
  readonly items: readonly MenuEntry[];
}

export type MenuEntry = MenuCommand | Submenu | 'separator';

export interface WindowState {
  readonly unsaved: boolean;
  readonly menus: readonly Submenu[];
}

export interface FileRequest {
  readonly action: 'open' | 'save' | 'folder';
  readonly title: string;
  readonly folder: string;
  readonly suggestedName?: string;
  readonly kind: string;
  /** With its dot. It is added to a saved name that lacks it. */
  readonly extension: string;
  /** Other extensions that can be opened. */
  readonly alsoOpens?: readonly string[];
}

export interface Folder {
  readonly path: string;
  readonly parent?: string;
  readonly entries: readonly { name: string; path: string; isFolder: boolean }[];
}

/** What both shells say under their questions. */
export const RECOVERY_NOTES = {
  discard: `If you do not, File ▸ Recover offers them for ${LIMITS.recoveryDays} days.`,
  replace: `File ▸ Recover keeps what you replace for ${LIMITS.recoveryDays} days.`,
} as const;

export interface ReplaceRequest {
  readonly title: string;
  /** A sentence for each file. */
  readonly reasons: readonly string[];
  readonly canRename: boolean;
}

export type ReplaceAnswer = 'replace' | 'rename' | 'cancel';
export type SaveAnswer = 'save' | 'discard' | 'cancel';

export type ExportJob = { readonly tileset: Tileset; readonly options: ExportOptions } & (
  { readonly format: TilesetFormat } | ({ readonly format: MapFormat } & FilledMap)
);

export interface Exported {
  readonly path: string;
  /** What the format could not carry. */
  readonly omissions: readonly string[];
  readonly warnings: readonly string[];
}

/**
 * The host accepts only paths that it gave the window itself: from a dialog, the recent list or an
 * opened tileset's links.
 */
export interface HostCalls {
  start(): Startup;
  /** One of the gallery's. */
  openBundled(id: string): Tileset;
  recentFiles(): string[];
  /** A tileset, or any file that can be imported. */
  open(): Promise<Incoming | null>;
  openRecent(path: string): Opened;
  chooseImport(kind: ImportKind): Promise<Incoming | null>;
  importDropped(files: readonly DroppedFile[]): Promise<Incoming>;
  chooseModels(): Promise<Incoming | null>;
  /** `names` are those of the dropped models and folders, and `files` what is in them too. */
  importDroppedModels(names: readonly string[], files: readonly DroppedFile[]): Promise<Incoming>;
  /** The last import's, with a module for each object of a file or for each file. */
  importModelsAgain(splits: boolean): ImportedModules;
  /** These two continue an import that needed a subset or a missing file. */
  importSubset(subset: string | null): Promise<Incoming>;
  importMissing(files: readonly DroppedFile[]): Promise<Incoming>;
  /** Gives null, and writes nothing, if the file has changed. */
  save(tileset: Tileset, file: FileVersion, unedited?: readonly MapSpec[]): FileVersion | null;
  /** The same for someone else's version, which is then among the `replacedFiles`. */
  overwrite(tileset: Tileset, file: FileVersion): FileVersion | null;
  /** With `isCopy`, it proposes a name that no file has. */
  saveAs(tileset: Tileset, current: string | null, isCopy: boolean): Promise<FileVersion | null>;
  changeSince(file: FileVersion): FileChange | null;
  /** Has `tilesetChanged` called for this file alone: once soon, and after each change. */
  watchTileset(path: string | null): void;
  /** What the last save replaced. */
  previousVersion(path: string): Tileset;
  /** True if the next entry may build on this one. */
  writeJournal(entry: JournalEntry): boolean;
  clearJournal(): void;
  /** Newest first. */
  recoverableWork(): RecoverableWork[];
  readRecoverable(id: string): Opened;
  discardRecoverable(id: string): void;
  deleteRecoverable(id: string): void;
  keepDiscarded(entry: JournalEntry): void;
  /** Newest first. */
  replacedFiles(): Replacement[];
  /** Gives the path of the first file. */
  restoreReplaced(id: string): Promise<string | null>;
  deleteReplaced(id: string): void;
  exportFile(job: ExportJob): Promise<Exported | null>;
  exportAgain(job: ExportJob, path: string): Promise<Exported | null>;
  openSheet(): Promise<SheetFile | null>;
  openPicture(): Promise<SheetFile | null>;
  /** For a file that was dropped on the window. */
  decodeSheet(name: string, bytes: Uint8Array): SheetFile;
  /** For each of several dropped files. */
  decodeTile(name: string, bytes: Uint8Array): Sheet;
  readSheet(path: string): SheetFile;
  /** Has `sheetChanged` called for each of these alone: once soon, and after each change. */
  watchSheets(paths: readonly string[]): void;
  /** Gives only those that have changed or cannot be read. */
  readModels(requests: readonly ModelRequest[]): LinkedModel[];
  /** Has `modelsChanged` called for these alone: once soon, and after each change. */
  watchModels(paths: readonly string[]): void;
  /** Asks for a folder. Gives each path's namesake there, or null if it has none. */
  locateModels(paths: readonly string[]): Promise<(string | null)[] | null>;
  openPalette(): Promise<string[] | null>;
  openScene(): Promise<SceneFile | null>;
  /** For the clipboard. The image is no larger than a tile may be. */
  decodeTileImage(png: Uint8Array): Raster;
  encodeImage(image: Raster): Uint8Array;
  /** Cancels any earlier job of that name, which then gives null. */
  runJob(name: JobName, input: unknown): Promise<unknown>;
  /** How far the running job has got, from 0 to 1. */
  jobProgress(name: JobName): number;
  cancelJob(name: JobName): void;
  askToSave(name: string): Promise<SaveAnswer>;
  showState(state: WindowState): void;
  setTheme(theme: Theme): void;
  setLayout(layout: LayoutName): void;
  setChecklist(isShown: boolean): void;
}

/** What the window's own file dialog needs. The desktop host does not offer these. */
export interface FolderCalls {
  /** Of a folder that is gone, it lists the nearest one above. */
  listFolder(path: string): Folder;
  /** Makes sense of what was typed in a folder: a name, or a relative or whole path. */
  locate(folder: string, typed: string): { path: string; found: 'file' | 'folder' | 'nothing' };
  /** Gives its path. */
  makeFolder(folder: string, name: string): string;
}

export interface WindowCalls {
  runCommand(id: string): void;
  /** The system asks for this file, which `openRecent` will give. */
  openFile(path: string): void;
  warn(message: string): void;
  sheetChanged(path: string): void;
  modelsChanged(paths: readonly string[]): void;
  tilesetChanged(): void;
  /** Asks about unsaved work. True when the window may close. */
  confirmClose(): Promise<boolean>;
  chooseFile(request: FileRequest): Promise<string | null>;
  askToSave(name: string): Promise<SaveAnswer>;
  askToReplace(request: ReplaceRequest): Promise<ReplaceAnswer>;
}

/** The name under which the desktop's preload offers its Channel, and of the IPC channel. */
export const BRIDGE = 'tilewright';

/** The same for the preload's notice of a drop, which alone may tell the host a path. */
export const DROP_BRIDGE = 'tilewrightDrop';
