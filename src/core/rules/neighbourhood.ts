/** Variants that may stand round one, for seeing it in context. */
import type { Variant } from '../document/variants';
import type { Side } from '../grid/cell-type';
import type { Point } from '../points';
import { isLegal } from './rules';
import type { Rules } from './rules';

export interface Neighbour {
  /** From the middle one, in units of the plane. */
  readonly offset: Point;
  /** All that could stand there, given the others. */
  readonly candidates: readonly Variant[];
  readonly variant?: Variant;
}

/** Those on its sides, then any that touch only a corner. `turnsAt` says how far each has been cycled. */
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

  const { cellType } = rules;
  const sides = cellType.bySide((side) =>
    choose(cellType.towards(side), (variant) => fits(middle, side, variant)),
  );
  // Where three cells meet at a corner, they all share sides.
  if (cellType.sides.length !== 4) return Object.values(sides);
  const [first, second, third, fourth] = cellType.sides;
  const corners = [first, third].flatMap((down) =>
    [second, fourth].map((across) => {
      const [one, other] = [cellType.towards(across), cellType.towards(down)];
      return choose(
        { x: one.x + other.x, y: one.y + other.y },
        (variant) =>
          fits(sides[down].variant, across, variant) && fits(sides[across].variant, down, variant),
      );
    }),
  );
  return [...Object.values(sides), ...corners];
}
