/** Prints the milliseconds of one operation that only the editor has, on a tileset of features.ts. */
import { reviseLayers } from '../src/core/document/layers';
import { fromKept, toKept } from '../src/core/document/maps/layout';
import type { MapLayer, Tileset } from '../src/core/document/model';
import { sumOf } from '../src/core/numbers';
import { decodeTileset, readTileset } from '../src/main/files/tileset';
import {
  encodeTilesetFiles,
  readTilesetFiles,
  writeTilesetFiles,
} from '../src/main/files/tileset-files';
import { clickAbout } from './building';
import { cpuMilliseconds } from './timing';

const SET = 'set.json';
const CLICKS = 30;

/** One cell in twenty takes its neighbour's tile. */
function retouched(layer: MapLayer): MapLayer {
  const layout = fromKept(layer.kept!, layer);
  const cells = layout.cells.map((it, at, all) => (at % 20 === 1 ? all[at - 1] : it));
  return { ...layer, kept: toKept({ ...layout, cells }) };
}

/** Saves over the file, and opens the result. */
function timeSave(tileset: Tileset): number {
  const started = cpuMilliseconds();
  const old = readTilesetFiles(SET);
  writeTilesetFiles(encodeTilesetFiles(tileset, SET, { old, continues: true }), old, {});
  const { json, art } = readTilesetFiles(SET);
  decodeTileset(json, SET, art);
  return cpuMilliseconds() - started;
}

const OPERATIONS: Record<string, (tileset: Tileset) => number> = {
  build: (tileset) => sumOf(clickAbout(tileset, CLICKS, cpuMilliseconds).milliseconds) / CLICKS,
  changes: (tileset) => timeSave({ ...tileset, maps: [reviseLayers(tileset.maps[0], retouched)] }),
  reopen: timeSave,
  art: (tileset) => timeSave({ ...tileset, artFiles: true }),
};

console.error(OPERATIONS[process.argv[2]](readTileset(SET)));
