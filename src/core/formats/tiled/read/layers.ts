/** Lists a map's layers and groups, and lays the tile layers on one grid. */
import { InputError, within } from '../../../errors';
import { LIMITS } from '../../../limits';
import { indexAt, isInside } from '../../../points';
import type { Point, Rect } from '../../../points';
import { counted, placeOf, sizeOf, uniqueNamer } from '../../../words';
import type { Decompress } from '../../import/importer';
import { hasTiles, NO_TILE } from '../../import/model';
import { quoted } from '../../import/wording';
import { checked } from '../../text/json';
import { decodeCells } from './layer-data';
import { layerSchema } from './schema';
import type { LayerData, MapData } from './schema';

interface Chunk extends Rect {
  readonly gids: Uint32Array;
}

/** A layer or a group, with what the groups round it add. */
export interface ListedLayer extends LayerData {
  /** With its groups', as in "Town/Roofs". */
  readonly id: string;
  readonly group?: string;
  readonly isShown: boolean;
  readonly wholeOffset: Point;
}

/** The lowest first, and each group before its members. */
export function listLayers(map: MapData): ListedLayer[] {
  const layers: ListedLayer[] = [];
  const unique = uniqueNamer();
  const add = (fields: unknown, group?: ListedLayer): void => {
    if (layers.length === LIMITS.layers) {
      throw new InputError(`has more than the limit of ${counted(LIMITS.layers, 'layer')}`);
    }
    const own = within(`layer ${layers.length + 1}`, () => checked(layerSchema, fields));
    const { x, y } = group?.wholeOffset ?? { x: 0, y: 0 };
    const layer = {
      ...own,
      id: unique((group ? `${group.id}/` : '') + (own.name || 'Unnamed')),
      group: group?.id,
      isShown: own.visible && (group?.isShown ?? true),
      wholeOffset: { x: x + own.offsetx, y: y + own.offsety },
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
  all: readonly ListedLayer[],
  inflate: Decompress,
): { bounds: Rect; cells: Map<ListedLayer, Uint32Array> } {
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
  const inLayer = <T>({ id }: ListedLayer, work: () => T): T => within(`layer ${quoted(id)}`, work);
  const layers = all.filter(({ type }) => type === 'tilelayer');
  const chunks = layers.map((layer) => inLayer(layer, () => chunksOf(layer)));
  if (!chunks.flat().some(({ gids }) => hasTiles(gids)))
    throw new InputError('has no tile in any tile layer');

  const bounds = map.infinite ? boundsOfTiles(chunks.flat()) : whole;
  checkBounds(bounds);
  checkCells(bounds.width * bounds.height * layers.length);
  const cells = new Map(
    layers.map((it, at) => [it, inLayer(it, () => laidOut(chunks[at], bounds))]),
  );
  return { bounds, cells };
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
