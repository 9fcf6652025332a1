/** Variants that may stand round one, for seeing it in context. */
import type { Variant } from '../document/variants';
import type { Side } from '../grid/cell-type';
import { SQUARE } from '../grid/square/square-cell';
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

  const sides = SQUARE.bySide((side) =>
    choose(SQUARE.step(side), (variant) => fits(middle, side, variant)),
  );
  const [first, second, third, fourth] = SQUARE.sides;
  const corners = [first, third].flatMap((down) =>
    [second, fourth].map((across) =>
      choose(
        { x: SQUARE.step(across).x, y: SQUARE.step(down).y },
        (variant) =>
          fits(sides[down].variant, across, variant) && fits(sides[across].variant, down, variant),
      ),
    ),
  );
  return [...Object.values(sides), ...corners];
}
