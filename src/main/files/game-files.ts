import type { GameFile } from '../../core/document/game-data';
import { InputError } from '../../core/errors';
import type { GameFiles, GameTileset } from '../../core/formats/export/game-files';
import { readGameTileset } from '../../core/formats/game-tilesets';
import type { SourceFile } from '../../core/formats/import/importer';
import { relativePath } from './link-paths';
import { DiskSources } from './source-files';

/** The game's files, as the export to one file sees them. */
export class DiskGameFiles implements GameFiles {
  private readonly sources = new DiskSources();

  constructor(private readonly exported: string) {}

  /** Those read so far, which the export must not replace. */
  get paths(): string[] {
    return [...this.sources.paths];
  }

  open(path: string): SourceFile {
    return this.sources.file(path);
  }

  pathTo(path: string): string | undefined {
    return relativePath(this.exported, path);
  }

  tileset(source: GameFile): GameTileset {
    if (source.path === undefined) throw new InputError('came in without its path');
    return readGameTileset(this.open(source.path), source);
  }
}
