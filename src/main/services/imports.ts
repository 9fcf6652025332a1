import { InputError } from '../../core/errors';
import type { MapSource, SourceFile } from '../../core/formats/import/importer';
import { IMPORT_EXTENSIONS, IMPORTERS, recognize } from '../../core/formats/importers';
import { eitherOf, someListed } from '../../core/words';
import type { DroppedFile, Incoming, Opened } from '../../protocol/calls';
import { fileNameOf, IMAGE_EXTENSIONS, isAnyImageName, isImportable } from '../../protocol/files';
import { readSheets } from '../files/images';
import { linkableSheet, readMaps, readSource, toTileset } from '../files/import';
import { DiskSources, DroppedSources, NotDropped } from '../files/source-files';
import { readTilesetFrom } from '../files/tileset';
import type { Documents } from './documents';

interface Pending {
  readonly path: string;
  /** More levels, which are taken together with that one. */
  readonly others?: readonly string[];
  /** With these, `path` is only a name among them. */
  readonly dropped?: readonly DroppedFile[];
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

  async choose(): Promise<Incoming | null> {
    const [extension, ...alsoOpens] = [...IMAGE_EXTENSIONS, ...IMPORT_EXTENSIONS] as const;
    const names = eitherOf(['Image', ...IMPORTERS.map(({ name }) => name)]);
    const kind = { kind: `${names} file`, extension, alsoOpens };
    const path = await this.documents.dialogs.choose({ action: 'open', title: 'Import', ...kind });
    if (path === null) return null;
    if (!isAnyImageName(path)) return this.attempt({ path });
    const sheets = readSheets(path);
    this.documents.linkable.add(path);
    return { kind: 'sheet', file: { path, sheets } };
  }

  async takeDropped(dropped: readonly DroppedFile[]): Promise<Incoming> {
    const names = mainFilesOf(dropped);
    const paths = this.documents.takeDroppedPaths(names);
    const [path, ...others] = paths ?? names;
    return this.attempt({ path, others, dropped: paths ? undefined : dropped });
  }

  async takeSubset(subset: string | null): Promise<Incoming> {
    return this.attempt({ ...this.requirePending(), subset });
  }

  async takeMissing(files: readonly DroppedFile[]): Promise<Incoming> {
    const pending = this.requirePending();
    return this.attempt({ ...pending, dropped: pending.dropped?.concat(files) });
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
      return { kind: 'missing', fileName: pending.path, missing };
    });
    if (incoming.kind === 'missing' || incoming.kind === 'subsets') this.pending = pending;
    return incoming;
  }

  private async read({ path, others = [], dropped, subset }: Pending): Promise<Incoming> {
    const sources = dropped ? new DroppedSources(dropped) : new DiskSources();
    const file = sources.file(path);
    const fileName = fileNameOf(path);
    const found = recognize(file);
    switch (found?.kind) {
      case 'map': {
        const maps = await readMaps(file, found);
        for (const other of others.map((it) => sources.file(it)))
          maps.push(...(await readMaps(other, recognize(other) as MapSource)));
        return { kind: 'map', fileName: someListed([path, ...others].map(fileNameOf)), maps };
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

/** Without a path, Save will ask for one, and links lead nowhere. */
function openCopy(file: SourceFile): Opened {
  const { links = [], ...tileset } = readTilesetFrom(file);
  const unlinked = 'This copy is not linked to its sheets. File ▸ Open keeps the links.';
  return { tileset, warnings: links.length > 0 ? [unlinked] : [] };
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

function missingFileOf(error: unknown): string | undefined {
  if (error instanceof NotDropped) return error.fileName;
  return error instanceof Error ? missingFileOf(error.cause) : undefined;
}
