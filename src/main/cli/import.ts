import { Option } from 'commander';
import type { Command } from 'commander';
import type { Tileset } from '../../core/document/model';
import { InputError } from '../../core/errors';
import { MAP_USES } from '../../core/formats/import/place';
import type { MapUse } from '../../core/formats/import/place';
import { linkSheet } from '../../core/formats/sheet/link';
import { isImportable } from '../../protocol/file-names';
import { importTileset, linkableSheet, recognize } from '../files/import';
import { DiskSources } from '../files/source-files';
import { addImageOptions, areImages, IMAGE_FLAGS, importImages, inferred } from './import-images';
import type { ImageOptions } from './import-images';
import { refuseFlags } from './options';
import { checkTilesetName, FORCE, refuseToOverwrite, writeNewTileset } from './out-file';
import type { OutOptions } from './out-file';
import { report, reportWarnings } from './output';
import { addTiledMapOptions, bringTiledMap, TILED_MAP_FLAGS } from './tiled-maps';
import type { TiledMapOptions } from './tiled-maps';

interface ImportOptions extends OutOptions, ImageOptions, Omit<TiledMapOptions, 'out'> {
  readonly subset?: string;
  readonly as?: MapUse;
}

type Flag = keyof ImportOptions;

const FLAGS: readonly Flag[] = ['subset', 'as', ...TILED_MAP_FLAGS, ...IMAGE_FLAGS];

export function addImportCommand(program: Command): void {
  const command = program
    .command('import')
    .description('make a tileset from images, a Tiled tileset or map, or mxgmn XML')
    .argument('<source...>', 'the files or the folder')
    .requiredOption('--out <file>', 'the tileset to write')
    .option(...FORCE)
    .option('--subset <name>', 'mxgmn: take only the tiles of this subset')
    .addOption(
      new Option('--as <use>', 'Tiled map: what it becomes (default: kept)').choices(MAP_USES),
    );
  addImageOptions(addTiledMapOptions(command)).action(runImport);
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
  const other = sources.length > 1 && sources.find(isImportable);
  if (other) throw new InputError(`${other}: only images can be imported several at a time`);
  if (areImages(sources)) {
    allowOnly(IMAGE_FLAGS, 'images');
    return importImages(sources, options);
  }

  const [path] = sources;
  const { out, as: use = 'kept', subset, wangset, infer } = options;
  const disk = new DiskSources();
  const { kind } = recognize(disk.file(path));
  if (kind === 'map') allowOnly(['as', ...TILED_MAP_FLAGS], 'a Tiled map');
  else if (kind === 'mxgmn') allowOnly(['subset'], 'an mxgmn tileset');
  else if (wangset === undefined) allowOnly(['infer', 'turn', 'link'], 'a Tiled tileset');
  else allowOnly(['wangset', 'link'], 'a Wang set');

  const placed = kind === 'map' && (await bringTiledMap(path, use, options));
  if (placed) {
    report(`${path}: comes in as the ${use === 'example' ? use : 'map'} "${placed.id}"`);
    return placed.tileset;
  }
  const { tileset, warnings } = importTileset(
    path,
    infer === undefined ? (subset ?? wangset) : null,
    disk,
  );
  for (const read of disk.paths) refuseToOverwrite(read, out);
  reportWarnings(path, warnings);
  if (!options.link) return inferred(tileset, options);
  const sheet = linkableSheet(disk.file(path));
  if (!sheet) {
    throw new InputError(
      `${path}: --link needs a tileset that is cut from one image file, and is not shrunk`,
    );
  }
  return inferred(linkSheet(tileset, sheet), options);
}
