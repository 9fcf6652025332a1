/** How commands read the tileset that they are given. */
import type { SheetLink, Tileset } from '../../core/document/model';
import { InputError, within, withinLimits } from '../../core/errors';
import { reloadModels } from '../../core/formats/modules/links';
import { reloadSheet } from '../../core/formats/sheet/reload';
import type { Reload } from '../../core/formats/sheet/reload';
import { describeFieldWarnings } from '../../core/formats/tileset-file/field-warnings';
import { someListed } from '../../core/words';
import { readText } from '../files/disk';
import { readLinkedSheet } from '../files/images';
import { readLinkedModels } from '../files/models/import-models';
import { readTileset } from '../files/tileset';
import { reportWarnings } from './output';

/** The tileset with the art that is in its file. Warns of ignored fields, and of changed links. */
export function readAsSaved(file: string): Tileset {
  return warnOfLinks(file, readWithWarnings(file));
}

export function readWithWarnings(file: string): Tileset {
  const tileset = readTileset(file);
  reportWarnings(file, describeFieldWarnings(within(file, () => readText(file))));
  return tileset;
}

export function warnOfLinks(file: string, tileset: Tileset): Tileset {
  for (const link of tileset.links ?? []) {
    if (!hasChanged(tileset, link)) continue;
    reportWarnings(file, [`${link.path} has changed; "tilewright reload" brings its art in`]);
  }
  const links = tileset.tiles.flatMap(({ modelLink }) => modelLink ?? []);
  const changed =
    withinLimits(() => reloadModels(tileset, readLinkedModels(links)))?.reloaded ?? [];
  if (changed.length > 0) {
    const names = someListed(changed.map((id) => `"${id}"`));
    reportWarnings(file, [
      `the linked models of ${names} have changed; "tilewright reload" brings them in`,
    ]);
  }
  return tileset;
}

function hasChanged(tileset: Tileset, link: SheetLink): boolean {
  try {
    return reloadLink(tileset, link).tileset !== tileset;
  } catch (error) {
    // The file is whole in itself, and often travels without its sheets.
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function reloadLink(tileset: Tileset, link: SheetLink, overwrites?: boolean): Reload {
  const sheet = readLinkedSheet(link);
  return within(link.path, () => reloadSheet(tileset, link, sheet, overwrites));
}
