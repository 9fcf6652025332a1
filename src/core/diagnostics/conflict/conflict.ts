/** Finds which of an impossible map's demands are to blame. */
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer, Preset } from '../../document/model';
import { pointAt } from '../../points';
import type { Point, Size } from '../../points';
import { Rules } from '../../rules/rules';
import { cellOf, demandPicker, isAim, ofKind, suspectsOf } from './culprits';
import type { Culprit } from './culprits';
import { fewest } from './minimal-conflict';
import { relearned, UNGROUNDING } from './relearning';
import { Trials } from './trials';

export interface Conflict {
  /** No map has them all. Empty when there is no map even without any demand. */
  readonly culprits: readonly Culprit[];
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
  const keeping = (kept: readonly Culprit[]): MapLayer =>
    pick(granted ? [...kept, { kind: 'preset', preset: granted }] : kept);
  const ungrounded = rules.patterns?.settings.ground
    ? new Rules(relearned(rules.source, UNGROUNDING), checkpoint)
    : rules;
  const trial = (kept: readonly Culprit[]): [Rules, MapLayer] => [
    ofKind(kept, 'ground').length > 0 ? rules : ungrounded,
    keeping(kept),
  ];

  // A walk can fail anywhere along it, but is most often shut in near one of its ends.
  const ends = map.connect === 'none' ? [] : map.markers;

  function blame(
    given: readonly Culprit[],
    suspects: readonly Culprit[],
    focus?: Point,
  ): Culprit[] {
    if (suspects.length === 0) return [];
    const faultWith = (some: readonly Culprit[]): number | undefined =>
      trials.plainFault(...trial([...given, ...some]));
    const isImpossible = (some: readonly Culprit[]): boolean =>
      trials.search(...trial([...given, ...some])) === 'impossible';

    const fault = faultWith(suspects);
    if (fault === undefined) return fewest(suspects, isImpossible);
    // Clearing a suspect takes a whole map, so the quick test thins them out first.
    const near = nearestFirst(map, suspects, focus ? [focus] : [pointAt(map, fault), ...ends]);
    return fewest(near, isImpossible, (some) => faultWith(some) !== undefined);
  }

  const suspects = suspectsOf(rules, map).filter(
    (it) => it.kind !== 'preset' || it.preset !== granted,
  );
  const settings = suspects.filter(({ kind }) => kind !== 'preset');
  const presets = blame(settings, ofKind(suspects, 'preset'), granted);
  const blamed = new Set([
    ...presets,
    ...blame(presets, settings, granted ?? presets.map(cellOf).at(0)),
  ]);
  const culprits = suspects.filter((suspect) => blamed.has(suspect));
  return {
    culprits,
    isMinimal: culprits.length === 0 || !trials.hasDoubts,
    alone: keeping(culprits),
  };
}

/** A walk or a count is blamed last, since a clash of edges is easier to see and to mend. */
function nearestFirst(size: Size, suspects: readonly Culprit[], foci: readonly Point[]): Culprit[] {
  const distance = (suspect: Culprit, { x, y }: Point): number => {
    if (suspect.kind === 'border') {
      return { north: y, east: size.width - 1 - x, south: size.height - 1 - y, west: x }[
        suspect.side
      ];
    }
    const cell = cellOf(suspect);
    return cell ? Math.abs(cell.x - x) + Math.abs(cell.y - y) : 0;
  };
  return suspects
    .map((suspect) => ({
      suspect,
      away: foci.reduce((least, focus) => Math.min(least, distance(suspect, focus)), Infinity),
    }))
    .sort((a, b) => Number(isAim(a.suspect)) - Number(isAim(b.suspect)) || a.away - b.away)
    .map(({ suspect }) => suspect);
}
