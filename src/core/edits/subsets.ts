import { DEFAULT_LAYER_ID, findLayer } from '../document/layers';
import type { LayerRef, MapLayer, Tileset } from '../document/model';
import { patch, revise, reviseOne } from '../document/patch';
import { subsetOf, switchesOf } from '../document/tiles/tile-filters';
import { checkNewId, freeId, updateLayer, updateLayers } from './update';

export function chooseSubset(tileset: Tileset, layer: LayerRef, subset?: string): Tileset {
  return updateLayer(tileset, layer, (map) => patch(map, { subset }));
}

/** The layer takes the new subset, which is named after it or its flat map. */
export function addSubset(
  tileset: Tileset,
  layer: LayerRef,
  isOn: (id: string) => boolean,
): Tileset {
  const { subsets = [] } = tileset;
  const name = layer.layerId === DEFAULT_LAYER_ID ? layer.id : layer.layerId;
  const subset = { id: freeId(name, subsets), tiles: idsOf(tileset, isOn) };
  return chooseSubset({ ...tileset, subsets: [...subsets, subset] }, layer, subset.id);
}

export function renameSubset(tileset: Tileset, id: string, newId: string): Tileset {
  if (newId === id) return tileset;
  checkNewId(tileset.subsets ?? [], newId, 'subset');
  return replaceSubset(tileset, id, newId);
}

/** Maps that had it get every tile, and zones their map's tiles. */
export function deleteSubset(tileset: Tileset, id: string): Tileset {
  return replaceSubset(tileset, id, undefined);
}

/** Changes the map's subset. A map without one gets one when a tile is first switched off. */
export function switchTiles(
  tileset: Tileset,
  layer: LayerRef,
  ids: readonly string[],
  to: 'on' | 'off',
): Tileset {
  const map = findLayer(tileset, layer)!;
  const wasOn = switchesOf(tileset, map);
  const switched = new Set(ids.filter((id) => wasOn(id) !== (to === 'on')));
  if (switched.size === 0) return tileset;
  const isOn = (id: string): boolean => wasOn(id) !== switched.has(id);
  const subset = subsetOf(tileset, map);
  if (!subset) return addSubset(tileset, layer, isOn);
  const changed = { ...subset, tiles: idsOf(tileset, isOn) };
  return { ...tileset, subsets: reviseOne(tileset.subsets!, subset.id, () => changed) };
}

/**
 * Switches on the tiles that an edit has added, so that the map shows them from the start.
 * A renamed or duplicated tile shares its edges with the original, and is on where that was.
 */
export function withNewTilesOn(before: Tileset, after: Tileset, layer: LayerRef): Tileset {
  const map = findLayer(after, layer);
  if (map?.subset === undefined || after.tiles === before.tiles) return after;
  const ids = new Set(before.tiles.map(({ id }) => id));
  // Tiles that are joined or split from others are on where those were.
  if (after.tiles.filter(({ id }) => ids.has(id)).length < ids.size) return after;
  const edges = new Set(before.tiles.map((tile) => tile.edges));
  // An empty tile comes with a layer of its own, and would blank out this one.
  const added = after.tiles.filter((it) => !ids.has(it.id) && !edges.has(it.edges) && !it.empty);
  return switchTiles(
    after,
    layer,
    added.map(({ id }) => id),
    'on',
  );
}

/** In the order of the tiles, so that the file does not depend on the order of the clicks. */
function idsOf({ tiles }: Tileset, isOn: (id: string) => boolean): string[] {
  return tiles.map(({ id }) => id).filter(isOn);
}

function replaceSubset(tileset: Tileset, id: string, newId: string | undefined): Tileset {
  const subsets = reviseOne(tileset.subsets ?? [], id, (subset) =>
    newId === undefined ? undefined : { ...subset, id: newId },
  );
  const inChoice = <T extends Pick<MapLayer, 'subset'>>(choice: T): T =>
    choice.subset === id ? { ...choice, subset: newId } : choice;
  const inMap = (map: MapLayer): MapLayer =>
    patch(inChoice(map), { zones: revise(map.zones, inChoice) });
  return patch(updateLayers(tileset, inMap), { subsets: subsets.length > 0 ? subsets : undefined });
}
