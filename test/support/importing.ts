import { recognize } from '../../src/core/formats/importers';
import { toTileset } from '../../src/main/files/import';
import { DiskSources } from '../../src/main/files/source-files';

/** Imports as the command line does, without the cost of starting it. */
export function importTileset(path, choice = undefined) {
  const file = new DiskSources().file(path);
  return toTileset(file, recognize(file), choice);
}
