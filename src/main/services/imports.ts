import { InputError } from '../../core/errors';
import type { MapSource, SourceFile } from '../../core/formats/import/importer';
import { IMPORT_EXTENSIONS, IMPORTERS, recognize } from '../../core/formats/importers';
import type { ImportedModules } from '../../core/formats/modules/add-modules';
import { relinkModels } from '../../core/formats/modules/links';
import { eitherOf, someListed } from '../../core/words';
import type { DroppedFile, ImportKind, Incoming, Opened } from '../../protocol/calls';
import {
  byName,
  fileNameOf,
  hasExtension,
  IMAGE_EXTENSIONS,
  isAnyImageName,
  isImportable,
  isModelName,
  MODEL_EXTENSIONS,
  stemOf,
} from '../../protocol/files';
import { readSheets } from '../files/images';
import { linkableSheet, readMaps, readSource, toTileset } from '../files/import';
import { hasModels, importModels, importModelsAt } from '../files/models/import-models';
import { DiskSources, DroppedSources, missingFileOf } from '../files/source-files';
import { readTilesetFrom } from '../files/tileset';
import { readScene } from './documents';
import type { Documents } from './documents';

const MAP_IMPORTERS = IMPORTERS.filter(({ maps }) => maps);
const MAP_EXTENSIONS = MAP_IMPORTERS.flatMap(({ maps }) => maps!.extensions);
const EXTENSIONS = [...IMAGE_EXTENSIONS, ...IMPORT_EXTENSIONS, ...MODEL_EXTENSIONS];
const FOREIGN_EXTENSIONS = EXTENSIONS.filter((it) => it !== '.json');

const CHOICES: Record<ImportKind, { title: string; names: string[]; extensions: string[] }> = {
  any: {
    title: 'Import',
    names: ['Image', 'model', ...IMPORTERS.map(({ name }) => name)],
    extensions: EXTENSIONS,
  },
  sheet: {
    title: 'Bring a sheet',
    names: ['Image', 'model', 'tileset'],
    extensions: EXTENSIONS.filter((it) => !MAP_EXTENSIONS.includes(it)),
  },
  level: {
    title: 'Bring a level',
    names: [...MAP_IMPORTERS.map(({ name }) => name), 'MagicaVoxel', 'image'],
    extensions: [...MAP_EXTENSIONS, '.json', '.vox', ...IMAGE_EXTENSIONS],
  },
};

interface Pending {
  readonly path: string;
  /** More levels, which are taken together with that one. */
  readonly others?: readonly string[];
  /** With these, `path` is only a name among them. */
  readonly dropped?: readonly DroppedFile[];
  /** `path` and `others` are models, or folders of them. */
  readonly areModels?: boolean;
  readonly splits?: boolean;
  /** Null is the answer "all tiles". */
  readonly subset?: string | null;
}

/**
 * One window's imports. The page never names a path, and only answers questions about the pending
 * import.
 */
export class Imports {
  private pending?: Pending;

  constructor(private readonly documents: Documents) {}

  async open(): Promise<Incoming | null> {
    const path = await this.documents.dialogs.choose({
      action: 'open',
      title: 'Open',
      kind: 'Tileset or importable file',
      // Any JSON file: a tileset written by hand need not have our double extension.
      extension: '.json',
      alsoOpens: FOREIGN_EXTENSIONS,
    });
    if (path === null) return null;
    if (FOREIGN_EXTENSIONS.some((it) => hasExtension(path, it))) return this.takeChosen(path);
    // Ours is tried first, since a damaged one opens from its backup.
    try {
      return { kind: 'opened', opened: this.documents.read(path), isImported: false };
    } catch (fault) {
      if (isForeign(path)) return this.takeChosen(path);
      throw fault;
    }
  }

  async choose(kind: ImportKind): Promise<Incoming | null> {
    const { title, names, extensions } = CHOICES[kind];
    const [extension, ...alsoOpens] = extensions;
    const path = await this.documents.dialogs.choose({
      action: 'open',
      title,
      kind: `${eitherOf(names)} file`,
      extension,
      alsoOpens,
    });
    if (path === null) return null;
    if (kind === 'level' && hasExtension(path, '.vox'))
      return { kind: 'scene', file: readScene(path) };
    return this.takeChosen(path);
  }

  async takeDropped(dropped: readonly DroppedFile[]): Promise<Incoming> {
    const names = mainFilesOf(dropped);
    const paths = this.documents.takeDroppedPaths(names);
    const [path, ...others] = paths ?? names;
    return this.attempt({ path, others, dropped: paths ? undefined : dropped });
  }

  async chooseModels(): Promise<Incoming | null> {
    const path = await this.documents.dialogs.chooseFolder(
      'Import a folder of models',
      MODEL_EXTENSIONS,
    );
    return path === null ? null : this.attempt({ path, areModels: true });
  }

  /** `names` are those of the dropped models and folders, and `dropped` what is in them too. */
  async takeDroppedModels(
    names: readonly string[],
    dropped: readonly DroppedFile[],
  ): Promise<Incoming> {
    const paths = this.documents.takeDroppedPaths(names);
    const [path, ...others] = paths ?? names;
    return this.attempt({ path, others, dropped: paths ? undefined : dropped, areModels: true });
  }

  modelsAgain(splits: boolean): ImportedModules {
    return this.readModels({ ...this.requirePending(), splits });
  }

  async takeSubset(subset: string | null): Promise<Incoming> {
    return this.attempt({ ...this.requirePending(), subset });
  }

  async takeMissing(files: readonly DroppedFile[]): Promise<Incoming> {
    const pending = this.requirePending();
    return this.attempt({ ...pending, dropped: pending.dropped?.concat(files) });
  }

  private async takeChosen(path: string): Promise<Incoming> {
    if (!isAnyImageName(path)) return this.attempt({ path, areModels: hasModels(path) });
    const sheets = readSheets(path);
    this.documents.linkable.add(path);
    return { kind: 'sheet', file: { path, sheets } };
  }

  private requirePending(): Pending {
    if (this.pending) return this.pending;
    throw new InputError('No import is waiting for an answer.');
  }

  private async attempt(pending: Pending): Promise<Incoming> {
    this.pending = undefined;
    const incoming = await this.read(pending).catch((error: unknown): Incoming => {
      const missing = missingFileOf(error);
      if (missing === undefined) throw error;
      return { kind: 'missing', fileName: fileNameOf(pending.path), missing };
    });
    if (['missing', 'subsets', 'models'].includes(incoming.kind)) this.pending = pending;
    return incoming;
  }

  private readModels({ path, others = [], dropped, splits }: Pending): ImportedModules {
    if (dropped) {
      const sources = new DroppedSources(dropped);
      const names = dropped
        .map(({ name }) => name)
        .filter(isModelName)
        .sort(byName.compare);
      const files = (names.length > 0 ? names : [path]).map((name) => sources.file(name));
      const isFolder = others.length === 0 && !names.includes(path);
      const read = importModels(files, { splits, skipsFaulty: isFolder });
      return isFolder ? { ...read, name: path } : read;
    }
    const read = importModelsAt([path, ...others], splits);
    for (const { source } of read.modules) if (source) this.documents.linkable.add(source.path);
    return read;
  }

  private async read(pending: Pending): Promise<Incoming> {
    if (pending.areModels) return { kind: 'models', read: this.readModels(pending) };
    const { path, others = [], dropped, subset } = pending;
    const sources = dropped ? new DroppedSources(dropped) : new DiskSources();
    const file = sources.file(path);
    const fileName = fileNameOf(path);
    const found = recognize(file);
    switch (found?.kind) {
      case 'map': {
        const maps = await readMaps(file, found);
        for (const other of others.map((it) => sources.file(it)))
          maps.push(...(await readMaps(other, recognize(other) as MapSource)));
        const fileName = someListed([path, ...others].map(fileNameOf));
        return { kind: 'map', fileName, name: stemOf(path), maps };
      }
      case 'tileset': {
        const source = readSource(file, () => found.read());
        const link = dropped ? undefined : linkableSheet(found);
        if (link) this.documents.linkable.add(link.path);
        return { kind: 'tileset', fileName, source, link };
      }
      case 'document': {
        const { subsets } = found;
        if (subset === undefined && subsets.length > 0)
          return { kind: 'subsets', fileName, subsets };
        const opened = toTileset(file, found, subset);
        return { kind: 'opened', opened, isImported: true };
      }
      case undefined: {
        const opened = dropped ? openCopy(file) : this.documents.read(path);
        return { kind: 'opened', opened, isImported: false };
      }
    }
  }
}

/** Whether an importer knows what the file holds. */
function isForeign(path: string): boolean {
  try {
    return recognize(new DiskSources().file(path)) !== undefined;
  } catch {
    return false;
  }
}

/** Without a path, Save will ask for one, and links lead nowhere. */
function openCopy(file: SourceFile): Opened {
  const { links = [], ...linked } = readTilesetFrom(file);
  const tileset = relinkModels(linked, () => undefined);
  const lost = links.length > 0 ? 'sheets' : tileset !== linked && 'models';
  const unlinked = `This copy is not linked to its ${lost}. File ▸ Open keeps the links.`;
  return { tileset, warnings: lost ? [unlinked] : [] };
}

/** Maps are dropped with their tilesets, and a tileset with its images. */
function mainFilesOf(dropped: readonly DroppedFile[]): string[] {
  const sources = new DroppedSources(dropped);
  const names = dropped.map(({ name }) => name).filter(isImportable);
  const maps = names.filter((name) => recognize(sources.file(name))?.kind === 'map');
  if (maps.length > 0) return maps;
  if (names.length === 1) return names;
  throw new InputError(`Drop one tileset at a time, not ${someListed(names) || 'none'}.`);
}
