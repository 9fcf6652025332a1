import { InputError } from '../../../errors';
import type { Importer, ImportSource, SourceFile } from '../../import/importer';
import { checked, isXml } from '../../text/json';
import { sheetOf } from './art';
import { readTiledMap } from './map';
import { parseTiled } from './parse';
import type { TiledFile } from './parse';
import { tilesetSchema } from './schema';
import type { TilesetData } from './schema';
import { readTiledTileset } from './tileset';

export const TILED_IMPORTER: Importer = {
  name: 'Tiled',
  description: 'a Tiled tileset or map',
  noun: 'a Tiled file',
  extensions: ['.tsx', '.tsj', '.tmx', '.tmj', '.json', '.xml'],
  maps: { label: 'a Tiled map', extensions: ['.tmx', '.tmj'] },
  open(file, text) {
    const parsed = parseTiled(text());
    if (parsed) return sourceOf(parsed, file);
    if (isXml(text()) && /\.(tsx|tmx)$/i.test(file.path)) {
      throw new InputError('not a Tiled file, which is a <map> or a <tileset> with a "tilewidth"');
    }
    return undefined;
  },
};

function sourceOf({ kind, fields }: TiledFile, file: SourceFile): ImportSource {
  const label = `a Tiled ${kind}`;
  if (kind === 'map') {
    return { kind, label, read: (decompress) => [readTiledMap(fields, file, decompress)] };
  }
  const data = (): TilesetData => checked(tilesetSchema, fields);
  return {
    kind,
    label,
    read: () => readTiledTileset(data(), file),
    sheet: () => sheetOf(data(), file),
  };
}
