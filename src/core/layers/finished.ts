/** A map whose layers are all made. */
import type { MapLayer, MapSpec } from '../document/model';
import type { Rules } from '../rules/rules';
import { placedMarkers } from '../walks/markers';
import { playfieldOf } from '../walks/playfield';
import type { MapCells } from '../walks/playfield';
import { stackedLayer } from './stacking';

/** Its top drawn layer, whose view holds those below, and so the walks of the whole stack. */
export function finishedCells(rules: Rules, map: MapSpec, cells: readonly Int32Array[]): MapCells {
  const top = map.layers.findLastIndex(({ hidden }) => !hidden);
  const noZones: MapLayer['zones'] = [];
  const view = { ...stackedLayer(rules, map, top, cells, noZones), connect: map.connect };
  return { map: view, variants: rules.variants.list, cells: cells[top] };
}

/** As it is exported: the markers with a tag have their places, like any other. */
export function withMarkersPlaced(
  rules: Rules,
  map: MapSpec,
  cells: readonly Int32Array[],
): MapSpec {
  if (!map.taggedMarkers) return map;
  const markers = placedMarkers(playfieldOf(finishedCells(rules, map, cells)));
  return { ...map, markers, taggedMarkers: undefined };
}
