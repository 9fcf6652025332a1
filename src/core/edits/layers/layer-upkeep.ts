/** What follows from an edit of one layer of a stack. `before` and `after` lie round that edit. */
import { isOnMap, subtracted } from '../../document/areas';
import { hasSameCells } from '../../document/grid-demands';
import { findLayer, layersOf, reviseLayers } from '../../document/layers';
import { findMap } from '../../document/maps/choose-map';
import type { LayerRef, MapLayer, Rule, Tile, Tileset } from '../../document/model';
import { subsetOf } from '../../document/tiles/tile-filters';
import { parseVariantName } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import { cellTypeOf, gridOf } from '../../grid/grids';
import { capitalised } from '../../words';
import { masked, unmasked } from '../maps/areas';
import { switchTiles } from '../subsets';
import { updateMap, updateTiles } from '../update';

/** What is masked or unmasked in a drawn layer is so in the others, unless they are locked. */
export function withSharedMask(before: Tileset, after: Tileset, ref: LayerRef): Tileset {
  const [old, layer] = [findLayer(before, ref), findLayer(after, ref)];
  if (!old || !layer || layer.hidden || !hasSameCells(old, layer)) return after;
  if (old.markers !== layer.markers) checkMarkers(after, layer);
  if (old.mask === layer.mask) return after;
  const added = subtracted(layer, layer.mask, old.mask);
  const removed = subtracted(layer, old.mask, layer.mask);
  return updateMap(after, ref.id, (map) =>
    reviseLayers(map, (other) =>
      other === layer || other.hidden || other.locked
        ? other
        : unmasked(masked(other, added), removed),
    ),
  );
}

function checkMarkers(tileset: Tileset, { id, markers }: MapLayer): void {
  const ground = layersOf(findMap(tileset, id)).find(({ hidden }) => !hidden)!;
  const stray = markers.find((marker) => !isOnMap(ground, marker));
  if (!stray) return;
  throw new InputError(
    `${capitalised(gridOf(ground).nameOf(stray))} is masked in “${ground.layerId}”, so no marker can stand there.`,
  );
}

/**
 * The tiles that the edit has painted for the first time on a layer that lacks them. Only a layer
 * with an empty tile takes them up: on the ground, a tile is off so that presets alone place it.
 */
export function newlyPainted(before: Tileset, after: Tileset, ref: LayerRef): string[] {
  const [old, layer] = [findLayer(before, ref), findLayer(after, ref)];
  if (!old || !layer || old.presets === layer.presets || before.tiles.length !== after.tiles.length)
    return [];
  if (!emptyTileOf(after, layer) || old.scale !== layer.scale) return [];
  const painted = ({ presets }: MapLayer): Set<string> =>
    new Set(presets.flatMap(({ tiles }) => tiles.map((name) => parseVariantName(name).tileId)));
  const [was, is] = [painted(old), painted(layer)];
  // A tile that only a zone has must not spread over the rest of the layer.
  const on = new Set([old, ...old.zones].flatMap((it) => subsetOf(before, it)?.tiles ?? []));
  return before.tiles.map(({ id }) => id).filter((id) => is.has(id) && !was.has(id) && !on.has(id));
}

/**
 * Switches the tiles on, and lets those stand amid the layer's empty tile whose sockets have nothing
 * to do with the layer. That takes a rule, since other layers may need their sockets as they are.
 */
export function withTilesJoined(tileset: Tileset, ref: LayerRef, ids: readonly string[]): Tileset {
  const layer = findLayer(tileset, ref);
  const empty = layer && ids.length > 0 && emptyTileOf(tileset, layer);
  if (!empty) return tileset;
  // Not those of the top and the bottom: nearly every module has air over it, as the empty one has.
  const around = ({ edges }: Tile): (string | null)[] =>
    cellTypeOf(tileset).plan.sides.flatMap((side) => edges[side]);
  const blank = around(empty);
  const known = new Set(
    tilesOf(tileset, layer)
      .map(around)
      .filter((sockets) => sockets.some((socket) => blank.includes(socket)))
      .flat(),
  );
  const hasRule = (id: string): boolean =>
    tileset.rules.some(({ from, to, side }) => from === id && to === empty.id && !side);
  const allowed = tileset.tiles
    .filter((tile) => ids.includes(tile.id) && !hasRule(tile.id))
    .filter((tile) => !around(tile).some((socket) => socket && known.has(socket)))
    .map(({ id }): Rule => ({ kind: 'allow', from: id, to: empty.id, exact: false }));
  const rules = allowed.length > 0 ? [...tileset.rules, ...allowed] : tileset.rules;
  return switchTiles({ ...tileset, rules }, ref, ids, 'on');
}

/** New tiles that are not yet marked take the socket of the layer's empty tile, and so fit in. */
export function withNewTilesFitted(before: Tileset, after: Tileset, ref: LayerRef): Tileset {
  const layer = after.tiles.length > before.tiles.length && findLayer(after, ref);
  const empty = layer && emptyTileOf(after, layer);
  if (!empty) return after;
  const [ids, edges] = (['id', 'edges'] as const).map(
    (key) => new Set<unknown>(before.tiles.map((tile) => tile[key])),
  );
  const added = after.tiles.filter((tile) => !ids.has(tile.id) && !edges.has(tile.edges));
  const used = new Set(added.flatMap((tile) => socketsOf(after, tile)));
  const isUnmarked = used.size === 1 && (used.has(null) || used.has(before.sockets[0]?.id));
  if (!isUnmarked) return after;
  const cellType = cellTypeOf(after);
  return updateTiles(
    after,
    added.map(({ id }) => id),
    (tile) => ({
      ...tile,
      edges: {
        ...tile.edges,
        ...cellType.bySide((side) => tile.edges[side].map(() => empty.edges[side][0])),
      },
    }),
  );
}

/** None for a layer without a subset. */
function tilesOf(tileset: Tileset, layer: MapLayer): Tile[] {
  const on = new Set(subsetOf(tileset, layer)?.tiles);
  return tileset.tiles.filter(({ id }) => on.has(id));
}

/** Only a layer of a stack has one, and only in a subset of its own. */
export function emptyTileOf(tileset: Tileset, layer: MapLayer): Tile | undefined {
  const isStacked = findMap(tileset, layer.id).layers.length > 1;
  return isStacked ? tilesOf(tileset, layer).find(({ empty }) => empty) : undefined;
}

function socketsOf(tileset: Tileset, { edges }: Tile): (string | null)[] {
  return cellTypeOf(tileset).allSegments(edges);
}
