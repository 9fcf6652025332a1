/** Finds which of an impossible map's demands are to blame. */
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer, Preset } from '../../document/model';
import { gridOf } from '../../grid/grids';
import { pointAt } from '../../points';
import type { Point } from '../../points';
import { Rules } from '../../rules/rules';
import { tileModelOf } from '../../rules/tile-model';
import { cellOf, demandPicker, demandsOf, isGlobal, ofKind } from '../demands';
import type { Demand } from '../demands';
import { applyPatternFix, NO_GROUND } from '../fixes';
import { minimalConflict } from './minimal-conflict';
import { Trials } from './trials';

export interface Conflict {
  /** No map has them all. Empty when there is no map even without any demand. */
  readonly demands: readonly Demand[];
  /** Whether it is proved that none of them can be left out. */
  readonly isMinimal: boolean;
  /** The map with no demands but those. */
  readonly alone: MapLayer;
}

/**
 * The map must be impossible. Presets are cleared first, so those that remain are needed even with
 * all of the map's other demands in force. A preset that is `granted` always holds, and is not blamed.
 */
export function findConflict(
  rules: Rules,
  map: MapLayer,
  checkpoint: Checkpoint,
  granted?: Preset,
): Conflict {
  const trials = new Trials(map, checkpoint);
  const pick = demandPicker(rules, map);
  const keeping = (kept: readonly Demand[]): MapLayer =>
    pick(granted ? [...kept, { kind: 'preset', preset: granted }] : kept);
  const ungrounded = tileModelOf(rules, map).patterns?.settings.ground
    ? new Rules(applyPatternFix(rules.source, NO_GROUND), checkpoint)
    : rules;
  const trial = (kept: readonly Demand[]): [Rules, MapLayer] => [
    ofKind(kept, 'ground').length > 0 ? rules : ungrounded,
    keeping(kept),
  ];

  // A walk can fail anywhere along it, but is most often shut in near one of its ends.
  const ends = map.connect === 'none' ? [] : map.markers;

  function blame(given: readonly Demand[], suspects: readonly Demand[], focus?: Point): Demand[] {
    if (suspects.length === 0) return [];
    const faultWith = (some: readonly Demand[]): number | undefined =>
      trials.plainFault(...trial([...given, ...some]));
    const isImpossible = (some: readonly Demand[]): boolean =>
      trials.search(...trial([...given, ...some])) === 'impossible';

    const fault = faultWith(suspects);
    if (fault === undefined) return minimalConflict(suspects, isImpossible);
    // Clearing a suspect takes a whole map, so the quick test thins them out first.
    const near = nearestFirst(map, suspects, focus ? [focus] : [pointAt(map, fault), ...ends]);
    return minimalConflict(near, isImpossible, (some) => faultWith(some) !== undefined);
  }

  const suspects = demandsOf(rules, map).filter(
    (it) => it.kind !== 'preset' || it.preset !== granted,
  );
  const settings = suspects.filter(({ kind }) => kind !== 'preset');
  const presets = blame(settings, ofKind(suspects, 'preset'), granted);
  const blamed = new Set([
    ...presets,
    ...blame(presets, settings, granted ?? presets.map(cellOf).at(0)),
  ]);
  const demands = suspects.filter((suspect) => blamed.has(suspect));
  return {
    demands,
    isMinimal: demands.length === 0 || !trials.hasDoubts,
    alone: keeping(demands),
  };
}

/** A walk or a count is blamed last, since a clash of edges is easier to see and to mend. */
function nearestFirst(
  map: MapLayer,
  suspects: readonly Demand[],
  foci: readonly Point[],
): Demand[] {
  const grid = gridOf(map);
  const distance = (suspect: Demand, { x, y }: Point): number => {
    const places =
      suspect.kind === 'border'
        ? grid.outline(suspect.side).map(({ cell }) => grid.placeOf(cell))
        : [cellOf(suspect) ?? { x, y }];
    return Math.min(...places.map((place) => Math.abs(place.x - x) + Math.abs(place.y - y)));
  };
  return suspects
    .map((suspect) => ({
      suspect,
      away: foci.reduce((least, focus) => Math.min(least, distance(suspect, focus)), Infinity),
    }))
    .sort((a, b) => Number(isGlobal(a.suspect)) - Number(isGlobal(b.suspect)) || a.away - b.away)
    .map(({ suspect }) => suspect);
}
