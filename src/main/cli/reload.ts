import type { Command } from 'commander';
import type { SheetLink, Tileset } from '../../core/document/model';
import { modelLinksOf } from '../../core/document/tiles/model-links';
import { InputError, within, withinLimits } from '../../core/errors';
import {
  describeModelReload,
  modelReloadWarnings,
  reloadModels,
} from '../../core/formats/modules/links';
import { describeReload, reloadSheet, reloadWarnings } from '../../core/formats/sheet/reload';
import type { Reload } from '../../core/formats/sheet/reload';
import { describeFieldWarnings } from '../../core/formats/tileset-file/field-warnings';
import { someListed } from '../../core/words';
import { readText } from '../files/disk';
import { readLinkedSheet } from '../files/images';
import { readLinkedModels } from '../files/models/import-models';
import { readTileset } from '../files/tileset';
import { updateTileset } from './out-file';
import { report, reportWarnings } from './output';

export function addReloadCommand(program: Command): void {
  program
    .command('reload')
    .description("bring the art of a tileset's linked sheets and models into its file")
    .argument('<file>', 'the tileset, which is changed in place')
    .option('--overwrite', 'also replace art that was drawn or edited in Tilewright')
    .action((file: string, { overwrite }: { overwrite?: boolean }) => runReload(file, overwrite));
}

/** The tileset with the art that is in its file. Warns of ignored fields, and of changed links. */
export function readAsSaved(file: string): Tileset {
  return warnOfSheets(file, readWithWarnings(file));
}

export function readWithWarnings(file: string): Tileset {
  const tileset = readTileset(file);
  reportWarnings(file, describeFieldWarnings(within(file, () => readText(file))));
  return tileset;
}

export function warnOfSheets(file: string, tileset: Tileset): Tileset {
  for (const link of tileset.links ?? []) {
    if (!hasChanged(tileset, link)) continue;
    report(`${file}: warning: ${link.path} has changed; "tilewright reload" brings its art in`);
  }
  const links = tileset.tiles.flatMap(({ modelLink }) => modelLink ?? []);
  const changed =
    withinLimits(() => reloadModels(tileset, readLinkedModels(links)))?.reloaded ?? [];
  if (changed.length > 0) {
    const names = someListed(changed.map((id) => `"${id}"`));
    report(
      `${file}: warning: the linked models of ${names} have changed; "tilewright reload" brings them in`,
    );
  }
  return tileset;
}

function hasChanged(tileset: Tileset, link: SheetLink): boolean {
  try {
    return reload(tileset, link).tileset !== tileset;
  } catch (error) {
    // The file is whole in itself, and often travels without its sheets.
    if (error instanceof InputError) return false;
    throw error;
  }
}

function runReload(file: string, overwrites?: boolean): void {
  const saved = readWithWarnings(file);
  const [{ links = [] }, modelLinks] = [saved, modelLinksOf(saved)];
  if (links.length + modelLinks.length === 0)
    throw new InputError(`${file}: has no linked sheets or models`);
  let tileset = saved;
  const lines: string[] = [];
  for (const link of links) {
    const result = reload(tileset, link, overwrites);
    tileset = result.tileset;
    lines.push(`${link.path}: ${describeReload(result) || 'no art to bring in'}`);
    for (const warning of reloadWarnings(result, '--overwrite takes the sheet’s art.')) {
      lines.push(`${link.path}: warning: ${warning}`);
    }
  }
  if (modelLinks.length > 0) {
    const read = readLinkedModels(modelLinks.map(({ path, object }) => ({ path, object })));
    const faults = read.flatMap(({ path, fault }) => (fault ? `${path}: ${fault}` : []));
    if (faults.length > 0) throw new InputError([...new Set(faults)].join('\n'));
    const result = within(file, () => reloadModels(tileset, read, overwrites));
    const names = describeModelReload(result);
    tileset = result.tileset;
    lines.push(`${file}: ${names ? `reloaded ${names}` : 'no models to bring in'}`);
    for (const warning of modelReloadWarnings(result, '--overwrite takes the file’s.'))
      lines.push(`${file}: warning: ${warning}`);
  }
  if (tileset !== saved) updateTileset(file, tileset);
  for (const line of lines) report(line);
}

function reload(tileset: Tileset, link: SheetLink, overwrites?: boolean): Reload {
  const sheet = readLinkedSheet(link);
  return within(link.path, () => reloadSheet(tileset, link, sheet, overwrites));
}
