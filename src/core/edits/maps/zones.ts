import { clipped, joined, subtracted } from '../../document/areas';
import type {
  Area,
  LayerRef,
  MapLayer,
  Tileset,
  Zone,
  ZoneAnchor,
  ZoneSource,
} from '../../document/model';
import { patch, revise, reviseOne } from '../../document/patch';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { counted } from '../../words';
import { checkNewId, freeId, updateLayer, updateTile } from '../update';

export function addZone(map: MapLayer, id: string): MapLayer {
  checkNewId(map.zones, id, 'zone');
  if (map.zones.length >= LIMITS.zones) {
    throw new InputError(`A map can have at most ${counted(LIMITS.zones, 'zone')}.`);
  }
  return { ...map, zones: [...map.zones, { id, weights: [], area: [] }] };
}

export function renameZone(map: MapLayer, id: string, newId: string): MapLayer {
  if (newId === id) return map;
  checkNewId(map.zones, newId, 'zone');
  const counts = revise(map.counts, (it) => (it.zone === id ? { ...it, zone: newId } : it));
  return updateZone({ ...map, counts }, id, (zone) => ({ ...zone, id: newId }));
}

/** Its counts go with it. */
export function deleteZone(map: MapLayer, id: string): MapLayer {
  const counts = revise(map.counts, (it) => (it.zone === id ? undefined : it));
  return updateZone(patch(map, { counts }), id, () => undefined);
}

/** The zone takes the cells from any other that had them. Masked cells join no zone. */
export function withZoneOver(map: MapLayer, id: string, area: Area): MapLayer {
  const where = map.zones.find((zone) => zone.id === id)?.where;
  if (where) {
    throw new InputError(
      `The zone “${id}” follows “${where.layer}”. Paint that layer, or let the zone follow nothing.`,
    );
  }
  const open = subtracted(map, clipped(area, map), map.mask);
  const zones = revise(map.zones, (zone) =>
    patch(zone, { area: (zone.id === id ? joined : subtracted)(map, zone.area, open) }),
  );
  return patch(map, { zones });
}

export function withoutZones(map: MapLayer, area: Area): MapLayer {
  const zones = revise(map.zones, (zone) =>
    patch(zone, { area: subtracted(map, zone.area, area) }),
  );
  return patch(map, { zones });
}

/** The zone gives up its painted cells. A tile that `where` names in place of a tag gets that tag. */
export function followLayer(
  tileset: Tileset,
  layer: LayerRef,
  id: string,
  where: ZoneSource,
): Tileset {
  const { tag } = where;
  const tagged = tag
    ? updateTile(tileset, tag, (tile) => (tile.tags?.length ? tile : { ...tile, tags: [tag] }))
    : tileset;
  return updateLayer(tagged, layer, (map) =>
    updateZone(map, id, (zone) => ({ ...zone, where, area: [] })),
  );
}

/** `area` is what the zone covers now, and goes on covering. */
export function stopFollowing(map: MapLayer, id: string, area: Area): MapLayer {
  return updateZone(map, id, (zone) => (zone.where ? { ...zone, where: undefined, area } : zone));
}

/** Without a subset, the zone has the map's. */
export function setZoneSubset(map: MapLayer, id: string, subset?: string): MapLayer {
  return updateZone(map, id, (zone) => patch(zone, { subset }));
}

export function setZoneAnchor(map: MapLayer, id: string, anchor?: ZoneAnchor): MapLayer {
  return updateZone(map, id, (zone) => patch(zone, { anchor }));
}

/** The zone takes the new subset, which is named after it. */
export function addZoneSubset(
  tileset: Tileset,
  layer: LayerRef,
  id: string,
  tiles: readonly string[],
): Tileset {
  const { subsets = [] } = tileset;
  const subset = { id: freeId(id, subsets), tiles };
  return updateLayer({ ...tileset, subsets: [...subsets, subset] }, layer, (map) =>
    setZoneSubset(map, id, subset.id),
  );
}

/** Without a weight, the tile has its own again. Weights are kept in the order of their names. */
export function setZoneWeight(map: MapLayer, id: string, tile: string, weight?: number): MapLayer {
  return updateZone(map, id, (zone) => {
    const old = zone.weights.findLast((entry) => entry.tile === tile);
    if (old?.weight === weight) return zone;
    const weights = zone.weights.filter((entry) => entry.tile !== tile);
    if (weight !== undefined) weights.push({ ...old, tile, weight });
    return { ...zone, weights: weights.sort((a, b) => +(a.tile > b.tile) - +(a.tile < b.tile)) };
  });
}

function updateZone(map: MapLayer, id: string, change: (zone: Zone) => Zone | undefined): MapLayer {
  return patch(map, { zones: reviseOne(map.zones, id, change) });
}
