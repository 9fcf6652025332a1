/**
 * The way from a map to the views of its layers, and back. A view stays the same object until its
 * layer or its map's settings change, so previews and caches can be keyed by it.
 */
import type { Layer, LayerRef, MapLayer, MapSettings, MapSpec, Tileset } from './model';
import { patch, revise } from './patch';

const views = new WeakMap<MapSpec, readonly MapLayer[]>();

export function layersOf(map: MapSpec): readonly MapLayer[] {
  let known = views.get(map);
  if (!known) {
    known = map.layers.map(({ id, ...layer }) => ({ ...settingsOf(map), layerId: id, ...layer }));
    views.set(map, known);
  }
  return known;
}

/** A change to a view's size, seed or other map settings reaches all the layers. */
export function reviseLayers(map: MapSpec, change: (layer: MapLayer) => MapLayer): MapSpec {
  const before = layersOf(map);
  const after = before.map((view) => change(view));
  const changed = after.find((view, index) => view !== before[index]);
  if (!changed) return map;

  const settings = settingsOf(changed);
  const layers = revise(map.layers, (layer, index) => patch(layer, layerOf(after[index])));
  const revised = patch(map, { ...settings, layers });
  if (revised !== map)
    views.set(
      revised,
      after.map((view) => patch(view, settings)),
    );
  return revised;
}

export function mapOfLayer(view: MapLayer): MapSpec {
  return { ...settingsOf(view), layers: [layerOf(view)] };
}

/** For what handles only maps of one layer. Nothing else may assume that. */
export function soleLayer(map: MapSpec): MapLayer {
  const { length } = map.layers;
  if (length !== 1) throw new Error(`The map "${map.id}" has ${length} layers, not one.`);
  return layersOf(map)[0];
}

/** Of every map. */
export function allLayers({ maps }: Pick<Tileset, 'maps'>): MapLayer[] {
  return maps.flatMap((map) => layersOf(map));
}

export function findLayer({ maps }: Pick<Tileset, 'maps'>, ref: LayerRef): MapLayer | undefined {
  const map = maps.find(({ id }) => id === ref.id);
  return map && layersOf(map).find(({ layerId }) => layerId === ref.layerId);
}

/** Holds none of the view's data, so it is cheap to keep or send. */
export function layerRef({ id, layerId }: LayerRef): LayerRef {
  return { id, layerId };
}

function settingsOf({ id, width, height, seed, wrap, markers, connect }: MapSettings): MapSettings {
  return { id, width, height, seed, wrap, markers, connect };
}

function layerOf(view: MapLayer): Layer {
  const {
    layerId,
    subset,
    border,
    presets,
    seams,
    zones,
    mask,
    counts,
    order,
    recovery,
    base,
    kept,
  } = view;
  return {
    id: layerId,
    subset,
    border,
    presets,
    seams,
    zones,
    mask,
    counts,
    order,
    recovery,
    base,
    kept,
  };
}
