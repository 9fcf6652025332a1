/**
 * A piece is a rectangle of an endless map, as a map with an edge: its places count from its own
 * north-west cell. So whatever draws, checks or exports a map works on it unchanged.
 */
import { InputError } from '../../errors';
import type { GridShape } from '../../grid/grid';
import { originOf } from '../../grid/grids';
import { coarsened, intersection, isInside, ORIGIN, overlaps } from '../../points';
import type { Point, Rect } from '../../points';
import { shifted } from '../areas';
import { scaledSize } from '../layers';
import type { Area, Layer, MapSpec, Marker } from '../model';
import { isSingle } from './constraints';

/** How many cells round what the author has placed are given over to fitting it in. */
export const CLEARING = 8;

export function pieceOf(map: MapSpec, { x, y, width, height }: Rect): MapSpec {
  const rect = { x, y, width, height };
  const whole = { markers: map.markers, layers: map.layers };
  const cut = {
    ...map,
    width,
    height,
    markers: map.markers.filter((it) => isInside(rect, it)),
    piece: { ...rect, whole },
  };
  // Cut before it is moved, since a world may have thousands of presets, and each block is a piece.
  const layers = map.layers.map((layer) =>
    cutTo(layer, {
      ...originOf({ piece: rect, scale: layer.scale }),
      ...scaledSize(cut, layer.scale),
    }),
  );
  return movedTo({ ...cut, layers }, rect);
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

  const placed = movedTo(edited, rect, -1);
  const beyond = <T extends Point>(items: readonly T[], own: Rect): T[] =>
    items.filter((it) => !isInside(own, it));
  const layers = map.layers.map((old, index): Layer => {
    const [before, after, now] = [piece, edited, placed].map((it) => it.layers[index]);
    if (after === before) return old;
    const own = coarsened(rect, old.scale ?? 1);
    const zones = now.zones.map((zone, at) => {
      const isRenamed = now.zones.length === old.zones.length;
      const named = old.zones.findIndex(({ id }) => id === zone.id);
      const was = named < 0 && isRenamed ? at : named;
      if (was < 0) return zone;
      const { area } = old.zones[was];
      if (after.zones[at].area === before.zones[was].area) return { ...zone, area };
      return { ...zone, area: [...area.flatMap((it) => around(it, own)), ...zone.area] };
    });
    return {
      ...now,
      presets:
        after.presets === before.presets
          ? old.presets
          : [...beyond(old.presets, own), ...now.presets],
      seams: after.seams === before.seams ? old.seams : [...beyond(old.seams, own), ...now.seams],
      zones,
    };
  });
  const isMoved = ({ kind }: Marker): boolean =>
    isSingle(kind) && edited.markers.some((it) => it.kind === kind && !piece.markers.includes(it));
  const others = beyond(map.markers, rect).filter((it) => !isMoved(it));
  const markers = edited.markers === piece.markers ? map.markers : [...others, ...placed.markers];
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

/** The same map with its places counted from `origin`, or with `sign` -1 no longer so. */
function movedTo(map: MapSpec, origin: Point, sign: 1 | -1 = 1): MapSpec {
  const offsetFor = (scale?: number): Point => {
    const { x, y } = originOf({ piece: origin, scale });
    return { x: -sign * x, y: -sign * y };
  };
  return {
    ...map,
    markers: shifted(map.markers, offsetFor()),
    layers: map.layers.map((layer) => {
      const by = offsetFor(layer.scale);
      return {
        ...layer,
        presets: shifted(layer.presets, by),
        seams: shifted(layer.seams, by),
        zones: layer.zones.map((zone) => ({ ...zone, area: shifted(zone.area, by) })),
      };
    }),
  };
}

/** Without the presets, painted seams and parts of zones that lie outside the rectangle. */
function cutTo(layer: Layer, rect: Rect): Layer {
  const partsIn = (area: Area): Area =>
    area.filter((it) => overlaps(it, rect)).map((it) => intersection(it, rect)!);
  return {
    ...layer,
    presets: layer.presets.filter((it) => isInside(rect, it)),
    seams: layer.seams.filter((it) => isInside(rect, it)),
    zones: layer.zones.map((zone) => ({ ...zone, area: partsIn(zone.area) })),
  };
}
