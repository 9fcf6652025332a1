/** Reads another program's file once an importer has recognized it. */
import { resolve } from 'node:path';
import { gunzipSync, inflateSync } from 'node:zlib';
import { ZSTDDecoder } from 'zstddec';
import { InputError, within } from '../../core/errors';
import {
  convertTileset,
  findWangSet,
  likelyGridOf,
  onGrid,
} from '../../core/formats/import/convert';
import type {
  Decompress,
  ImportResult,
  ImportSource,
  MapSource,
  SourceFile,
} from '../../core/formats/import/importer';
import type { ImportedMap, ImportedTileset } from '../../core/formats/import/model';
import { IMPORTERS } from '../../core/formats/importers';
import type { LinkSource } from '../../core/formats/sheet/link';
import { shrinkFactor } from '../../core/formats/sheet/shrink';
import type { GridName } from '../../core/grid/grid';
import { isImageName } from '../../protocol/files';
import { outsideNotes } from './images';

/** Runs an importer's `read`, and adds a warning for images that it took from other folders. */
export function readSource<T extends Pick<ImportResult, 'warnings'>>(
  file: SourceFile,
  read: () => T,
): T {
  return within(file.path, () => {
    const result = read();
    return { ...result, warnings: [...outsideNotes(file.imagesOutside()), ...result.warnings] };
  });
}

export async function readMaps(file: SourceFile, source: MapSource): Promise<ImportedMap[]> {
  const decompress = await loadDecompress();
  const [first, ...others] = within(file.path, () => source.read(decompress));
  return [readSource(file, () => first), ...others];
}

/** `choice` names a subset of a document, or a Wang set of a tileset. Null takes no Wang set. */
export function toTileset(
  file: SourceFile,
  source: ImportSource | undefined,
  choice?: string | null,
  gridFor: (tiles: ImportedTileset) => GridName = likelyGridOf,
): ImportResult {
  if (source?.kind === 'document') return readSource(file, () => source.read(choice ?? undefined));
  if (source?.kind !== 'tileset') {
    const nouns = IMPORTERS.map(({ noun }) => noun);
    throw new InputError(`${file.path}: is neither ${nouns.join(' nor ')}`);
  }
  const read = readSource(file, () => source.read());
  const tiles = onGrid(read, gridFor(read));
  return within(file.path, () =>
    convertTileset(tiles, choice === null ? undefined : findWangSet(tiles, choice)),
  );
}

/** The image of a tileset that has been read from a disk, if a link can name it. */
export function linkableSheet(source?: ImportSource): LinkSource | undefined {
  const sheet = source?.kind === 'tileset' ? source.sheet() : undefined;
  if (!sheet || !isImageName(sheet.path) || shrinkFactor(sheet.grid.tileSize) > 1) return;
  return { ...sheet, path: resolve(sheet.path) };
}

export async function loadDecompress(): Promise<Decompress> {
  const zstd = new ZSTDDecoder();
  await zstd.init();
  return (packed, compression, size) => {
    // Told a size of 0, the zstd decoder would believe the size that the data claims.
    if (size === 0) return undefined;
    if (compression === 'zstd') {
      const bytes = zstd.decode(packed, size);
      return bytes.length > 0 ? bytes : undefined;
    }
    try {
      return (compression === 'gzip' ? gunzipSync : inflateSync)(packed, { maxOutputLength: size });
    } catch {
      return undefined;
    }
  };
}
