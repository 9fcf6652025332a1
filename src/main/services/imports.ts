import type { ImportSource, Opened } from '../../protocol/calls';
import { importTileset, listSubsets } from '../files/import';
import { notChosen } from './documents';
import type { Documents } from './documents';

/** One window's imports of other programs' files. */
export class Imports {
  private source?: string;

  constructor(private readonly documents: Documents) {}

  async choose(): Promise<ImportSource | null> {
    const kind = { kind: 'mxgmn tileset', extension: '.xml' };
    const path = await this.documents.choose({ action: 'open', title: 'Import', ...kind });
    if (path === null) return null;
    this.source = path;
    return { path, subsets: listSubsets(path) };
  }

  import(path: string, subset?: string): Opened {
    if (path !== this.source) throw notChosen(path);
    return importTileset(path, subset);
  }
}
