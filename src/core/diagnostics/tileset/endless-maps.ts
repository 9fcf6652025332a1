/** Endless maps that are asked for what only a map with an edge can give. */
import { layersOf } from '../../document/layers';
import { describeEdgeDemands } from '../../constraints/edge-demands';
import type { Diagnostic } from '../diagnostic';
import type { CheckContext } from './context';

export function findEdgeDemands(context: CheckContext): Diagnostic[] {
  return context.tileset.maps.flatMap((map): Diagnostic[] => {
    const message = describeEdgeDemands(context.tileset, map);
    if (!message) return [];
    const places = [context.placeOfLayer(layersOf(map)[0])];
    return [{ kind: 'needs-edge', severity: 'error', message, places, fixes: [] }];
  });
}
