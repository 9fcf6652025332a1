/** Kept maps that break the current rules, or the map's current demands. */
import type { MapFault } from '../../checker/faults';
import type { Checkpoint } from '../../checkpoint';
import { groupsOf } from '../../collections';
import { layerRef, layersOf, withLayers } from '../../document/layers';
import type { MapLayer, MapSpec } from '../../document/model';
import { withinLimits } from '../../errors';
import type { Generation } from '../../generation/generate';
import { generateStack } from '../../generation/stack';
import { cellsOf, stackedLayer } from '../../layers/stacking';
import { pointAt } from '../../points';
import type { Rules } from '../../rules/rules';
import { tileModelOf } from '../../rules/tile-model';
import { finish } from '../../solver/running';
import { counted } from '../../words';
import type { Diagnostic } from '../diagnostic';
import { diagnoseFaults, faultsOfKept } from '../map/faults';
import type { CheckContext } from './context';

const NOUNS: Partial<Record<MapFault['kind'], string>> = {
  empty: 'empty cell',
  seam: 'illegal seam',
  window: 'foreign window',
  unsupported: 'unsupported tile',
  cut: 'cut-off part',
};

export function findKeptFaults(context: CheckContext): Diagnostic[] {
  const { tileset, rules, checkpoint } = context;
  return tileset.maps.flatMap((map) => {
    const views = layersOf(map);
    const needed = views.slice(0, views.findLastIndex(({ kept }) => kept) + 1);
    // Too many patterns are a diagnostic of their own, and no window can be judged by them.
    if (needed.some((it) => tileModelOf(rules, it).patterns?.areTooMany)) return [];
    // Later layers matter only where they may join what a kept one leaves apart.
    const upToKept =
      map.connect === 'none' ? withLayers(map, map.layers.slice(0, needed.length)) : map;
    const made = needed.length > 0 ? madeLayers(rules, upToKept, checkpoint) : [];
    return made.flatMap((generation, index) =>
      views[index].kept
        ? faultsIn(context, stackedLayer(rules, upToKept, index, cellsOf(made)), generation)
        : [],
    );
  });
}

/** A map past a limit cannot be made, and says so itself when it is asked for. */
function madeLayers(rules: Rules, map: MapSpec, checkpoint: Checkpoint): readonly Generation[] {
  return withinLimits(() => finish(generateStack(rules, map, { checkpoint })).layers) ?? [];
}

function faultsIn(context: CheckContext, map: MapLayer, generation: Generation): Diagnostic[] {
  const [{ tileset: source, variants }, { layout }] = [context, generation];
  const nounOf = ({ kind }: MapFault): string => NOUNS[kind] ?? 'unmet demand';
  return groupsOf(faultsOfKept(generation), nounOf).map((faults): Diagnostic => {
    const [first] = faults;
    const [{ message }] = diagnoseFaults([first], { source, map, variants, layout });
    return {
      kind: 'kept-map',
      severity: 'error',
      message: `The kept ${context.nameOfLayer(map)} has ${counted(faults.length, nounOf(first))}.`,
      advice: message,
      places: [context.placeOfLayer(map, 'cell' in first ? pointAt(map, first.cell) : undefined)],
      fixes: [{ kind: 'release-map', layer: layerRef(map) }],
    };
  });
}
