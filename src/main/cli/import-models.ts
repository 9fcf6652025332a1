/** The part of `import` that makes modules of .vox and .glb files. */
import type { Command } from 'commander';
import type { Tileset } from '../../core/document/model';
import { addModules, tilesetOfModules } from '../../core/formats/modules/add-modules';
import { DEFAULT_MODULE_OPTIONS, proposeModules } from '../../core/inference/modules/infer-modules';
import { counted } from '../../core/words';
import { importModelsAt } from '../files/models/import-models';
import { DiskSources } from '../files/source-files';
import { readAsSaved } from './in-file';
import { refuseToOverwrite } from './out-file';
import { report, reportWarnings } from './output';

export interface ModelOptions {
  readonly out: string;
  readonly into?: string;
  readonly link?: boolean;
  readonly split?: boolean;
  readonly infer?: number | true;
}

export const MODEL_FLAGS = ['into', 'link', 'split', 'infer'] as const;

/** After the options of images, which have `--link`. */
export function addModelOptions(command: Command): Command {
  return command
    .option('--into <file>', 'models: add them to a copy of this tileset of cubes')
    .option('--no-link', 'models: do not keep their files linked')
    .option('--split', 'models: make a module of each object in a file (default: guessed)')
    .option('--no-split', 'models: make one module of each file');
}

export function importModelFiles(sources: readonly string[], options: ModelOptions): Tileset {
  const { out, link = true, split, infer } = options;
  const disk = new DiskSources();
  const { name, modules, isSplit, warnings } = importModelsAt(sources, split, disk);
  for (const read of [...disk.paths, ...(options.into ? [options.into] : [])])
    refuseToOverwrite(read, out);
  reportWarnings(sources[0], warnings);
  if (isSplit && split === undefined)
    report(
      `${sources[0]}: made ${counted(modules.length, 'module')} of its objects; --no-split makes one`,
    );

  const target = options.into === undefined ? undefined : readAsSaved(options.into);
  const bare = target ? addModules(target, modules, link) : tilesetOfModules(name, modules, link);
  if (bare.artFiles && !target?.artFiles)
    report(`${out}: the models are large, so they are kept as files beside it`);
  if (infer === undefined) return bare;
  const tileset = proposeModules(bare, {
    ...DEFAULT_MODULE_OPTIONS,
    ...(infer !== true && { tolerance: infer }),
    onlyUnmarked: !!target,
  });
  const [sockets, tiles] = [tileset.sockets.length, tileset.tiles.length];
  report(`${out}: inferred ${counted(sockets, 'socket')} for ${counted(tiles, 'module')}`);
  return tileset;
}
