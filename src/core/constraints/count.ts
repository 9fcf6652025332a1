/** A map's `counts`: how many cells may hold a tile, or any tile with a tag. */
import type { Count } from '../document/model';
import { describeCount, isCounted } from '../document/tile-filters';
import { EMPTY } from '../solver/problem';
import { countConstraint } from '../solver/propagators/count';
import type { ConstraintKind } from './constraint-kind';

interface CountSpec {
  readonly kind: 'count';
  readonly count: Count;
}

export const COUNT: ConstraintKind<CountSpec, CountSpec & { readonly found: number }> = {
  of: ({ counts }) => counts.map((count) => ({ kind: 'count', count })),
  keeping: (map, kept) => ({ ...map, counts: kept.map(({ count }) => count) }),

  check(specs, { variants, cells }) {
    const uses = new Int32Array(variants.length);
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== EMPTY) uses[cells[cell]]++;
    }
    return specs.flatMap(({ kind, count }) => {
      const found = variants
        .filter((variant) => isCounted(count, variant))
        .reduce((sum, { index }) => sum + uses[index], 0);
      const isMet = found >= (count.min ?? 0) && found <= (count.max ?? Infinity);
      return isMet ? [] : { kind, count, found };
    });
  },

  compile({ count }, { variants, table }) {
    const counts = (variant: number): boolean =>
      variant !== EMPTY && isCounted(count, variants[variant]);
    return countConstraint({
      counted: table.those(counts),
      others: table.those((variant) => !counts(variant)),
      min: count.min ?? 0,
      max: count.max ?? Infinity,
    });
  },

  draftRule({ count }) {
    const { min = 0, max = Infinity } = count;
    let found = 0;
    return {
      admits: (_cells, variant) => found < max || !isCounted(count, variant),
      add: (_cells, variant) => void (found += Number(isCounted(count, variant))),
      lacks: (variant) => found < min && isCounted(count, variant),
    };
  },

  noun: 'a count',
  name: ({ count }) => describeCount(count),
  describeAim: ({ count }) => `has ${describeCount(count)}`,
  describeUnmet: ({ count, found }) => `must have ${describeCount(count)}, and has ${found}`,
  advice: () => 'looser counts',
};
