import { basename } from 'node:path';
import { Option } from 'commander';
import type { Command } from 'commander';
import { within } from '../../core/errors';
import { planTileset } from '../../core/formats/export/plan-tileset';
import type { ExportOptions } from '../../core/formats/export/settings';
import { EXTRUDE, formatOf, optionsFor } from './export-options';
import { FORCE, writeExport } from './out-file';
import type { OutOptions } from './out-file';
import { readAsSaved } from './reload';

const FAMILIES = {
  tiled: ['tsx', 'tsj'],
  sheet: ['sheet'],
  mxgmn: ['mxgmn'],
  runtime: ['runtime'],
  sample: ['sample'],
} as const;

interface Options extends Partial<ExportOptions>, OutOptions {
  readonly format: keyof typeof FAMILIES;
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write the tileset for another program')
    .argument('<file>', 'the tileset')
    .addOption(new Option('--format <name>').choices(Object.keys(FAMILIES)).makeOptionMandatory())
    .requiredOption('--out <file>', 'the file to write; its images go beside it')
    .option(...EXTRUDE)
    .option(...FORCE)
    .action(runExport);
}

function runExport(file: string, { format: family, out, force, ...given }: Options): void {
  // Engines want their own endings for data, such as Unity's .bytes.
  const format = family === 'runtime' ? family : formatOf(out, FAMILIES[family]);
  const options = optionsFor(format, given);
  const tileset = readAsSaved(file);
  const plan = within(file, () => planTileset(tileset, { format, name: basename(out), options }));
  writeExport({ file, tileset, plan, out, force }, [[undefined]]);
}
