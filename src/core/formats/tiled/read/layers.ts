/** Lists a map's layers without their groups, and lays the tile layers on one grid. */
import { InputError, within } from '../../../errors';
import { LIMITS } from '../../../limits';
import { indexAt, isInside } from '../../../points';
import type { Point, Rect } from '../../../points';
import { counted, placeOf, sizeOf } from '../../../words';
import type { Decompress } from '../../import/importer';
import { NO_TILE } from '../../import/model';
import type { ImportedLayer } from '../../import/model';
import { quoted, uniqueNamer } from '../../import/wording';
import { decodeCells } from './layer-data';
import { checked } from './parse';
import { layerSchema } from './schema';
import type { LayerData, MapData } from './schema';

interface Chunk extends Rect {
  readonly gids: Uint32Array;
}

/** The lowest first. Each has the name, visibility and offset that its groups give it. */
export function listLayers(map: MapData): LayerData[] {
  const layers: LayerData[] = [];
  const unique = uniqueNamer();
  const add = (fields: unknown, group?: LayerData): void => {
    if (layers.length === LIMITS.layers) {
      throw new InputError(`has more than the limit of ${counted(LIMITS.layers, 'layer')}`);
    }
    const own = within(`layer ${layers.length + 1}`, () => checked(layerSchema, fields));
    const layer = {
      ...own,
      name: unique((group ? `${group.name}/` : '') + (own.name || 'Unnamed')),
      visible: own.visible && (group?.visible ?? true),
      offsetx: own.offsetx + (group?.offsetx ?? 0),
      offsety: own.offsety + (group?.offsety ?? 0),
    };
    layers.push(layer);
    for (const member of own.layers) add(member, layer);
  };
  for (const fields of map.layers) add(fields);
  return layers;
}

/** `bounds` is the map itself or, if that is infinite, the part of it that has tiles. */
export function readTileLayers(
  map: MapData,
  all: readonly LayerData[],
  inflate: Decompress,
): { bounds: Rect; layers: ImportedLayer[] } {
  const whole = { x: 0, y: 0, width: map.width, height: map.height };
  if (!map.infinite) checkBounds(whole);
  let declared = 0;
  const chunksOf = (layer: LayerData): Chunk[] => {
    const { x, y, width = map.width, height = map.height, data, chunks } = layer;
    const hasOwnData = data !== undefined && chunks.length === 0 && !map.infinite;
    return (hasOwnData ? [{ x, y, width, height, data }] : chunks).map(({ data, ...rect }) => {
      const count = rect.width * rect.height;
      checkCells((declared += count));
      return { ...rect, gids: decodeCells(data, count, layer, inflate) };
    });
  };
  const drawn = all
    .filter(({ type }) => type === 'tilelayer')
    .map((layer) => ({
      layer,
      chunks: within(`layer ${quoted(layer.name)}`, () => chunksOf(layer)),
    }))
    .filter(({ chunks }) => chunks.some(({ gids }) => gids.some((gid) => gid !== NO_TILE)));
  if (drawn.length === 0) throw new InputError('has no tile in any tile layer');

  const bounds = map.infinite ? boundsOfTiles(drawn.flatMap(({ chunks }) => chunks)) : whole;
  checkBounds(bounds);
  checkCells(bounds.width * bounds.height * drawn.length);
  const layers = drawn.map(({ layer, chunks }) => ({
    name: layer.name,
    isVisible: layer.visible,
    gids: within(`layer ${quoted(layer.name)}`, () => laidOut(chunks, bounds)),
  }));
  return { bounds, layers };
}

function checkBounds(bounds: Rect): void {
  if (Math.max(bounds.width, bounds.height) <= LIMITS.mapSide) return;
  throw new InputError(`is ${sizeOf(bounds)}; the limit is ${LIMITS.mapSide} cells a side`);
}

function checkCells(count: number): void {
  if (count <= LIMITS.layerCells) return;
  throw new InputError(`is past the limit of ${counted(LIMITS.layerCells, 'cell')} in all layers`);
}

function forEachTile(chunks: readonly Chunk[], visit: (place: Point, gid: number) => void): void {
  for (const { x, y, width, gids } of chunks) {
    gids.forEach((gid, at) => {
      if (gid !== NO_TILE) visit({ x: x + (at % width), y: y + Math.floor(at / width) }, gid);
    });
  }
}

function boundsOfTiles(chunks: readonly Chunk[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTile(chunks, ({ x, y }) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function laidOut(chunks: readonly Chunk[], bounds: Rect): Uint32Array {
  const gids = new Uint32Array(bounds.width * bounds.height);
  forEachTile(chunks, (place, gid) => {
    if (!isInside(bounds, place))
      throw new InputError(`has a tile outside the map, at ${placeOf(place)}`);
    gids[indexAt(bounds, { x: place.x - bounds.x, y: place.y - bounds.y })] = gid;
  });
  return gids;
}
