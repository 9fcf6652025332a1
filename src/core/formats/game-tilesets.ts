/** Every format whose tilesets an export can refer to. */
import type { GameFile } from '../document/game-data';
import { InputError } from '../errors';
import type { GameTileset, GameTilesetReader } from './export/game-files';
import type { SourceFile } from './import/importer';
import { readLdtkSource } from './ldtk/read/tilesets';
import { readTiledSource } from './tiled/write/source';

const READERS: readonly GameTilesetReader[] = [readLdtkSource, readTiledSource];

export function readGameTileset(file: SourceFile, source: GameFile): GameTileset {
  for (const read of READERS) {
    const tileset = read(file, source);
    if (tileset) return tileset;
  }
  throw new InputError('holds no tileset');
}
