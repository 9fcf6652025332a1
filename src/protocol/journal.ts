/** Unsaved work as a run of entries. Each has the whole tileset, but only the art that is new. */
import { convertArt } from '../core/document/images';
import type { Tileset } from '../core/document/model';
import { InputError } from '../core/errors';
import { parseJsonOfAnySize } from '../core/formats/text/json';
import { jsonOfTileset, tilesetOfJson } from '../core/formats/tileset-file/tileset-file';
import type { Model } from '../core/models/model';
import type { Raster } from '../core/pixels/raster';
import { sameSize } from '../core/points';
import type { FileVersion } from './files';

export interface JournalEntry {
  /** Whether it takes the place of all entries before it. */
  readonly isFirst: boolean;
  readonly name: string;
  readonly file?: FileVersion;
  /**
   * A tileset file, so that a later release can migrate it. Each image or model is an index into the `art`
   * of all entries so far.
   */
  readonly text: string;
  readonly art: readonly (Raster | Model)[];
}

/** Makes the entries of one run. */
export class JournalRun {
  private readonly indices = new WeakMap<Raster | Model, number>();
  private count = 0;
  private entries = 0;

  next(tileset: Tileset, file?: FileVersion): JournalEntry {
    const art: (Raster | Model)[] = [];
    const indexOf = (piece: Raster | Model): string => {
      if (!this.indices.has(piece)) {
        this.indices.set(piece, this.count++);
        art.push(piece);
      }
      return String(this.indices.get(piece));
    };
    const indexed = convertArt(tileset, indexOf, indexOf);
    const text = JSON.stringify(jsonOfTileset(indexed));
    return { isFirst: this.entries++ === 0, name: tileset.name, file, text, art };
  }
}

export function lastTilesetOf(run: readonly JournalEntry[]): Tileset {
  const art = run.flatMap((entry) => entry.art);
  // Work that has outgrown a file's limits is nowhere else, and can be trimmed once it is open.
  const json = parseJsonOfAnySize(run.at(-1)?.text ?? '');
  const indexed = tilesetOfJson(json);
  const missing = (): never => {
    throw new InputError('some of its art is missing');
  };
  return convertArt(
    indexed,
    (index, _tile, _field, size): Raster => {
      const image = art.at(Number(index));
      return image && 'pixels' in image && sameSize(image, size) ? image : missing();
    },
    (index) => {
      const model = art.at(Number(index));
      return model && 'kind' in model ? model : missing();
    },
  );
}
