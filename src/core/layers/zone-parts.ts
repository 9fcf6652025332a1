/** The rooms and other places that a zone follows, and the parts that any zone falls into. */
import { flagsOf } from '../document/areas';
import type { MapLayer, Zone, ZoneSource } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import { gridOf } from '../grid/grids';
import { LIMITS } from '../limits';
import { Memo } from '../memo';
import { UnionFind } from '../union-find';
import { cellsOfKind, markerCells } from '../walks/markers';
import { findPlaces } from '../walks/places';
import { playfieldOf } from '../walks/playfield';

const knownPlaces = new Memo<Int32Array, number[][]>(LIMITS.zones);

/** Lists of cells. Nothing if it follows no places, and none if they would be a plan's, or on a coarser layer. */
export function placesIn(
  variants: readonly Variant[],
  layer: MapLayer,
  where: ZoneSource,
): number[][] | undefined {
  const { place, tag, marker } = where;
  if (!place) return undefined;
  const { below = [], markers, taggedMarkers, movement, constraints, seed } = layer;
  const at = below.findIndex(({ layerId }) => layerId === where.layer);
  if (at < 0 || below[at].hidden || layer.scale) return [];
  const settings = JSON.stringify([
    place,
    tag,
    marker,
    markers,
    taggedMarkers,
    movement,
    constraints,
    seed,
  ]);
  const lowers = below.slice(0, at);
  return knownPlaces.of(
    below[at].cells,
    [variants, gridOf(layer), settings, ...lowers.map((it) => it.cells)],
    () => {
      const field = playfieldOf({
        map: { ...layer, below: lowers },
        variants,
        cells: below[at].cells,
      });
      const needed = [
        ...(tag ? [field.cellsTagged(tag)] : []),
        ...(marker ? [cellsOfKind(markerCells(field), marker)] : []),
      ].map((cells) => new Set(cells));
      return findPlaces(field, place).filter((cells) =>
        needed.every((some) => cells.some((it) => some.has(it))),
      );
    },
  );
}

export function cellsOfZone(layer: MapLayer, { area }: Zone): number[] {
  const flags = flagsOf(layer, area);
  return [...flags.keys()].filter((cell) => flags[cell]);
}

/** The places that it follows, or else its stretches of neighbouring cells. */
export function partsOfZone(variants: readonly Variant[], layer: MapLayer, zone: Zone): number[][] {
  const flags = flagsOf(layer, zone.area);
  const places = zone.where && placesIn(variants, layer, zone.where);
  if (places)
    return places.map((cells) => cells.filter((it) => flags[it])).filter((it) => it.length > 0);
  const parts = new UnionFind(flags.length);
  for (const { from, to, step = 1, offset } of gridOf(layer).seamRuns()) {
    for (let cell = from; cell < to; cell += step)
      if (flags[cell] && flags[cell + offset]) parts.union(cell, cell + offset);
  }
  return parts.groupsOf(cellsOfZone(layer, zone));
}
