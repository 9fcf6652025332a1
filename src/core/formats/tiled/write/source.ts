/** One of the author's Tiled tilesets, in a file of its own or inside a level. */
import { mapById } from '../../../collections';
import type { GameFile } from '../../../document/game-data';
import { InputError } from '../../../errors';
import type { GameTileset } from '../../export/game-files';
import type { SourceFile } from '../../import/importer';
import { PixelBudget } from '../../import/sizes';
import { uniqueNamer } from '../../../words';
import { checked, textOf } from '../../text/json';
import { sheetOf } from '../read/art';
import { parseTiled } from '../read/parse';
import { mapSchema, tilesetSchema } from '../read/schema';
import { tilesetOf } from '../read/tileset';

export interface TiledSource extends GameTileset {
  readonly file: SourceFile;
  readonly isEmbedded: boolean;
  /** All of it, as `parseTiled` gives it. */
  readonly fields: object;
  /** Which point of a tile object its place is. */
  readonly alignment: string;
}

export function isTiledSource(set: GameTileset): set is TiledSource {
  return 'fields' in set;
}

export function readTiledSource(file: SourceFile, source: GameFile): TiledSource | undefined {
  const parsed = /\.(t[ms][xj]|json|xml)$/i.test(file.path) && parseTiled(file.text());
  if (!parsed) return undefined;
  const isEmbedded = parsed.kind === 'map';
  const fields = isEmbedded ? embeddedIn(parsed.fields, source.tileset) : parsed.fields;
  if (!fields) throw new InputError('no longer holds the tileset');
  const data = checked(tilesetSchema, fields);
  const { name, tiles } = tilesetOf(data, file, new PixelBudget(), () => false);
  const cut = sheetOf(data, file);
  const { width, height } = cut?.sheet.image ?? { width: 0, height: 0 };
  return {
    source,
    name,
    tileSize: { width: data.tilewidth, height: data.tileheight },
    sheet: cut && { ...cut.grid, path: cut.path, size: { width, height } },
    tiles: mapById(tiles),
    file,
    isEmbedded,
    fields,
    alignment: data.objectalignment,
  };
}

/** Where two have one name, import has numbered the later. */
function embeddedIn(map: unknown, name: string | undefined): object | undefined {
  const unique = uniqueNamer();
  return checked(mapSchema, map).tilesets.find(
    (entry) => entry.source === undefined && unique(textOf(entry.name)) === name,
  );
}
