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
import { Trials } from './trials';

export interface Conflict {
  /** No map has them all. Empty when there is no map even without any demand. */
  readonly demands: readonly Demand[];
  /** Whether it is proved that none of them can be left out. */
  readonly isMinimal: boolean;
  /** The map with only those demands. */
  readonly reduced: MapLayer;
}

/**
 * The map must be impossible. Presets are minimised first, so those that remain are needed even
 * with all of the map's other demands in force. An `assumed` preset always holds, and is not
 * reported.
 */
export function findConflict(
  rules: Rules,
  map: MapLayer,
  checkpoint: Checkpoint,
  assumed?: Preset,
): Conflict {
  const trials = new Trials(map, checkpoint);
  const pick = demandPicker(rules, map);
  const keeping = (kept: readonly Demand[]): MapLayer =>
    pick(assumed ? [...kept, { kind: 'preset', preset: assumed }] : kept);
  const ungrounded = tileModelOf(rules, map).patterns?.settings.ground
    ? new Rules(applyPatternFix(rules.source, NO_GROUND), checkpoint)
    : rules;
  const trial = (kept: readonly Demand[]): [Rules, MapLayer] => [
    ofKind(kept, 'ground').length > 0 ? rules : ungrounded,
    keeping(kept),
  ];

  // A path can be blocked anywhere, but most often near one of its ends.
  const ends = map.connect === 'none' ? [] : map.markers;

  function minimize(
    given: readonly Demand[],
    candidates: readonly Demand[],
    focus?: Point,
  ): Demand[] {
    if (candidates.length === 0) return [];
    const faultWith = (some: readonly Demand[]): number | undefined =>
      trials.propagationFailure(...trial([...given, ...some]));
    const isImpossible = (some: readonly Demand[]): boolean =>
      trials.search(...trial([...given, ...some])) === 'impossible';

    const fault = faultWith(candidates);
    if (fault === undefined) return minimalConflict(candidates, isImpossible);
    // Ruling out a candidate takes a full search, so propagation alone narrows them down first.
    const near = nearestFirst(map, candidates, focus ? [focus] : [pointAt(map, fault), ...ends]);
    return minimalConflict(near, isImpossible, (some) => faultWith(some) !== undefined);
  }

  const candidates = demandsOf(rules, map).filter(
    (it) => it.kind !== 'preset' || it.preset !== assumed,
  );
  const settings = candidates.filter(({ kind }) => kind !== 'preset');
  const presets = minimize(settings, ofKind(candidates, 'preset'), assumed);
  const blamed = new Set([
    ...presets,
    ...minimize(presets, settings, assumed ?? presets.map(cellOf).at(0)),
  ]);
  const demands = candidates.filter((candidate) => blamed.has(candidate));
  return {
    demands,
    isMinimal: demands.length === 0 || !trials.isInconclusive,
    reduced: keeping(demands),
  };
}

/** Global demands come last, since a clash of edges is easier to see and to fix. */
function nearestFirst(
  map: MapLayer,
  candidates: readonly Demand[],
  foci: readonly Point[],
): Demand[] {
  const grid = gridOf(map);
  const centreOf = (place: Point): Point => grid.plan.geometry.centre(grid.onLevel(place, 0));
  const distance = (candidate: Demand, focus: Point): number => {
    const places =
      candidate.kind === 'border'
        ? grid.outline(candidate.side).map(({ cell }) => grid.placeOf(cell))
        : [cellOf(candidate) ?? focus];
    const from = centreOf(focus);
    return places.reduce((least, place) => {
      const [{ x, y }, rise] = [centreOf(place), grid.levelOf(place) - grid.levelOf(focus)];
      return Math.min(least, Math.abs(x - from.x) + Math.abs(y - from.y) + Math.abs(rise));
    }, Infinity);
  };
  return candidates
    .map((candidate) => ({
      candidate,
      away: foci.reduce((least, focus) => Math.min(least, distance(candidate, focus)), Infinity),
    }))
    .sort(
      (a, b) => Number(isGlobal(a.candidate)) - Number(isGlobal(b.candidate)) || a.away - b.away,
    )
    .map(({ candidate }) => candidate);
}

type Test<T> = (some: readonly T[]) => boolean;

const FIRST_PREFIX = 4;

/**
 * A minimal subset that passes `isEnough`, which must be monotonic and pass for all the items.
 * Earlier items are preferred. This is deletion-based minimisation: it doubles a prefix until that
 * passes, then drops runs of growing length from its end. `quickTest` is cheaper but may give false
 * negatives, so an item is kept only on the word of `isEnough`.
 */
export function minimalConflict<T>(
  items: readonly T[],
  isEnough: Test<T>,
  quickTest: Test<T> = isEnough,
): T[] {
  let left = FIRST_PREFIX;
  while (left < items.length && !quickTest(items.slice(0, left))) left *= 2;
  left = Math.min(left, items.length);

  const needed: T[] = [];
  for (let run = Math.ceil(left / 4); left > 0; run = Math.min(run, left)) {
    const others = [...items.slice(0, left - run), ...needed];
    if ((run > 1 ? quickTest : isEnough)(others)) [left, run] = [left - run, 2 * run];
    else if (run > 1) run >>= 1;
    else needed.unshift(items[--left]);
  }
  return needed;
}
