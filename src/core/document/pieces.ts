/**
 * A piece is a rectangle of an endless map, as a map with an edge: its places count from its own
 * north-west cell. So whatever draws, checks or exports a map works on it unchanged.
 */
import { originOf } from '../grid/grids';
import { contains, ORIGIN } from '../points';
import type { Point, Rect, Size } from '../points';
import { clipped, shifted } from './areas';
import { scaledSize } from './layers';
import type { Layer, MapSpec } from './model';

export function pieceOf(map: MapSpec, { x, y, width, height }: Rect): MapSpec {
  const whole = { markers: map.markers, layers: map.layers };
  const placed = { ...movedTo(map, { x, y }), width, height, piece: { x, y, whole } };
  return {
    ...placed,
    markers: placed.markers.filter((it) => contains(placed, it)),
    layers: placed.layers.map((layer) => cutTo(layer, scaledSize(placed, layer.scale))),
  };
}

export function wholeOf({ piece, ...map }: MapSpec): MapSpec {
  return { ...map, ...piece?.whole };
}

/** What there is to make of a map: for an endless one, the piece of its own size at that place. */
export function extentOf(map: MapSpec, at: Point = ORIGIN): MapSpec {
  const { endless, piece, width, height } = map;
  return endless && !piece ? pieceOf(map, { ...at, width, height }) : map;
}

/** The same map with its places counted from `origin`, or with `sign` -1 no longer so. */
export function movedTo(map: MapSpec, origin: Point, sign: 1 | -1 = 1): MapSpec {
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

function cutTo(layer: Layer, size: Size): Layer {
  return {
    ...layer,
    presets: layer.presets.filter((it) => contains(size, it)),
    seams: layer.seams.filter((it) => contains(size, it)),
    zones: layer.zones.map((zone) => ({ ...zone, area: clipped(zone.area, size) })),
  };
}
