/** Kept maps that break the current rules, or the map's current demands. */
import type { MapFault } from '../../checker/faults';
import { allLayers, layerRef } from '../../document/layers';
import { generate } from '../../generation/generate';
import { pointAt } from '../../points';
import { finish } from '../../solver/running';
import { counted } from '../../words';
import type { CheckContext } from './context';
import { groupBy } from './variant-sets';
import type { Diagnostic } from '../diagnostic';
import { diagnoseFaults, faultsOfKept } from '../map/faults';
import { quoted } from '../phrases';

const NOUNS: Partial<Record<MapFault['kind'], string>> = {
  empty: 'empty cell',
  seam: 'illegal seam',
  window: 'foreign window',
};

export function findKeptFaults({
  tileset,
  rules,
  variants,
  checkpoint,
}: CheckContext): Diagnostic[] {
  // Too many patterns are a diagnostic of their own, and no window can be judged by them.
  if (rules.patterns?.areTooMany) return [];
  return allLayers(tileset).flatMap((map) => {
    if (!map.kept) return [];
    const generation = finish(generate(rules, map, { checkpoint }));
    const { layout } = generation;
    const nounOf = ({ kind }: MapFault): string => NOUNS[kind] ?? 'unmet demand';
    return groupBy(faultsOfKept(generation), nounOf).map((faults): Diagnostic => {
      const [first] = faults;
      const [{ message }] = diagnoseFaults([first], { source: tileset, map, variants, layout });
      const cell = 'cell' in first ? pointAt(map, first.cell) : undefined;
      return {
        kind: 'kept-map',
        severity: 'error',
        message: `The kept map ${quoted(map.id)} has ${counted(faults.length, nounOf(first))}.`,
        advice: message,
        places: [{ kind: 'map', id: map.id, cell }],
        fixes: [{ kind: 'release-map', layer: layerRef(map) }],
      };
    });
  });
}
