/** Kept maps whose cells the rules or the map's demands have since left behind. */
import type { MapFault } from '../../checker/faults';
import { allLayers, layerRef } from '../../document/layers';
import { generate } from '../../generation/generate';
import type { Generation } from '../../generation/generate';
import { pointAt } from '../../points';
import { termsOf } from '../../rules/terms';
import { finish } from '../../solver/running';
import { counted } from '../../words';
import { quoted } from '../diagnostic';
import type { Finding } from '../diagnostic';
import { describeFault } from '../map/faults';
import type { CheckContext } from './context';
import { groupBy } from './variant-sets';

/** A kept tile may stay where it is now off or weighs 0, so that is no fault here. */
export function faultsOfKept({ emptied, violations, foreign, unmet }: Generation): MapFault[] {
  return [
    ...emptied.map((cell) => ({ kind: 'empty' as const, cell })),
    ...violations.map((violation) => ({ kind: 'seam' as const, ...violation })),
    ...foreign.map((window) => ({ kind: 'window' as const, ...window })),
    ...unmet,
  ];
}

const NOUNS: Partial<Record<MapFault['kind'], string>> = {
  empty: 'empty cell',
  seam: 'illegal seam',
  window: 'foreign window',
};

export function findKeptFaults({ tileset, rules, variants, checkpoint }: CheckContext): Finding[] {
  // Too many patterns are a finding of their own, and no window can be judged by them.
  if (rules.patterns?.areTooMany) return [];
  return allLayers(tileset).flatMap((map) => {
    if (!map.kept) return [];
    const generation = finish(generate(rules, map, { checkpoint }));
    const nounOf = ({ kind }: MapFault): string => NOUNS[kind] ?? 'unmet demand';
    return groupBy(faultsOfKept(generation), nounOf).map((faults): Finding => {
      const [first] = faults;
      return {
        kind: 'kept-map',
        severity: 'error',
        text: `The kept map ${quoted(map.id)} has ${counted(faults.length, nounOf(first))}.`,
        advice: describeFault(first, map, generation.layout, variants, termsOf(tileset)),
        place: {
          at: 'map',
          id: map.id,
          ...('cell' in first && { cell: pointAt(map, first.cell) }),
        },
        fix: { kind: 'release-map', layer: layerRef(map) },
      };
    });
  });
}
