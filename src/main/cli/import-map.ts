/** What `import`, `learn` and `check` share when they are given another program's maps. */
import type { Command } from 'commander';
import { InputError, within } from '../../core/errors';
import { findWangSet } from '../../core/formats/import/convert';
import { resolveLevels } from '../../core/formats/import/levels';
import type { Levels } from '../../core/formats/import/levels';
import type { ImportedMap } from '../../core/formats/import/model';
import { mainTileset, mainWangSet } from '../../core/formats/import/own-tiles';
import { placeLevels, placeWithOwnTiles } from '../../core/formats/import/place';
import type { MapUse, PlacedLevels } from '../../core/formats/import/place';
import { recognize } from '../../core/formats/importers';
import { readMaps } from '../files/import';
import { DiskSources } from '../files/source-files';
import { readAsSaved } from './in-file';
import { refuseToOverwrite } from './out-file';
import { report, reportWarnings } from './output';

export interface ImportMapOptions {
  readonly out?: string;
  readonly with?: string;
  readonly layer?: string;
  readonly wangset?: string;
}

export const IMPORT_MAP_FLAGS = ['with', 'layer', 'wangset'] as const;

export function addImportMapOptions(command: Command): Command {
  return command
    .option('--with <file>', "level: find its tiles in this tileset (default: the map's own)")
    .option('--layer <name>', 'level: take this layer alone (default: all)')
    .option('--wangset <name>', 'Tiled: the Wang set that gives the sockets');
}

/** Nothing if the first file holds no map. What could not be carried over is reported. */
export async function importIfMaps(
  paths: readonly string[],
  use: MapUse,
  { out, with: tileset, layer, wangset }: ImportMapOptions,
  takesAll?: boolean,
): Promise<(PlacedLevels & { levels: Levels }) | undefined> {
  const disk = new DiskSources();
  const maps: ImportedMap[] = [];
  for (const path of paths) {
    const source = recognize(disk.file(path));
    if (source?.kind === 'map') maps.push(...(await readMaps(disk.file(path), source)));
    else if (paths.length === 1) return undefined;
    else throw new InputError(`${path}: is not a level, and only levels can be taken together`);
  }
  if (tileset !== undefined && wangset !== undefined) {
    throw new InputError(
      '--wangset does not apply to the tileset of --with, which has its own sockets',
    );
  }
  const inputs = [...disk.paths, ...(tileset === undefined ? [] : [tileset])];
  if (out !== undefined) for (const read of inputs) refuseToOverwrite(read, out);
  const target = tileset === undefined ? undefined : readAsSaved(tileset);

  const place = paths.join(', ');
  const placed = within(place, () => {
    const levels = resolveLevels(maps, layer, target?.sources);
    if (target) return { ...placeLevels(levels, use, target), levels };
    const wangSet =
      wangset === undefined ? mainWangSet(levels) : findWangSet(mainTileset(levels), wangset);
    if (wangSet) report(`${place}: the sockets are from the Wang set "${wangSet.name}"`);
    return { ...placeWithOwnTiles(levels, use, wangSet, takesAll), levels };
  });
  reportWarnings(place, placed.warnings);
  return placed;
}
