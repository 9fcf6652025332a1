import { basename } from 'node:path';
import { Option } from 'commander';
import type { Command } from 'commander';
import { within } from '../../core/errors';
import type { ExportOptions } from '../../core/formats/export/exporter';
import { EXPORTERS, planTileset, TILESET_FORMATS } from '../../core/formats/exporters';
import type { TilesetFormat } from '../../core/formats/exporters';
import { DiskGameFiles } from '../files/game-files';
import { EXTRUDE, formatOf, optionsFor } from './export-options';
import { readAsSaved } from './in-file';
import { FORCE, writeExport } from './out-file';
import type { OutOptions } from './out-file';

const familyOf = (format: TilesetFormat): string => EXPORTERS[format].family ?? format;

interface Options extends Partial<ExportOptions>, OutOptions {
  readonly format: string;
}

export function addExportCommand(program: Command): void {
  const families = [...new Set(TILESET_FORMATS.map(familyOf))];
  program
    .command('export')
    .description('write the tileset for another program')
    .argument('<file>', 'the tileset')
    .addOption(new Option('--format <name>').choices(families).makeOptionMandatory())
    .requiredOption('--out <file>', 'the file to write; its images go beside it')
    .option(...EXTRUDE)
    .option(...FORCE)
    .action(runExport);
}

async function runExport(
  file: string,
  { format: family, out, force, ...given }: Options,
): Promise<void> {
  const formats = TILESET_FORMATS.filter((it) => familyOf(it) === family);
  const format = formats.find((it) => EXPORTERS[it].takesAnyExtension) ?? formatOf(out, formats);
  const options = optionsFor(format, given);
  const tileset = readAsSaved(file);
  const target = { format, name: basename(out), options, files: new DiskGameFiles(out) };
  const plan = within(file, () => planTileset(tileset, target));
  await writeExport({ inputs: [file, ...target.files.paths], tileset, plan, out, force }, [
    [undefined],
  ]);
}
