/** Tells what another program's file is by what it holds, and reads it. */
import { resolve } from 'node:path';
import { InputError, within } from '../../core/errors';
import { convertTileset, findWangSet } from '../../core/formats/import/convert';
import type { ImportResult, SourceFile } from '../../core/formats/import/importer';
import type { ImportedMap, ImportedTileset } from '../../core/formats/import/model';
import { convertMxgmn } from '../../core/formats/mxgmn/convert';
import { parseMxgmn } from '../../core/formats/mxgmn/parse';
import type { MxgmnSet } from '../../core/formats/mxgmn/parse';
import type { LinkSource } from '../../core/formats/sheet/link';
import { shrinkFactor } from '../../core/formats/sheet/shrink';
import { isXml } from '../../core/formats/text/json';
import { readTiledMap } from '../../core/formats/tiled/read/map';
import { parseTiled } from '../../core/formats/tiled/read/parse';
import type { TiledFile } from '../../core/formats/tiled/read/parse';
import { readTiledSheet, readTiledTileset } from '../../core/formats/tiled/read/tileset';
import type { Raster } from '../../core/pixels/raster';
import { isImageName } from '../../protocol/file-names';
import { outsideNotes } from './images';
import { loadDecompress } from './inflate';
import { DiskSources } from './source-files';

/** `other` is JSON that is not Tiled's, such as one of our own tilesets. */
export type Recognized = TiledFile | { kind: 'mxgmn'; set: MxgmnSet } | { kind: 'other' };

export function recognize(file: SourceFile): Recognized {
  return within(file.path, () => {
    const text = file.text();
    const tiled = parseTiled(text);
    if (tiled) return tiled;
    if (!isXml(text)) return { kind: 'other' };
    if (/\.(tsx|tmx)$/i.test(file.path)) {
      throw new InputError('not a Tiled file, which is a <map> or a <tileset> with a "tilewidth"');
    }
    return { kind: 'mxgmn', set: parseMxgmn(text) };
  });
}

/** `choice` names a subset of an mxgmn set, or a Wang set of a Tiled one. Null takes no Wang set. */
export function importTileset(
  path: string,
  choice?: string | null,
  sources: DiskSources = new DiskSources(),
): ImportResult {
  const file = sources.file(path);
  const found = recognize(file);
  if (found.kind === 'mxgmn') return importMxgmn(file, found.set, choice ?? undefined);
  return within(path, () => {
    if (found.kind !== 'tileset') throw new InputError('is neither a Tiled file nor an mxgmn set');
    const source = readTilesetSource(file, found);
    return convertTileset(source, choice === null ? undefined : findWangSet(source, choice));
  });
}

export function readTilesetSource(file: SourceFile, { fields }: TiledFile): ImportedTileset {
  return namingOutside(file, readTiledTileset(fields, file));
}

function namingOutside<T extends Pick<ImportResult, 'warnings'>>(file: SourceFile, read: T): T {
  return { ...read, warnings: [...outsideNotes(file.imagesOutside()), ...read.warnings] };
}

/** The image of a Tiled tileset that has been read from a disk, if a link can name it. */
export function linkableSheet(file: SourceFile): LinkSource | undefined {
  const found = recognize(file);
  const source = found.kind === 'tileset' ? readTiledSheet(found.fields, file) : undefined;
  if (!source || !isImageName(source.path) || shrinkFactor(source.grid.tileSize) > 1) return;
  return { ...source, path: resolve(source.path) };
}

export async function readMap(file: SourceFile, { fields }: TiledFile): Promise<ImportedMap> {
  const inflate = await loadDecompress();
  return within(file.path, () => namingOutside(file, readTiledMap(fields, file, inflate)));
}

export function importMxgmn(file: SourceFile, set: MxgmnSet, subset?: string): ImportResult {
  // Either Name.xml beside a folder Name, or the older Name/data.xml among its images.
  const { stem, path } = file;
  // With the separator at its end, only a folder is found.
  const folder = file.beside(`./${stem}/`).exists() ? `./${stem}` : '.';
  const name = folder === '.' && stem.toLowerCase() === 'data' ? (file.folder ?? stem) : stem;

  const readImage = (fileName: string): Raster => {
    const image = file.beside(`${folder}/${fileName}`);
    return within(image.path, () => image.image());
  };
  return within(path, () => namingOutside(file, convertMxgmn(set, { name, subset, readImage })));
}
