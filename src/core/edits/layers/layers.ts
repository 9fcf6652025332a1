/** Edits of a map's list of layers. None leaves a zone that follows a later or missing layer. */
import { areaOf, areaPredicate, flagsOf } from '../../document/areas';
import { DEFAULT_MAP, TILE_DEFAULTS } from '../../document/defaults';
import { requireFeature, requireFit } from '../../document/grid-demands';
import { patternsOf } from '../../document/layer-patterns';
import { DEFAULT_LAYER_ID, layerOf, layersOf, scaledSize, withLayers } from '../../document/layers';
import { findMap } from '../../document/maps/choose-map';
import type { Area, Layer, LayerRef, MapSpec, Tileset } from '../../document/model';
import { patch, revise, reviseOne } from '../../document/patch';
import { InputError } from '../../errors';
import { enlarged } from '../../fields/plans';
import { cellTypeOf, gridOf, tilingFault } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { indexAt, ORIGIN, pointAt } from '../../points';
import { counted } from '../../words';
import { moveDismissals } from '../dismissals';
import { addSocket } from '../tiles/sockets';
import {
  checkLimits,
  checkNewId,
  freeId,
  inserted,
  updateLayer,
  updateLayers,
  updateMap,
} from '../update';

const DEFAULT_PLAN_SCALE = 8;
const GROUND = 'ground';
const EMPTY_ID = 'empty';
/** A tile of weight 1 that joins a new layer takes about one cell in twenty. */
const EMPTY_WEIGHT = 20;

/** A name that `addLayer` will accept. */
export function freeLayerId(map: MapSpec, wanted: string): string {
  return freeId(wanted, withNamedGround(map).layers);
}

/**
 * The layer starts blank: its own subset, named after it, holds only an empty tile. A tile layer
 * goes above `afterId` or on top, and a plan to the bottom.
 */
export function addLayer(
  tileset: Tileset,
  { id: mapId, layerId }: LayerRef,
  kind: 'tiles' | 'plan' = 'tiles',
  afterId?: string,
): Tileset {
  const prepared = withEmptyTile(withOwnTiles(tileset, mapId));
  const { subsets = [], tiles } = prepared;
  const subset = { id: freeId(layerId, subsets), tiles: [tiles.find(({ empty }) => empty)!.id] };
  const blank = { ...layerOf(DEFAULT_MAP), id: layerId, subset: subset.id };
  const added = withNewLayer(
    { ...prepared, subsets: [...subsets, subset] },
    mapId,
    layerId,
    (layers) => {
      if (kind === 'plan') {
        const scale = usualPlanScale(findMap(tileset, mapId));
        return [patch<Layer>(blank, { hidden: true, scale }), ...layers];
      }
      const { mask } = layers.find(({ hidden }) => !hidden) ?? blank;
      return inserted(layers, { ...blank, mask }, afterId);
    },
  );
  // A flat map has the tileset's patterns whatever its tiles are, and keeps them as the ground.
  const [first, ...others] = layersOf(findMap(tileset, mapId));
  if (others.length > 0 || first.layerId !== DEFAULT_LAYER_ID || !patternsOf(tileset, first))
    return added;
  return updateLayer(added, { id: mapId, layerId: GROUND }, (ground) =>
    patternsOf(added, ground) ? ground : { ...ground, patterns: true },
  );
}

/** The largest up to the default that the map's grid allows. */
function usualPlanScale(map: MapSpec): number | undefined {
  if (!gridOf(map).has('plans')) return undefined;
  for (let scale = DEFAULT_PLAN_SCALE; scale > 1; scale--)
    if (!tilingFault({ ...map, ...scaledSize(map, scale) })) return scale;
  return undefined;
}

/** The copy lies just above the original, and shares its subset. */
export function duplicateLayer(
  tileset: Tileset,
  { id, layerId }: LayerRef,
  newId: string,
): Tileset {
  const index = findMap(tileset, id).layers.findIndex((layer) => layer.id === layerId);
  return withNewLayer(tileset, id, newId, (layers) =>
    layers.toSpliced(index + 1, 0, { ...layers[index], id: newId }),
  );
}

/** Its dismissed findings go with it. Those of a map that is flat again name no layer. */
export function deleteLayerIn(tileset: Tileset, { id, layerId }: LayerRef): Tileset {
  const deleted = updateMap(tileset, id, (map) => deleteLayer(map, layerId));
  const rest = moveDismissals(deleted, { map: id, layer: layerId });
  const isFlat = findMap(rest, id).layers.length === 1;
  return isFlat ? moveDismissals(rest, { map: id }, { layer: undefined }) : rest;
}

export function deleteLayer(map: MapSpec, id: string): MapSpec {
  const layers = reviseOne(map.layers, id, () => undefined);
  if (layers.length === 0) throw new InputError('The last layer cannot be deleted.');
  const rest = relinked(checked(map, layers, `“${id}” cannot be deleted`), id, undefined);
  // The map is flat again, in the file and in its exports.
  const isGround = layers.length === 1 && layers[0].id === GROUND;
  return isGround ? renameLayer(rest, GROUND, DEFAULT_LAYER_ID) : rest;
}

/** `index` counts from the bottom. */
export function moveLayer(map: MapSpec, id: string, index: number): MapSpec {
  const from = map.layers.findIndex((layer) => layer.id === id);
  if (from === index || !map.layers[index]) return map;
  const layers = map.layers.toSpliced(from, 1).toSpliced(index, 0, map.layers[from]);
  return checked(map, layers, `“${id}” cannot go there`);
}

/** The tileset's dismissed findings name layers too. */
export function renameLayerIn(tileset: Tileset, { id, layerId }: LayerRef, newId: string): Tileset {
  const renamed = updateMap(tileset, id, (map) => renameLayer(map, layerId, newId));
  return moveDismissals(renamed, { map: id, layer: layerId }, { layer: newId });
}

export function renameLayer(map: MapSpec, id: string, newId: string): MapSpec {
  if (newId === id) return map;
  checkNewId(map.layers, newId, 'layer');
  const layers = revise(map.layers, (layer) =>
    patch(layer, {
      id: layer.id === id ? newId : layer.id,
      // Exports would otherwise keep the name that it came in with.
      game: layer.id === id && layer.game ? patch(layer.game, { name: undefined }) : layer.game,
      zones: revise(layer.zones, (zone) =>
        zone.where?.layer === id ? { ...zone, where: { ...zone.where, layer: newId } } : zone,
      ),
    }),
  );
  return relinked(withLayers(map, layers), id, newId);
}

/** Keeps up what names a layer and can do without it. */
function relinked(map: MapSpec, id: string, newId: string | undefined): MapSpec {
  const renamed = (name?: string): string | undefined => (name === id ? newId : name);
  const layers = revise(map.layers, (layer) => {
    const { like, game } = layer;
    return patch(layer, {
      like: like?.over ? patch(like, { over: revise(like.over, renamed) }) : like,
      game: game && patch(game, { drawnFrom: renamed(game.drawnFrom) }),
    });
  });
  const groups =
    map.game?.groups && revise(map.game.groups, (it) => patch(it, { after: renamed(it.after) }));
  return patch(withLayers(map, layers), {
    markers: revise(map.markers, (marker) => patch(marker, { layer: renamed(marker.layer) })),
    game: map.game && patch(map.game, { groups }),
  });
}

export function setLocked(map: MapSpec, id: string, isLocked: boolean): MapSpec {
  return changeLayer(map, id, (layer) => patch(layer, { locked: isLocked || undefined }));
}

/** Other cells under the same seed. The layers below stay as they are. */
export function rerollLayer(map: MapSpec, id: string): MapSpec {
  return changeLayer(map, id, (layer) =>
    layer.kept ? layer : { ...layer, base: undefined, roll: ((layer.roll ?? 0) + 1) | 0 },
  );
}

/**
 * Makes the layer a plan of that scale or, without one, a drawn layer. Presets, zones and the mask
 * stay over the same part of the map; seams and stored cells do not outlast a new scale.
 */
export function setPlanScale(map: MapSpec, id: string, scale?: number): MapSpec {
  const layers = reviseOne(map.layers, id, (layer) =>
    patch(rescaled(map, layer, scale ?? 1), {
      hidden: scale === undefined ? undefined : true,
      scale: scale === 1 ? undefined : scale,
    }),
  );
  return layers === map.layers ? map : checked(map, layers, `“${id}” cannot be a plan`);
}

function rescaled(map: MapSpec, layer: Layer, scale: number): Layer {
  const oldScale = layer.scale ?? 1;
  if (scale === oldScale) return layer;
  requireFeature(map, 'plans');
  const [from, to] = [scaledSize(map, oldScale), scaledSize(map, scale)];
  const old = { ...ORIGIN, ...from, scale: oldScale };
  const cells = Int32Array.from({ length: from.width * from.height }, (_, cell) => cell);
  const sources = [...enlarged({ ...old, cells }, { ...to, scale })];
  const resampled = (area: Area): Area => {
    const flags = flagsOf(from, area);
    return areaOf(
      to,
      Uint8Array.from(sources, (cell) => flags[cell]),
    );
  };
  const presets = new Map(layer.presets.map((preset) => [indexAt(from, preset), preset]));
  return {
    ...layer,
    presets: sources.flatMap((source, cell) =>
      presets.has(source) ? [{ ...presets.get(source)!, ...pointAt(to, cell) }] : [],
    ),
    zones: layer.zones.map((zone) => ({ ...zone, area: resampled(zone.area) })),
    mask: resampled(layer.mask),
    seams: [],
    base: undefined,
    kept: undefined,
  };
}

function changeLayer(map: MapSpec, id: string, change: (layer: Layer) => Layer): MapSpec {
  return withLayers(map, reviseOne(map.layers, id, change));
}

/** `refusal` begins the message. */
function checked(map: MapSpec, layers: readonly Layer[], refusal: string): MapSpec {
  if (layers.every(({ hidden }) => hidden))
    throw new InputError(`${refusal}: a map needs a layer that is drawn.`);
  const isMasked = areaPredicate(layers.find(({ hidden }) => !hidden)!.mask);
  const stray = map.markers.find(isMasked);
  if (stray)
    throw new InputError(
      `${refusal}: the ${stray.kind} at ${gridOf(map).nameOf(stray)} would be masked.`,
    );
  layers.forEach((layer, index) => {
    const above = layers.slice(index + 1).find(({ id }) => layer.like?.over?.includes(id));
    if (above)
      throw new InputError(
        `${refusal}: “${layer.id}” is placed to suit “${above.id}”, which must lie below it.`,
      );
    for (const { id, where } of layer.zones) {
      if (!where || layers.slice(0, index).some((lower) => lower.id === where.layer)) continue;
      throw new InputError(
        `${refusal}: the zone “${id}” of “${layer.id}” follows “${where.layer}”, which must lie below it. Change or delete that zone first.`,
      );
    }
  });
  return requireFit(withLayers(map, layers));
}

function withNewLayer(
  tileset: Tileset,
  mapId: string,
  id: string,
  insert: (layers: readonly Layer[]) => readonly Layer[],
): Tileset {
  const changed = updateMap(tileset, mapId, (old) => {
    const map = withNamedGround(old);
    checkNewId(map.layers, id, 'layer');
    if (map.layers.length >= LIMITS.mapLayers)
      throw new InputError(`A map can have at most ${counted(LIMITS.mapLayers, 'layer')}.`);
    return withLayers(map, insert(map.layers));
  });
  const [first, ...others] = withNamedGround(findMap(tileset, mapId)).layers;
  // The dismissed findings of a flat map name no layer.
  return checkLimits(
    others.length > 0 ? changed : moveDismissals(changed, { map: mapId }, { layer: first.id }),
  );
}

/** The author has never seen the name of a flat map's layer. */
function withNamedGround(map: MapSpec): MapSpec {
  const isUnnamed = map.layers.length === 1 && map.layers[0].id === DEFAULT_LAYER_ID;
  return isUnnamed ? renameLayer(map, DEFAULT_LAYER_ID, GROUND) : map;
}

/**
 * A layer without a subset would take up every tile that is made for the new one. Those of other
 * maps matter too while the empty tile is yet to be made.
 */
function withOwnTiles(tileset: Tileset, mapId: string): Tileset {
  const { tiles, subsets = [] } = tileset;
  const hasEmpty = tiles.some(({ empty }) => empty);
  const subset = { id: freeId(GROUND, subsets), tiles: tiles.map(({ id }) => id) };
  const changed = updateLayers(tileset, (layer) =>
    layer.subset === undefined && (layer.id === mapId || !hasEmpty)
      ? { ...layer, subset: subset.id }
      : layer,
  );
  return changed === tileset ? tileset : { ...changed, subsets: [...subsets, subset] };
}

/** The tile has a socket of its own, so that it cannot be walked and fits no ground. */
export function withEmptyTile(tileset: Tileset): Tileset {
  if (tileset.tiles.some(({ empty }) => empty)) return tileset;
  const socket = freeId(EMPTY_ID, tileset.sockets);
  const tile = {
    id: freeId(EMPTY_ID, tileset.tiles),
    ...TILE_DEFAULTS,
    weight: EMPTY_WEIGHT,
    empty: true,
    edges: cellTypeOf(tileset).bySide(() => [socket]),
  };
  return { ...addSocket(tileset, socket), tiles: [...tileset.tiles, tile] };
}
