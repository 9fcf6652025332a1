import { writeWhole } from '../../src/main/files/replace';
import { encodeTileset } from '../../src/main/files/tileset';

/** Saves as the editor does, without the backup. */
export function writeTileset(path, tileset) {
  writeWhole(path, encodeTileset(tileset, path));
}
