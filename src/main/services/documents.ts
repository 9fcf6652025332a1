import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError, messageOf, within } from '../../core/errors';
import { parsePalette } from '../../core/formats/palette';
import { safeStem } from '../../core/formats/safe-names';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file';
import type { Tileset } from '../../core/tileset/model';
import type { FileRequest, Opened } from '../../protocol/calls';
import { withExtension } from '../../protocol/file-names';
import { nearestFolder, readText } from '../files/disk';
import { readTileset, writeTileset } from '../files/tileset';
import { FIRST_TILESET, readBundled } from './gallery';
import type { Settings } from './settings';
import type { Shell } from './shell';

type FileKind = Pick<FileRequest, 'kind' | 'extension'>;

const TILESET: FileKind = { kind: 'Tileset', extension: TILESET_EXTENSION };

/** One window's dealings with files. It touches only those that the user has pointed out. */
export class Documents {
  /** The sheets that the window may link to: those chosen, and those that an opened file names. */
  readonly linkable = new Set<string>();
  /** The files that the system has asked the desktop app to open. */
  readonly named = new Set<string>();
  private readonly writable = new Set<string>();
  private folder = process.cwd();

  constructor(
    private readonly shell: Shell,
    private readonly settings: Settings,
  ) {}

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

  save(tileset: Tileset, path: string): string {
    if (!this.writable.has(path)) throw notChosen(path);
    writeTileset(path, tileset);
    this.settings.noteRecent(path);
    return path;
  }

  /** `current` is the file that the tileset is in now, if any. */
  async saveAs(tileset: Tileset, current?: string): Promise<string | null> {
    if (current !== undefined) {
      if (!this.writable.has(current)) throw notChosen(current);
      this.folder = dirname(current);
    }
    const name = current === undefined ? safeName(tileset.name, TILESET) : basename(current);
    const path = await this.chooseTarget('Save tileset', name, TILESET);
    if (path === null) return null;
    this.writable.add(path);
    return this.save(tileset, path);
  }

  /** For a file that the user has pointed out. Save may then write to it. */
  read(path: string): Opened {
    const tileset = readTileset(path);
    this.writable.add(path);
    for (const link of tileset.links ?? []) this.linkable.add(link.path);
    this.folder = dirname(path);
    this.settings.noteRecent(path);
    return { tileset, path, warnings: [] };
  }

  async choose(request: Omit<FileRequest, 'folder'>): Promise<string | null> {
    const path = await this.shell.chooseFile({ ...request, folder: nearestFolder(this.folder) });
    if (path !== null) this.folder = dirname(path);
    return path;
  }

  async chooseTarget(title: string, suggestedName: string, kind: FileKind): Promise<string | null> {
    const chosen = await this.choose({ action: 'save', title, suggestedName, ...kind });
    if (chosen === null) return null;
    const path = withExtension(chosen, kind.extension);
    if (path !== chosen && existsSync(path)) {
      // The dialog asked about replacing only the name as it was typed.
      throw new InputError(`${path} already exists. Choose it by its whole name to replace it.`);
    }
    return path;
  }
}

export function safeName(stem: string, { extension }: FileKind): string {
  return (safeStem(stem) || 'tileset') + extension;
}

export function notChosen(path: string): InputError {
  return new InputError(`${path} was not chosen in a dialog.`);
}
