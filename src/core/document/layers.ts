/**
 * The way from a map to the views of its layers, and back. A view stays the same object until its
 * layer or its map's settings change, so previews and caches can be keyed by it.
 */
import type { StackedSize } from '../grid/levels';
import { coarsened } from '../points';
import type { Point } from '../points';
import type { Layer, LayerRef, MapLayer, MapSettings, MapSpec, Tileset } from './model';
import { patch, revise } from './patch';

export const DEFAULT_LAYER_ID = 'main';

const UNWALKED = {
  markers: [],
  taggedMarkers: undefined,
  connect: 'none',
  movement: undefined,
} as const;
const UNTILED = { stagger: undefined, mesh: undefined, levels: undefined } as const;
const views = new WeakMap<MapSpec, readonly MapLayer[]>();

export function layersOf(map: MapSpec): readonly MapLayer[] {
  let known = views.get(map);
  if (!known) views.set(map, (known = map.layers.map((layer) => viewOf(map, layer))));
  return known;
}

/** A change to a view's size, seed or other map settings reaches all the layers. */
export function reviseLayers(map: MapSpec, change: (layer: MapLayer) => MapLayer): MapSpec {
  const before = layersOf(map);
  const after = before.map((view) => change(view));
  const changed = [...after.keys()].filter((index) => after[index] !== before[index]);
  if (changed.length === 0) return map;

  // A plan's view has its own size and no markers, so it speaks only for what it shares.
  const drawn = changed.find((index) => !before[index].hidden && !after[index].hidden);
  const { id, seed, wrap, stagger, mesh, levels, width, height } = after[changed[0]];
  const settings =
    drawn === undefined
      ? {
          id,
          seed,
          wrap,
          stagger,
          ...((mesh !== map.mesh || levels !== map.levels) && { mesh, levels, width, height }),
        }
      : { ...UNWALKED, ...UNTILED, ...settingsOf(after[drawn]) };
  const layers = revise(map.layers, (layer, index) => {
    const cleared = Object.fromEntries(Object.keys(layer).map((key) => [key, undefined]));
    return patch(layer, { ...cleared, ...layerOf(after[index]) });
  });
  const revised = patch(map, { ...settings, layers });
  if (revised === map) return map;
  views.set(
    revised,
    after.map((view, index) => patch(view, viewOf(revised, layers[index]))),
  );
  return revised;
}

/** The same map with other layers. Those that it had already keep their views. */
export function withLayers(map: MapSpec, layers: readonly Layer[]): MapSpec {
  const [revised, before] = [patch(map, { layers }), layersOf(map)];
  views.set(
    revised,
    layers.map((layer) => before[map.layers.indexOf(layer)] ?? viewOf(map, layer)),
  );
  return revised;
}

/** Rounded up, so that a plan covers the whole map. */
export function scaledSize(
  map: StackedSize & { readonly piece?: Point },
  scale: number = 1,
): StackedSize {
  const { x = 0, y = 0 } = map.piece ?? {};
  const { width, height } = coarsened({ x, y, width: map.width, height: map.height }, scale);
  return { width, height, ...(map.levels && { levels: map.levels }) };
}

export function mapOfLayer(view: MapLayer): MapSpec {
  return { ...settingsOf(view), layers: [layerOf(view)] };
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
export function layerRef({ id, layerId, piece }: LayerRef): LayerRef {
  if (!piece) return { id, layerId };
  const { x, y, width, height } = piece;
  return { id, layerId, piece: { x, y, width, height } };
}

/** For sets and maps. */
export function layerKey({ id, layerId }: LayerRef): string {
  return JSON.stringify([id, layerId]);
}

export function isKept({ layers }: MapSpec): boolean {
  return layers.every(({ kept }) => kept);
}

function settingsOf(map: MapSettings): MapSettings {
  const { id, width, height, seed, wrap, markers, connect } = map;
  const { grid, stagger, mesh, levels, taggedMarkers, movement, endless, piece } = map;
  return patch<MapSettings>(
    { id, width, height, seed, wrap, markers, connect },
    { grid, stagger, mesh, levels, taggedMarkers, movement, endless, piece },
  );
}

function viewOf(map: MapSpec, { id, ...layer }: Layer): MapLayer {
  const view = { ...settingsOf(map), ...scaledSize(map, layer.scale), layerId: id, ...layer };
  return layer.hidden ? patch(view, UNWALKED) : view;
}

export function layerOf({ layerId, ...view }: MapLayer): Layer {
  const unset = { ...UNTILED, grid: undefined, endless: undefined, piece: undefined };
  const shared = { ...UNWALKED, ...(unset as object), ...settingsOf(view) };
  const own = Object.entries(view).filter(([key]) => !(key in shared) && key !== 'below');
  return { ...Object.fromEntries(own), id: layerId } as Layer;
}

/** Whether the map is one plain layer, which the file and the exports do not mention. */
export function isFlat({ layers }: MapSpec): boolean {
  const [{ id, hidden, scale, game, unknownLayerFields }] = layers;
  const isPlain = !hidden && !scale && !game && !unknownLayerFields;
  return layers.length === 1 && id === DEFAULT_LAYER_ID && isPlain;
}
