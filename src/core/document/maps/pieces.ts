/**
 * A piece is a rectangle of an endless map, as a map with an edge: its places count from its own
 * north-west cell. So whatever draws, checks or exports a map works on it unchanged.
 */
import { InputError } from '../../errors';
import type { GridShape } from '../../grid/grid';
import { originOf } from '../../grid/grids';
import { coarsened, intersection, isInside, ORIGIN, overlaps } from '../../points';
import type { Point, Rect } from '../../points';
import { clipped, shifted } from '../areas';
import type { Layer, MapSpec, Marker } from '../model';
import { isSingle } from './constraints';

/** How many cells round what the author has placed are given over to fitting it in. */
export const CLEARING = 8;

export function pieceOf(map: MapSpec, { x, y, width, height }: Rect): MapSpec {
  const rect = { x, y, width, height };
  return {
    ...map,
    width,
    height,
    piece: { ...rect, whole: { markers: map.markers, layers: map.layers } },
    markers: placesIn(rect, map.markers),
    layers: map.layers.map((layer) => {
      const own = coarsened(rect, layer.scale ?? 1);
      return {
        ...layer,
        presets: placesIn(own, layer.presets),
        seams: placesIn(own, layer.seams),
        zones: layer.zones.map((zone) => ({
          ...zone,
          area: clipped(
            seenFrom(
              own,
              zone.area.filter((it) => overlaps(it, own)),
            ),
            own,
          ),
        })),
      };
    }),
  };
}

export function wholeOf({ piece, ...map }: MapSpec): MapSpec {
  return { ...map, ...piece?.whole };
}

/** A cell of a map or a layer, as its author knows it: in a piece, by its place in the world. */
export function inWorld(map: GridShape, { x, y }: Point): Point {
  const origin = originOf(map);
  return { x: origin.x + x, y: origin.y + y };
}

/** What there is to make of a map: for an endless one, the piece of its own size at that place. */
export function extentOf(map: MapSpec, at: Point = ORIGIN): MapSpec {
  const { endless, piece, width, height } = map;
  return endless && !piece ? pieceOf(map, { ...at, width, height }) : map;
}

/** Edits an endless map by way of a piece. The change must leave it the same layers. */
export function revisePiece(
  map: MapSpec,
  rect: Rect,
  change: (piece: MapSpec) => MapSpec,
): MapSpec {
  const piece = pieceOf(map, rect);
  const edited = change(piece);
  if (edited === piece) return map;
  if (
    edited.layers.some(
      ({ base, kept }, at) => base !== piece.layers[at].base || (kept && !piece.layers[at].kept),
    )
  )
    throw new InputError(
      'An endless map follows from its seed, and stores no cells. Paint presets to change it.',
    );

  /** What lay beyond the piece, and what the piece has now, both by their places in the world. */
  const merged = <T extends Point>(own: Rect, old: readonly T[], now: readonly T[]): T[] => [
    ...old.filter((it) => !isInside(own, it)),
    ...shifted(now, own),
  ];
  const layers = map.layers.map((old, index): Layer => {
    const [before, after] = [piece.layers[index], edited.layers[index]];
    if (after === before) return old;
    const own = coarsened(rect, old.scale ?? 1);
    const zones = after.zones.map((zone, at) => {
      const isRenamed = after.zones.length === old.zones.length;
      const named = old.zones.findIndex(({ id }) => id === zone.id);
      const was = named < 0 && isRenamed ? at : named;
      const area = was < 0 ? [] : old.zones[was].area;
      if (zone.area === before.zones[was]?.area) return { ...zone, area };
      return {
        ...zone,
        area: [...area.flatMap((it) => around(it, own)), ...shifted(zone.area, own)],
      };
    });
    const { presets, seams } = after;
    return {
      ...after,
      presets: presets === before.presets ? old.presets : merged(own, old.presets, presets),
      seams: seams === before.seams ? old.seams : merged(own, old.seams, seams),
      zones,
    };
  });
  const isMoved = ({ kind }: Marker): boolean =>
    isSingle(kind) && edited.markers.some((it) => it.kind === kind && !piece.markers.includes(it));
  const others = map.markers.filter((it) => !isMoved(it));
  const markers =
    edited.markers === piece.markers ? map.markers : merged(rect, others, edited.markers);
  return { ...wholeOf(edited), width: map.width, height: map.height, markers, layers };
}

/** What is left of a rectangle when a hole is cut in it. */
function around(rect: Rect, hole: Rect): Rect[] {
  const cut = intersection(rect, hole);
  if (!cut) return [rect];
  const [right, bottom] = [cut.x + cut.width, cut.y + cut.height];
  return [
    { ...rect, height: cut.y - rect.y },
    { ...cut, x: rect.x, width: cut.x - rect.x },
    { ...cut, x: right, width: rect.x + rect.width - right },
    { ...rect, y: bottom, height: rect.y + rect.height - bottom },
  ].filter(({ width, height }) => width > 0 && height > 0);
}

/** Those in a rectangle, counted from its corner. A world may have thousands, so it moves only those. */
function placesIn<T extends Point>(rect: Rect, items: readonly T[]): T[] {
  return seenFrom(
    rect,
    items.filter((it) => isInside(rect, it)),
  );
}

function seenFrom<T extends Point>({ x, y }: Point, items: readonly T[]): T[] {
  return shifted(items, { x: -x, y: -y });
}
