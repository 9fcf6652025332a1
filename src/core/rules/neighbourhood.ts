/** Variants that may stand round one, for seeing it in context. */
import type { Variant } from '../document/tiles/variants';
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

/** On its own level: those on its sides, then any that touch only a corner. `turnsAt` says how far each has been cycled. */
export function neighbourhood(
  rules: Rules,
  middle: Variant,
  turnsAt: (offset: Point) => number,
): Neighbour[] {
  const byWeight = rules.variants.list.toSorted((a, b) => b.weight - a.weight);
  const fits = (from: Variant | undefined, side: Side, to: Variant): boolean =>
    from !== undefined && isLegal(rules.verdict(from, side, to));
  const fitting = (side: Side): Variant[] => byWeight.filter((it) => fits(middle, side, it));
  const choose = (offset: Point, candidates: readonly Variant[]): Neighbour => {
    return { offset, candidates, variant: candidates.at(turnsAt(offset) % candidates.length) };
  };

  const cellType = rules.cellType.plan;
  // Where three cells meet at a corner they all share sides, so those that fit each other come first.
  if (cellType.sides.length !== 4) {
    const ring: Record<Side, Neighbour | undefined> = {};
    return cellType.sides.map((side) => {
      const joins = (variant: Variant): number =>
        [-1, 1].filter((step) =>
          fits(
            ring[cellType.nextSide(side, step)]?.variant,
            cellType.nextSide(side, -step),
            variant,
          ),
        ).length;
      const candidates = fitting(side).sort((a, b) => joins(b) - joins(a));
      return (ring[side] = choose(cellType.towards(side), candidates));
    });
  }
  const sides = cellType.bySide((side) => choose(cellType.towards(side), fitting(side)));
  const [first, second, third, fourth] = cellType.sides;
  const corners = [first, third].flatMap((down) =>
    [second, fourth].map((across) => {
      const [one, other] = [cellType.towards(across), cellType.towards(down)];
      return choose(
        { x: one.x + other.x, y: one.y + other.y },
        byWeight.filter(
          (it) => fits(sides[down].variant, across, it) && fits(sides[across].variant, down, it),
        ),
      );
    }),
  );
  return [...Object.values(sides), ...corners];
}
