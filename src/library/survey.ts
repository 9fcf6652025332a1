/** What a game asks about a finished map. */
import { plainPlace, plainProperties } from '../core/document/game/plain-grid';
import type { MapSpec } from '../core/document/model';
import { PLACES } from '../core/document/model';
import { isLeading } from '../core/document/tiles/variants';
import { InputError } from '../core/errors';
import type { GridShape } from '../core/grid/grid';
import { gridOf } from '../core/grid/grids';
import { finishedCells, withMarkersPlaced } from '../core/layers/finished';
import { pointAt } from '../core/points';
import type { Point } from '../core/points';
import type { Rules } from '../core/rules/rules';
import { Flood } from '../core/walks/move-graph';
import { findPlaces } from '../core/walks/places';
import { playfieldOf, shutAt } from '../core/walks/playfield';
import { findReachability } from '../core/walks/reachability';
import { listed } from '../core/words';
import type { GeneratedMap, MapSurvey } from './types';

/** On a mesh it has both forms, so that `x + (y + z * height) * width` is a cell on every grid. */
export function placeOn(map: GridShape, place: Point): Point & { z?: number; quad?: number } {
  return { ...gridOf(map).onLevel(place, 0), ...plainPlace(map, place) };
}

export function thingsOn(
  rules: Rules,
  map: MapSpec,
  layers: readonly Int32Array[],
): Pick<GeneratedMap, 'markers' | 'objects'> {
  const objects = new Map(
    rules.tiles.flatMap((tile) => (tile.object ? [[tile.id, tile.object]] : [])),
  );
  const byVariant = rules.variants.list.map((it) => isLeading(it) && objects.get(it.tileId));
  const drawn = objects.size > 0 ? layers.filter((_, at) => !map.layers[at].hidden) : [];
  return {
    markers: withMarkersPlaced(rules, map, layers).markers.map(
      ({ kind, x, y, name, properties }) => ({
        kind,
        ...placeOn(map, { x, y }),
        ...(name && { name }),
        properties: plainProperties(properties),
      }),
    ),
    objects: drawn.flatMap((cells) =>
      [...cells].flatMap((variant, cell) => {
        if (!byVariant[variant]) return [];
        const { kind = '', name, properties } = byVariant[variant];
        return {
          kind,
          ...placeOn(map, pointAt(map, cell)),
          ...(name && { name }),
          properties: plainProperties(properties),
        };
      }),
    ),
  };
}

export function surveyOf(rules: Rules, map: MapSpec, layers: readonly Int32Array[]): MapSurvey {
  const filled = finishedCells(rules, map, layers);
  const { length } = filled.cells;
  const field = playfieldOf(filled);
  const { regions, regionOf, firstNode, route } = findReachability(
    filled.variants,
    filled.map,
    filled.cells,
  );
  const cellsByRegion = regions.map((): number[] => []);
  for (let cell = 0; cell < length; cell++) {
    for (const region of new Set(regionOf.subarray(firstNode[cell], firstNode[cell + 1])))
      cellsByRegion[region].push(cell);
  }
  return {
    regions: cellsByRegion,
    route,
    places(kind) {
      if (PLACES.includes(kind)) return findPlaces(field, kind);
      throw new InputError(`there is no kind of place "${kind}"; there are ${listed(PLACES)}`);
    },
    distancesFrom(start, shut = []) {
      if (!Number.isInteger(start) || start < 0 || start >= length)
        throw new InputError(`cell: must be a whole number from 0 to ${length - 1}`);
      const flood = Flood.from(field.graph, [start], shutAt(field, shut));
      return Int32Array.from({ length }, (_, cell) => flood.distanceTo([cell]));
    },
  };
}
