import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import type { Tileset } from '../../core/tileset/model';
import { importTileset } from '../files/import';
import { writeTileset } from '../files/tileset';
import { addImageOptions, areImages, IMAGE_FLAGS, importImages } from './import-images';
import type { ImageOptions } from './import-images';
import { refuseToOverwrite, report } from './output';

interface ImportOptions extends ImageOptions {
  readonly subset?: string;
  readonly wangset?: string;
}

export function addImportCommand(program: Command): void {
  const command = program
    .command('import')
    .description('make a tileset from a PNG sheet, several PNGs, a folder of them, or mxgmn XML')
    .argument('<source...>', 'the files or the folder')
    .requiredOption('--out <file>', 'the tileset to write')
    .option('--subset <name>', 'XML: take only the tiles of this subset')
    .option('--wangset <name>', 'Tiled: the Wang set that gives the sockets');
  addImageOptions(command).action((sources: string[], options: ImportOptions) => {
    for (const source of sources) refuseToOverwrite(source, options.out);
    writeTileset(options.out, readSources(sources, options));
  });
}

function readSources(sources: readonly string[], options: ImportOptions): Tileset {
  const [first] = sources;
  const refuse = (flags: readonly (keyof ImportOptions)[], what: string): void => {
    const given = flags.find((flag) => options[flag] !== undefined);
    if (given) throw new InputError(`--${given} does not apply to ${what}`);
  };
  if (areImages(sources)) {
    refuse(['subset'], 'images');
    return importImages(sources, options);
  }
  refuse(IMAGE_FLAGS, 'an XML tileset');
  const { tileset, warnings } = importTileset(first, options.subset ?? options.wangset);
  for (const warning of warnings) report(`${first}: warning: ${warning}`);
  return tileset;
}
