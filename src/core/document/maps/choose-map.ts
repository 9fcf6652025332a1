import { InputError } from '../../errors';
import { planSizeOf, stackedSize } from '../../grid/grids';
import type { StackedSize } from '../../grid/levels';
import type { Size } from '../../points';
import { listed } from '../../words';
import { newMap } from '../defaults';
import type { Layer, MapSettings, MapSpec, Tileset } from '../model';
import { patch, revise } from '../patch';
import { rewrapped } from './blocks';

/** Without an id: the first map, or an empty one if there is none. */
export function findMap({ grid, maps }: Tileset<unknown>, id?: string): MapSpec {
  if (id === undefined) return maps.at(0) ?? newMap({ grid });
  const map = maps.find((candidate) => candidate.id === id);
  if (map) return map;
  const known = listed(maps.map((candidate) => `"${candidate.id}"`));
  throw new InputError(`there is no map "${id}"; the file has ${known || 'none'}`);
}

/** The map as its seed alone makes it, with no cells from before. */
export function withoutStoredCells<T extends Pick<Layer, 'kept' | 'base'>>(map: T): T {
  return map.kept || map.base ? { ...map, kept: undefined, base: undefined } : map;
}

/** Without an id: the first layer that is drawn. */
export function findLayerIndex({ id, layers }: MapSpec, layerId?: string): number {
  const index = layers.findIndex((it) => (layerId === undefined ? !it.hidden : it.id === layerId));
  if (index >= 0) return index;
  const known = listed(layers.map((layer) => `"${layer.id}"`));
  throw new InputError(`the map "${id}" has no layer "${layerId}"; it has ${known}`);
}

/** From the size of one level. What is not given stays the map's own. */
export function sizeAskedOf(map: MapSpec, asked: Partial<Size> & { levels?: number }): StackedSize {
  const own = planSizeOf(map);
  const { width = own.width, height = own.height, levels = map.levels } = asked;
  // One level is what a flat map has anyway.
  return stackedSize({ width, height }, levels === 1 && !map.levels ? undefined : levels);
}

export interface Overrides
  extends
    Partial<Pick<MapSettings, 'seed' | 'wrap' | 'markers' | 'connect' | 'movement'>>,
    Partial<Omit<Layer, 'id' | 'subset'>> {
  /** `null` switches every tile on. */
  readonly subset?: string | null;
}

/**
 * A layer's settings reach the named layer. Without a name they reach the first drawn one, but
 * `order` and `recovery` reach all. A setting that differs from the map's own sets aside the stored
 * cells of its layer and of the later ones.
 */
export function overridden(map: MapSpec, overrides: Overrides, layerId?: string): MapSpec {
  const { seed, wrap, markers, connect, movement, ...own } = overrides;
  const chosen = findLayerIndex(map, layerId);
  const general = layerId === undefined ? { order: own.order, recovery: own.recovery } : {};
  const wrapped = wrap === undefined ? map : rewrapped(map, wrap);
  const given = withChanges(wrapped, { seed, markers, connect, movement });
  const shared = markers ? patch(given, { taggedMarkers: undefined }) : given;
  let isChanged = shared !== map;
  const layers = revise(shared.layers, (layer, index) => {
    const changed = withChanges(layer, index === chosen ? own : general);
    isChanged ||= changed !== layer;
    return isChanged ? withoutStoredCells(changed) : layer;
  });
  return patch(shared, { layers });
}

/** The very same value if nothing differs. */
function withChanges<T extends object>(value: T, changes: Overrides): T {
  const differing = Object.entries(changes)
    .filter(([, given]) => given !== undefined)
    .map(([name, given]): [string, unknown] => [
      name,
      name === 'subset' ? (given ?? undefined) : given,
    ])
    .filter(([name, given]) => JSON.stringify(given) !== JSON.stringify(value[name as keyof T]));
  return differing.length === 0 ? value : { ...value, ...Object.fromEntries(differing) };
}
