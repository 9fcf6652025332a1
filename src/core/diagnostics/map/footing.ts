import { isOnMap } from '../../document/areas';
import { cellsOfPlaced } from '../../document/maps/presets';
import type { MapLayer } from '../../document/model';
import type { Variant } from '../../document/tiles/variants';
import type { Side } from '../../grid/cell-type';
import { gridOf } from '../../grid/grids';
import { holdsSize, nameStackedSize } from '../../grid/levels';
import { nameCell, nameSide, nameSize } from '../../grid/names';
import { cellsUnder, flagsOver } from '../../layers/stacking';
import { contains, indexAt } from '../../points';
import type { Point } from '../../points';
import type { Rules } from '../../rules/rules';
import { eitherOf, listed } from '../../words';

/** Why a prop or a big tile cannot be somewhere, whatever its neighbours are. */
/** In words that follow the tile's name. Nothing if it is whole there, and has what it stands on. */
export function whyUnfounded(
  { variants }: Rules,
  map: MapLayer,
  place: Point,
  variant: Variant,
): string | undefined {
  const places = cellsOfPlaced(variants, map, place, variant).map((cell) => cell.place);
  const { part, on } = variant;
  if (part) {
    const whole = `is ${nameStackedSize(part.size)} and must be whole`;
    const grid = gridOf(map);
    const { lattice, rows } = grid.plan;
    if (lattice && !holdsSize(map, part.size))
      return `${whole}, but the map is only ${nameSize(map)}`;
    const lowest = grid.levelOf(place) - part.footprint.grid.levelOf(part.offset);
    if (lowest < 0) return `${whole}, but would reach below the lowest level`;
    if (lowest + part.footprint.grid.levels > grid.levels)
      return `${whole}, but would reach above the highest level`;
    if (places.some((it) => !contains(map, it))) {
      return rows
        ? `${whole}, but would reach past the map’s edge`
        : `${whole}, but there the mesh ends, or its quads do not lie in rows with one north`;
    }
    const masked = places.find((it) => !isOnMap(map, it));
    if (masked) return `${whole}, but ${nameCell(map, masked)} is masked`;
  }
  if (on.length === 0) return undefined;
  const need = `must stand on ${eitherOf(on)}`;
  if (!map.below?.length) return `${need}, but no layer lies below`;
  const bare = places.find((it) => !footingOf(variants.list, map, on)[indexAt(map, it)]);
  if (!bare) return undefined;
  const under = map.below
    .filter(({ hidden }) => !hidden)
    .flatMap((lower) => variants.list[cellsUnder(map, lower)[indexAt(map, bare)]] ?? [])
    .filter(({ isEmpty }) => !isEmpty);
  const ground = listed(under.map(({ tileId }) => tileId)) || 'nothing';
  return `${need}, but at ${nameCell(map, bare)} there is ${ground} below`;
}

const footings = new WeakMap<MapLayer, WeakMap<Variant['on'], Uint8Array>>();

/** Remembered, since the inspector asks about every variant. */
export function footingOf(
  variants: readonly Variant[],
  map: MapLayer,
  on: Variant['on'],
): Uint8Array {
  if (!footings.has(map)) footings.set(map, new WeakMap());
  const known = footings.get(map)!;
  if (!known.has(on)) known.set(on, flagsOver(variants, map, on));
  return known.get(on)!;
}

/** For an illegal seam that parts a big tile, in words that follow the part's name. */
export function describeMissingPart({ tileId }: Variant, side: Side): string {
  return `needs the next part of ${tileId} on its ${nameSide(side)}`;
}
