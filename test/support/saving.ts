import { within } from '../../src/core/errors';
import { writeWhole } from '../../src/main/files/replace';
import { encodeTileset } from '../../src/main/files/tileset';

/** Saves as the editor does, without the backup. */
export function writeTileset(path, tileset) {
  const text = encodeTileset(tileset, path);
  within(path, () => writeWhole(path, text));
}
