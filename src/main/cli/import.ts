import { Option } from 'commander';
import type { Command } from 'commander';
import type { Tileset } from '../../core/document/model';
import { InputError } from '../../core/errors';
import { likelyGridOf } from '../../core/formats/import/convert';
import { MAP_USES } from '../../core/formats/import/place';
import type { MapUse } from '../../core/formats/import/place';
import { IMPORTERS, recognize } from '../../core/formats/importers';
import { linkSheet } from '../../core/formats/sheet/link';
import { eitherOf, someListed } from '../../core/words';
import { isImportable } from '../../protocol/files';
import { linkableSheet, toTileset } from '../files/import';
import { hasModels } from '../files/models/import-models';
import { DiskSources } from '../files/source-files';
import { addImageOptions, areImages, IMAGE_FLAGS, importImages, inferred } from './import-images';
import type { ImageOptions } from './import-images';
import { addImportMapOptions, IMPORT_MAP_FLAGS, importIfMaps } from './import-map';
import type { ImportMapOptions } from './import-map';
import { addModelOptions, importModelFiles, MODEL_FLAGS } from './import-models';
import type { ModelOptions } from './import-models';
import { refuseFlags } from './options';
import { ART_FILES, checkTilesetName, FORCE, refuseToOverwrite, writeNewTileset } from './out-file';
import type { OutOptions } from './out-file';
import { report, reportWarnings } from './output';

interface ImportOptions
  extends OutOptions, ImageOptions, ModelOptions, Omit<ImportMapOptions, 'out'> {
  readonly subset?: string;
  readonly as?: MapUse;
}

type Flag = keyof ImportOptions;

const FLAGS: readonly Flag[] = [
  'subset',
  'as',
  'into',
  'split',
  ...IMPORT_MAP_FLAGS,
  ...IMAGE_FLAGS,
];

export function addImportCommand(program: Command): void {
  const kinds = [
    'images',
    '.vox or .glb models',
    ...IMPORTERS.map(({ description }) => description),
  ];
  const command = program
    .command('import')
    .description(`make a tileset from ${eitherOf(kinds)}`)
    .argument('<source...>', 'the files or the folder')
    .requiredOption('--out <file>', 'the tileset to write')
    .option(...ART_FILES)
    .option(...FORCE)
    .option('--subset <name>', 'mxgmn: take only the tiles of this subset')
    .addOption(
      new Option('--as <use>', 'level: what it becomes (default: kept)').choices(MAP_USES),
    );
  addModelOptions(addImageOptions(addImportMapOptions(command))).action(runImport);
}

async function runImport(sources: string[], options: ImportOptions): Promise<void> {
  for (const source of sources) refuseToOverwrite(source, options.out);
  checkTilesetName(options.out, 'import');
  writeNewTileset(await readSources(sources, options), options);
}

async function readSources(sources: readonly string[], options: ImportOptions): Promise<Tileset> {
  const allowOnly = (allowed: readonly Flag[], what: string): void => {
    const others = FLAGS.filter((flag) => !allowed.includes(flag));
    refuseFlags(options, others, what);
  };
  if (options.infer === undefined) refuseFlags(options, ['turn'], 'unmarked tiles; add --infer');
  if (sources.some(hasModels)) {
    allowOnly(MODEL_FLAGS, 'models');
    return importModelFiles(sources, options);
  }
  const other = sources.length > 1 && sources.find(isImportable);
  if (other)
    throw new InputError(`${other}: only images and models can be imported several at a time`);
  if (areImages(sources)) {
    allowOnly(IMAGE_FLAGS, 'images');
    return importImages(sources, options);
  }

  const [path] = sources;
  const { out, as: use = 'kept', subset, wangset, infer } = options;
  const disk = new DiskSources();
  const file = disk.file(path);
  const source = recognize(file);
  if (source?.kind === 'map') {
    allowOnly(['as', ...IMPORT_MAP_FLAGS], source.label);
    const { tileset, ids } = (await importIfMaps([path], use, options))!;
    const noun = (use === 'example' ? use : 'map') + (ids.length > 1 ? 's' : '');
    report(`${path}: comes in as the ${noun} ${someListed(ids.map((id) => `"${id}"`))}`);
    return tileset;
  }
  if (source?.kind === 'document') allowOnly(['subset'], source.label);
  else if (wangset !== undefined) allowOnly(['wangset', 'link', 'grid'], 'a Wang set');
  else allowOnly(['infer', 'turn', 'link', 'grid'], source?.label ?? 'a Tiled tileset');

  const choice = infer === undefined ? (subset ?? wangset) : null;
  const { tileset, warnings } = toTileset(file, source, choice, (tiles) => {
    const grid = options.grid ?? likelyGridOf(tiles);
    if (!options.grid && grid !== (tiles.layout?.grid ?? 'square'))
      report(`${path}: guessed --grid ${grid}`);
    return grid;
  });
  for (const read of disk.paths) refuseToOverwrite(read, out);
  reportWarnings(path, warnings);
  if (!options.link) return inferred(tileset, options);
  const sheet = linkableSheet(source);
  if (!sheet) {
    throw new InputError(
      `${path}: --link needs a tileset that is cut from one image file, and is not shrunk`,
    );
  }
  return inferred(linkSheet(tileset, sheet), options);
}
