import { sameItems } from '../../collections';
import { isOnMap } from '../../document/areas';
import { ordered } from '../../document/bounds';
import { newMap } from '../../document/defaults';
import { requireFit, requireSize, withGridOf } from '../../document/grid-demands';
import { reviseLayers, scaledSize } from '../../document/layers';
import { anchoredArea } from '../../document/maps/anchored-area';
import { carriedBlocks } from '../../document/maps/blocks';
import { withoutStoredCells } from '../../document/maps/choose-map';
import { isSingle } from '../../document/maps/constraints';
import { Crop } from '../../document/maps/crop';
import type { Count, MapLayer, MapSpec, Marker, Preset, Tileset } from '../../document/model';
import { patch, revise, reviseOne } from '../../document/patch';
import { InputError } from '../../errors';
import type { BorderName } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { sameStackedSize } from '../../grid/levels';
import type { StackedSize } from '../../grid/levels';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { indexAt, samePoint } from '../../points';
import type { Point } from '../../points';
import { placeOf } from '../../words';
import { moveDismissals } from '../dismissals';
import { checkLimits, checkNewId, inserted, updateMap } from '../update';

/** The editor always has a map to show. */
export function withSomeMap(tileset: Tileset): Tileset {
  return tileset.maps.length > 0 ? tileset : { ...tileset, maps: [newMap({ grid: tileset.grid })] };
}

/** It takes the tileset's grid, whichever it came with. */
export function addMap(tileset: Tileset, map: MapSpec, afterId?: string): Tileset {
  checkNewId(tileset.maps, map.id, 'map');
  const added = requireFit(withGridOf(tileset, map), tileset);
  return checkLimits({ ...tileset, maps: inserted(tileset.maps, added, afterId) });
}

export function renameMap(tileset: Tileset, id: string, newId: string): Tileset {
  if (newId === id) return tileset;
  checkNewId(tileset.maps, newId, 'map');
  const renamed = updateMap(tileset, id, (map) => ({ ...map, id: newId }));
  return moveDismissals(renamed, { map: id }, { map: newId });
}

export function deleteMap(tileset: Tileset, id: string): Tileset {
  if (tileset.maps.length === 1) throw new InputError('The last map cannot be deleted.');
  const maps = reviseOne(tileset.maps, id, () => undefined);
  return moveDismissals(patch(tileset, { maps }), { map: id });
}

/** How many of each a map would lose at another size. */
export function anchorsOutsideByKind(
  map: MapSpec,
  size: StackedSize,
): Record<'presets' | 'seams' | 'markers', number> {
  const outside = (points: readonly Point[], scale?: number): number =>
    points.length - new Crop(map, scaledSize(size, scale)).places(points).length;
  return {
    presets: sumOf(map.layers.map(({ presets, scale }) => outside(presets, scale))),
    seams: sumOf(map.layers.map(({ seams, scale }) => outside(seams, scale))),
    markers: outside(map.markers),
  };
}

export function anchorsOutside(map: MapSpec, size: StackedSize): number {
  return sumOf(Object.values(anchorsOutsideByKind(map, size)));
}

/** What was placed keeps its column, row and level. */
export function resized(map: MapSpec, size: StackedSize): MapSpec {
  if (map.endless) return patch(map, { width: size.width, height: size.height });
  if (sameStackedSize(map, size)) return map;
  requireSize(map, size);
  return requireFit(reviseLayers(map, (layer) => resizedLayer(layer, size)));
}

/** A map that gets an edge loses what lies beyond it. */
export function withEndless(map: MapSpec, endless: boolean): MapSpec {
  if (endless === (map.endless ?? false)) return map;
  const cut = reviseLayers(map, (it) =>
    endless ? patch(it, { base: undefined }) : resizedLayer(it, map),
  );
  return requireFit(patch(cut, { endless: endless || undefined }));
}

/** A step of `resized`. In a document, a map's layers must change their size together. */
export function resizedLayer(map: MapLayer, mapSize: StackedSize): MapLayer {
  const size = scaledSize(mapSize, map.scale);
  const [crop, { width, height, levels }] = [new Crop(map, size), size];
  const sized = patch(withoutStoredCells(map), { width, height, levels });
  return patch(sized, {
    presets: crop.places(map.presets),
    seams: crop.places(map.seams),
    zones: map.zones.map((zone) => ({
      ...zone,
      area: zone.anchor ? anchoredArea(zone.area, zone.anchor, map, size) : crop.area(zone.area),
    })),
    markers: crop.places(map.markers),
    mask: crop.area(map.mask),
    built: map.built && carriedBlocks(map.built, map, sized),
  });
}

/** Shows what the seed alone makes, even if the map has that seed already. */
export function reseeded(map: MapSpec, seed: number): MapSpec {
  return reviseLayers(map, (layer) => reseededLayer(layer, seed));
}

/** As `reseeded`, but the kept layers stay, unless no other would be left to change. */
export function reseededAroundKept(map: MapSpec, seed: number): MapSpec {
  if (map.layers.every(({ kept }) => kept)) return reseeded(map, seed);
  return reviseLayers(map, (layer) =>
    layer.kept ? patch(layer, { seed }) : reseededLayer(layer, seed),
  );
}

export function reseededLayer(map: MapLayer, seed: number): MapLayer {
  return patch(withoutStoredCells(map), { seed });
}

export function withBorder(map: MapLayer, sides: readonly BorderName[], socket?: string): MapLayer {
  if (sides.every((side) => map.border[side] === socket)) return map;
  const border = { ...map.border };
  for (const side of sides) {
    if (socket === undefined) delete border[side];
    else border[side] = socket;
  }
  return { ...map, border };
}

export function withPresets(map: MapLayer, cells: readonly Point[], name: string): MapLayer {
  return withPlaced(
    map,
    cells.map(({ x, y }) => ({ x, y, tiles: [name] })),
  );
}

/** Presets are kept in the order of rows, so that the file does not depend on the painting. */
export function withPlaced(map: MapLayer, placed: readonly Preset[]): MapLayer {
  const presets = new Map(map.presets.map((preset) => [indexAt(map, preset), preset]));
  const changed = placed.filter((preset) => {
    const old = presets.get(indexAt(map, preset));
    return isOnMap(map, preset) && !(old && asksTheSame(old, preset));
  });
  if (changed.length === 0) return map;
  for (const preset of changed) presets.set(indexAt(map, preset), preset);
  return { ...map, presets: [...presets.values()].sort((a, b) => a.y - b.y || a.x - b.x) };
}

function asksTheSame(a: Preset, b: Preset): boolean {
  return a.tag === b.tag && (a.exempt || !b.exempt) && sameItems(a.tiles, b.tiles);
}

export function withoutPresets(map: MapLayer, cells: readonly Point[]): MapLayer {
  return patch(map, { presets: without(map.presets, cells) });
}

export function withPresetMoved(map: MapLayer, preset: Preset, to: Point): MapLayer {
  return withPlaced(withoutPresets(map, [preset]), [{ ...preset, ...to }]);
}

/** A cell holds one marker, and keeps it. The entrance and the exit move, while the others add up. */
export function withMarker(map: MapLayer, kind: string, { x, y }: Point): MapLayer {
  const marker = { kind, x, y };
  if (markerAt(map, marker) || !isOnMap(map, marker)) return map;
  const moves = (other: { kind: string }): boolean => other.kind === kind && isSingle(kind);
  const [moved, others] = [map.markers.find(moves), map.markers.filter((it) => !moves(it))];
  const taggedMarkers =
    map.taggedMarkers && revise(map.taggedMarkers, (it) => (moves(it) ? undefined : it));
  return patch(
    { ...map, markers: [...others, { ...moved, ...marker }] },
    {
      taggedMarkers,
    },
  );
}

export function markerAt({ markers }: MapLayer, cell: Point): Marker | undefined {
  return markers.find((marker) => samePoint(marker, cell));
}

/** There is one entrance and one exit. */
export function changeMarker(
  map: MapLayer,
  marker: Marker,
  changes: Partial<Pick<Marker, 'kind' | 'name' | 'properties'>>,
): MapLayer {
  const { kind = marker.kind } = changes;
  if (kind === '') throw new InputError('A marker needs a kind.');
  const rival = isSingle(kind) && map.markers.find((it) => it !== marker && it.kind === kind);
  if (rival && kind !== marker.kind)
    throw new InputError(`The ${kind} is at ${gridOf(map).nameOf(rival)} already.`);
  const tagged = isSingle(kind) && map.taggedMarkers?.find((it) => it.kind === kind);
  if (tagged && kind !== marker.kind)
    throw new InputError(`The ${kind} is on a tile tagged “${tagged.tag}” already.`);
  // The object that it came in as would go out under its old kind and name.
  const object =
    marker.object &&
    patch(marker.object, {
      kind: kind === marker.kind ? marker.object.kind : kind,
      name: 'name' in changes ? changes.name : marker.object.name,
    });
  return patch(map, {
    markers: revise(map.markers, (it) => (it === marker ? patch(it, { ...changes, object }) : it)),
  });
}

export function withoutMarkers(map: MapLayer, cells: readonly Point[]): MapLayer {
  return patch(map, { markers: without(map.markers, cells) });
}

function without<T extends Point>(items: readonly T[], cells: readonly Point[]): readonly T[] {
  const gone = new Set(cells.map(placeOf));
  return revise(items, (item) => (gone.has(placeOf(item)) ? undefined : item));
}

export function withCount(map: MapLayer, count: Count): MapLayer {
  if (map.counts.length >= LIMITS.counts) {
    throw new InputError(`A map can have up to ${LIMITS.counts} counts.`);
  }
  return { ...map, counts: [...map.counts, count] };
}

export function withoutCount(map: MapLayer, index: number): MapLayer {
  return { ...map, counts: map.counts.toSpliced(index, 1) };
}

/** A bound that passes the other one takes it along. */
export function changeCount(map: MapLayer, index: number, changes: Count): MapLayer {
  const count = patch(map.counts[index], changes);
  if (count === map.counts[index]) return map;
  return { ...map, counts: map.counts.with(index, ordered(count, changes)) };
}
