/** Describes the variants' passages to the solver, which knows nothing of segments. */
import type { Variant } from '../document/variants';
import { InputError } from '../errors';
import type { Side } from '../grid/cell-type';
import { SIDES } from '../grid/orientation';
import { LIMITS } from '../limits';
import type { Passages } from '../solver/propagators/connectivity-graph';

export function describePassages(variants: readonly Variant[]): Passages {
  const across = laneMiddles(variants, ['north', 'south']);
  const down = laneMiddles(variants, ['east', 'west']);
  return variants.map((variant) =>
    variant.passages.map((passage) =>
      SIDES.map((side) =>
        (side === 'north' || side === 'south' ? across : down).reduce(
          (lanes, at, lane) =>
            passageAt(variant, side, at) === passage ? lanes | (1 << lane) : lanes,
          0,
        ),
      ),
    ),
  );
}

/** `at` runs from 0 to 1, eastwards or southwards, on both sides of a seam. */
function passageAt({ edges }: Variant, side: Side, at: number): number {
  const along = side === 'north' || side === 'east' ? at : 1 - at;
  return edges[side][Math.floor(along * edges[side].length)].passage;
}

/** A lane is a stretch of a seam within which no variant's passages begin or end. */
function laneMiddles(variants: readonly Variant[], sides: readonly Side[]): number[] {
  const cuts = new Set([0, 1]);
  for (const { edges } of variants) {
    for (const side of sides) {
      const edge = side === 'north' || side === 'east' ? edges[side] : edges[side].toReversed();
      edge.forEach(({ passage }, index) => {
        if (index > 0 && passage !== edge[index - 1].passage) cuts.add(index / edge.length);
      });
    }
  }
  if (cuts.size - 1 > LIMITS.lanes) {
    throw new InputError(
      `Walkable segments divide a side into ${cuts.size - 1} stretches; with "connect" the limit is ${LIMITS.lanes}.`,
    );
  }
  const sorted = [...cuts].sort((a, b) => a - b);
  return sorted.slice(1).map((end, index) => (sorted[index] + end) / 2);
}
