/**
 * Where the markers with a tag go. It follows from the map's cells and seed alone, so no place need
 * be stored, and the solver, the checker and every export agree.
 */
import { needsEnds } from '../document/maps/constraints';
import type { MapSettings, MapSpec, Marker, TaggedMarker } from '../document/model';
import { InputError } from '../errors';
import { NO_CELL } from '../grid/grid';
import { gridOf } from '../grid/grids';
import { scramble } from '../numbers';
import { Flood, UNREACHED } from './move-graph';
import type { Playfield } from './playfield';

export interface MarkerCell {
  readonly marker: Marker | TaggedMarker;
  /** NO_CELL if no free cell has its tag. */
  readonly cell: number;
}

export function allMarkers({
  markers,
  taggedMarkers = [],
}: MapSettings): (Marker | TaggedMarker)[] {
  return [...markers, ...taggedMarkers];
}

export function hasEnds(map: MapSettings): boolean {
  const kinds = allMarkers(map).map(({ kind }) => kind);
  return kinds.includes('entrance') && kinds.includes('exit');
}

/** The editor goes on without them, since the author has yet to place them. Nothing else should. */
export function requireEnds(map: MapSpec): MapSpec {
  const lacking = map.layers.flatMap(({ constraints = [] }) => constraints).find(needsEnds);
  if (!lacking || hasEnds(map)) return map;
  throw new InputError(
    `the map "${map.id}" has a ${lacking.kind} constraint, which needs an entrance and an exit`,
  );
}

/**
 * In the order of `allMarkers`. One end of the route goes as far from the other as the route may be
 * long. Any other takes a cell by chance, one that can be reached if there is any.
 */
export function markerCells(field: Playfield): MarkerCell[] {
  const { map, graph } = field;
  const { taggedMarkers = [] } = map;
  const grid = gridOf(map);
  const placed: MarkerCell[] = map.markers.map((marker) => ({
    marker,
    cell: grid.indexOf(marker),
  }));
  const longest = Math.min(
    ...(map.constraints ?? []).map((it) => (it.kind === 'route' ? (it.max ?? Infinity) : Infinity)),
  );
  const isEntrance = ({ kind }: TaggedMarker): number => Number(kind === 'entrance');
  let fromEntrance: Flood | undefined;
  for (const marker of taggedMarkers.toSorted((a, b) => isEntrance(b) - isEntrance(a))) {
    const free = field
      .cellsTagged(marker.tag)
      .filter((it) => placed.every(({ cell }) => cell !== it));
    // A jump cannot be taken back, so there the way from the exit says nothing.
    const others = cellsOfKind(placed, isEntrance(marker) && !map.movement ? 'exit' : 'entrance');
    const flood =
      free.length < 2 || others.length === 0
        ? undefined
        : isEntrance(marker)
          ? Flood.from(graph, others)
          : (fromEntrance ??= Flood.from(graph, others));
    const salt = scramble(map.seed + taggedMarkers.indexOf(marker));
    const ranked = free.map((cell) => {
      const distance = flood?.distanceTo([cell]) ?? UNREACHED;
      const isEnd = isEntrance(marker) || marker.kind === 'exit';
      const reach =
        distance === UNREACHED ? -Infinity : !isEnd ? 0 : distance > longest ? -distance : distance;
      return {
        cell,
        reach,
        stands: Math.sign(graph.nodesIn(cell).length),
        chance: scramble(cell ^ salt),
      };
    });
    ranked.sort((a, b) => b.reach - a.reach || b.stands - a.stands || a.chance - b.chance);
    placed.push({ marker, cell: ranked.at(0)?.cell ?? NO_CELL });
  }
  return allMarkers(map).map((marker) => placed.find((it) => it.marker === marker)!);
}

/** Of those that have one. */
export function cellsOfKind(markers: readonly MarkerCell[], kind?: string): number[] {
  return markers
    .filter(({ marker, cell }) => cell !== NO_CELL && (kind === undefined || marker.kind === kind))
    .map(({ cell }) => cell);
}

/** Each with a place. Those that find none are left out. */
export function placedMarkers(
  field: Playfield,
  cells: readonly MarkerCell[] = markerCells(field),
): Marker[] {
  return cells.flatMap(({ marker, cell }) => {
    if (!('tag' in marker)) return marker;
    const { tag: _, ...rest } = marker;
    return cell === NO_CELL ? [] : { ...rest, ...gridOf(field.map).placeOf(cell) };
  });
}
