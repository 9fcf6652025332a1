/** Variants that may stand round one, for seeing it in context. */
import type { Variant } from '../document/variants';
import type { Side } from '../grid/cell-type';
import { bySide } from '../grid/orientation';
import type { Point } from '../points';
import { isLegal } from './rules';
import type { Rules } from './rules';

export interface Neighbour {
  /** In tiles from the middle one. */
  readonly offset: Point;
  /** All that could stand there, given the others. */
  readonly candidates: readonly Variant[];
  readonly variant?: Variant;
}

const OFFSETS: Record<Side, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** The four sides, then the four corners. `turnsAt` says how far each has been cycled. */
export function neighbourhood(
  rules: Rules,
  middle: Variant,
  turnsAt: (offset: Point) => number,
): Neighbour[] {
  const byWeight = rules.variants.list.toSorted((a, b) => b.weight - a.weight);
  const fits = (from: Variant | undefined, side: Side, to: Variant): boolean =>
    from !== undefined && isLegal(rules.verdict(from, side, to));
  const choose = (offset: Point, test: (variant: Variant) => boolean): Neighbour => {
    const candidates = byWeight.filter(test);
    return { offset, candidates, variant: candidates.at(turnsAt(offset) % candidates.length) };
  };

  const sides = bySide((side) => choose(OFFSETS[side], (variant) => fits(middle, side, variant)));
  const corners = (['north', 'south'] as const).flatMap((down) =>
    (['east', 'west'] as const).map((across) =>
      choose(
        { x: OFFSETS[across].x, y: OFFSETS[down].y },
        (variant) =>
          fits(sides[down].variant, across, variant) && fits(sides[across].variant, down, variant),
      ),
    ),
  );
  return [...Object.values(sides), ...corners];
}
