/** What `import`, `learn` and `check` share when they are given another program's map. */
import type { Command } from 'commander';
import { InputError, within } from '../../core/errors';
import { findWangSet } from '../../core/formats/import/convert';
import type { MapSource } from '../../core/formats/import/importer';
import { mainTileset, mainWangSet } from '../../core/formats/import/own-tiles';
import { placeMap, placeWithOwnTiles } from '../../core/formats/import/place';
import type { MapUse, PlacedMap } from '../../core/formats/import/place';
import { stackLayers } from '../../core/formats/import/stacks';
import { recognize } from '../../core/formats/importers';
import { readMap } from '../files/import';
import { DiskSources } from '../files/source-files';
import { refuseToOverwrite } from './out-file';
import { report, reportWarnings } from './output';
import { readAsSaved } from './reload';

export interface ImportMapOptions {
  readonly out?: string;
  readonly with?: string;
  readonly layer?: string;
  readonly wangset?: string;
}

export const IMPORT_MAP_FLAGS = ['with', 'layer', 'wangset'] as const;

export function addImportMapOptions(command: Command): Command {
  return command
    .option('--with <file>', "Tiled map: find its tiles in this tileset (default: the map's own)")
    .option('--layer <name>', 'Tiled map: take this layer alone (default: all that are visible)')
    .option('--wangset <name>', 'Tiled: the Wang set that gives the sockets');
}

/** Nothing if the file is not a map. */
export async function importIfMap(
  path: string,
  use: MapUse,
  options: ImportMapOptions,
): Promise<PlacedMap | undefined> {
  const disk = new DiskSources();
  const source = recognize(disk.file(path));
  return source?.kind === 'map' ? importMap({ path, disk, source }, use, options) : undefined;
}

/** What could not be carried over is reported. */
export async function importMap(
  { path, disk, source }: { path: string; disk: DiskSources; source: MapSource },
  use: MapUse,
  { out, with: tileset, layer, wangset }: ImportMapOptions,
): Promise<PlacedMap> {
  if (tileset !== undefined && wangset !== undefined) {
    throw new InputError(
      '--wangset does not apply to the tileset of --with, which has its own sockets',
    );
  }
  const map = await readMap(disk.file(path), source);
  const inputs = [...disk.paths, ...(tileset === undefined ? [] : [tileset])];
  if (out !== undefined) for (const read of inputs) refuseToOverwrite(read, out);
  const target = tileset === undefined ? undefined : readAsSaved(tileset);

  const placed = within(path, () => {
    const stacks = stackLayers(map, layer);
    if (target) return placeMap(map, stacks, use, target);
    const wangSet =
      wangset === undefined ? mainWangSet(stacks) : findWangSet(mainTileset(stacks), wangset);
    if (wangSet) report(`${path}: the sockets are from the Wang set "${wangSet.name}"`);
    return placeWithOwnTiles(map, stacks, use, wangSet);
  });
  reportWarnings(path, placed.warnings);
  return placed;
}
