/** For constraints that cannot all be met: which stand in each other's way, and the nearest that can. */
import type { Checkpoint } from '../../checkpoint';
import {
  constraintsOf,
  easedConstraint,
  nameConstraint,
  withConstraints,
} from '../../constraints/constraints';
import type { MapConstraint } from '../../constraints/constraints';
import type { Bounds } from '../../document/bounds';
import { layerRef } from '../../document/layers';
import type { MapLayer } from '../../document/model';
import { describeCounted } from '../../document/tiles/tile-filters';
import type { Rules } from '../../rules/rules';
import { listed } from '../../words';
import { withConstraintReplaced } from '../demands';
import { minimalConflict } from './conflict';
import type { TriedFix } from './fix-finder';
import { searchBriefly } from './trials';

/** Each takes some searches that fail, and those are slow. */
const MOST_EASED = 4;
const ENDS = ['min', 'max'] as const;
/** The bisection ends when it is this near, as a share of the easing. */
const PRECISION = 1 / 32;
const MOST_STEPS = 2 ** 24;

export class NearestFinder {
  constructor(
    private readonly rules: Rules,
    private readonly map: MapLayer,
    private readonly checkpoint: Checkpoint,
  ) {}

  /** The fewest with which the search still gives up. None if it does without any. */
  blamed(): MapConstraint[] {
    const fails = (kept: readonly MapConstraint[]): boolean =>
      !this.solves(withConstraints(this.map, kept));
    const all = constraintsOf(this.map);
    return all.length === 0 || fails([]) ? [] : minimalConflict(all, fails);
  }

  /** For each of them that has a number, if easing it alone gives a map. */
  easings(constraints: readonly MapConstraint[]): TriedFix<'ease-demand'>[] {
    return constraints
      .flatMap((demand) =>
        ENDS.filter((end) => easedConstraint(demand, 0, end)).map((end) => ({ demand, end })),
      )
      .slice(0, MOST_EASED)
      .flatMap(({ demand, end }) => {
        const eased = this.nearest(demand, end);
        if (!eased) return [];
        const label = `Ask for ${nameConstraint(eased)}`;
        return {
          kind: 'ease-demand',
          label,
          layer: layerRef(this.map),
          demand,
          eased,
          isEnough: true,
        };
      });
  }

  private nearest(demand: MapConstraint, end: keyof Bounds): MapConstraint | undefined {
    const holds = (steps: number): boolean =>
      this.solves(withConstraintReplaced(this.map, demand, easedConstraint(demand, steps, end)));
    const cells = this.map.width * this.map.height;
    if (!holds(MOST_STEPS)) return undefined;
    let [failing, holding] = holds(cells) ? [0, cells] : [cells, MOST_STEPS];
    while (holding - failing > Math.max(1, PRECISION * Math.min(holding, cells))) {
      const middle = (failing + holding) >> 1;
      if (holds(middle)) holding = middle;
      else failing = middle;
    }
    return easedConstraint(demand, holding, end);
  }

  private solves(map: MapLayer): boolean {
    return searchBriefly(this.rules, map, { checkpoint: this.checkpoint }) === 'solved';
  }
}

export function describeNearest(fixes: readonly TriedFix<'ease-demand'>[]): string | undefined {
  const names = fixes.map(nameNearest);
  return names.length > 0 ? `A map can be made with ${names.join(', or with ')}.` : undefined;
}

/** "At most 1" would read as if one could be had, when it is the least that had to go. */
function nameNearest({ demand, eased }: TriedFix<'ease-demand'>): string {
  const hasNone =
    demand.kind === 'count' && eased.kind === 'count' && demand.count.min && !eased.count.min;
  return hasNone ? `none ${describeCounted(eased.count)}` : nameConstraint(eased);
}

export function describeBlamed(blamed: readonly MapConstraint[]): string {
  const names = listed(blamed.map(nameConstraint));
  return blamed.length > 1
    ? `These stand in each other's way: ${names}.`
    : `The hard part is ${names}.`;
}
