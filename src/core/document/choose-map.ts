import { InputError } from '../errors';
import { listed } from '../words';
import { newMap } from './defaults';
import { reviseLayers } from './layers';
import type { MapLayer, MapSpec, Tileset } from './model';

/** Without an id: the first map, or an empty one if there is none. */
export function findMap({ maps }: Tileset<unknown>, id?: string): MapSpec {
  if (id === undefined) return maps.at(0) ?? newMap();
  const map = maps.find((candidate) => candidate.id === id);
  if (map) return map;
  const known = listed(maps.map((candidate) => `"${candidate.id}"`));
  throw new InputError(`there is no map "${id}"; the file has ${known || 'none'}`);
}

/** The map as its seed alone makes it, with no cells from before. */
export function withoutStoredCells(map: MapLayer): MapLayer {
  return map.kept || map.base ? { ...map, kept: undefined, base: undefined } : map;
}

/** Any setting that differs from the map's own sets its stored cells aside. */
export function overridden(map: MapSpec, settings: Partial<MapLayer>): MapSpec {
  return reviseLayers(map, (layer) => {
    const changes = Object.entries(settings).filter(
      ([name, value]) =>
        value !== undefined &&
        JSON.stringify(value) !== JSON.stringify(layer[name as keyof MapLayer]),
    );
    return changes.length === 0
      ? layer
      : withoutStoredCells({ ...layer, ...Object.fromEntries(changes) });
  });
}
