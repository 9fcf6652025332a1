import type { Command } from 'commander';
import { modelLinksOf } from '../../core/document/tiles/model-links';
import { InputError, within } from '../../core/errors';
import {
  describeModelReload,
  modelReloadWarnings,
  reloadModels,
} from '../../core/formats/modules/links';
import { describeReload, reloadWarnings } from '../../core/formats/sheet/reload';
import { readLinkedModels } from '../files/models/import-models';
import { readWithWarnings, reloadLink } from './in-file';
import { updateTileset } from './out-file';
import { report } from './output';

export function addReloadCommand(program: Command): void {
  program
    .command('reload')
    .description("bring the art of a tileset's linked sheets and models into its file")
    .argument('<file>', 'the tileset, which is changed in place')
    .option('--overwrite', 'also replace art that was drawn or edited in Tilewright')
    .action((file: string, { overwrite }: { overwrite?: boolean }) => runReload(file, overwrite));
}

function runReload(file: string, overwrites?: boolean): void {
  const saved = readWithWarnings(file);
  const [{ links = [] }, modelLinks] = [saved, modelLinksOf(saved)];
  if (links.length + modelLinks.length === 0)
    throw new InputError(`${file}: has no linked sheets or models`);
  let tileset = saved;
  const lines: string[] = [];
  for (const link of links) {
    const result = reloadLink(tileset, link, overwrites);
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
