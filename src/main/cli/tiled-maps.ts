/** What `import`, `learn` and `check` share when they are given a Tiled map. */
import type { Command } from 'commander';
import { InputError, within } from '../../core/errors';
import { findWangSet } from '../../core/formats/import/convert';
import { mainTileset, mainWangSet } from '../../core/formats/import/own-tiles';
import { placeMap, placeWithOwnTiles } from '../../core/formats/import/place';
import type { MapUse, PlacedMap } from '../../core/formats/import/place';
import { stackLayers } from '../../core/formats/import/stacks';
import { readMap, recognize } from '../files/import';
import { DiskSources } from '../files/source-files';
import { refuseToOverwrite } from './out-file';
import { report, reportWarnings } from './output';
import { readAsSaved } from './reload';

export interface TiledMapOptions {
  readonly out?: string;
  readonly with?: string;
  readonly layer?: string;
  readonly wangset?: string;
}

export const TILED_MAP_FLAGS = ['with', 'layer', 'wangset'] as const;

export function addTiledMapOptions(command: Command): Command {
  return command
    .option('--with <file>', "Tiled map: find its tiles in this tileset (default: the map's own)")
    .option('--layer <name>', 'Tiled map: take this layer alone (default: all that are visible)')
    .option('--wangset <name>', 'Tiled: the Wang set that gives the sockets');
}

/** Nothing if the file is not a Tiled map. What could not be carried over is reported. */
export async function bringTiledMap(
  path: string,
  use: MapUse,
  { out, with: tileset, layer, wangset }: TiledMapOptions,
): Promise<PlacedMap | undefined> {
  const sources = new DiskSources();
  const file = sources.file(path);
  const found = recognize(file);
  if (found.kind !== 'map') return undefined;
  if (tileset !== undefined && wangset !== undefined) {
    throw new InputError(
      '--wangset does not apply to the tileset of --with, which has its own sockets',
    );
  }
  const map = await readMap(file, found);
  const inputs = [...sources.paths, ...(tileset === undefined ? [] : [tileset])];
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
