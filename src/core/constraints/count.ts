/** A map's `counts`: how many cells may hold a tile, or any tile with a tag. */
import { isWithin, widenedBy } from '../document/bounds';
import type { Count, MapLayer } from '../document/model';
import { describeCount, isCounted } from '../document/tiles/tile-filters';
import type { Variant } from '../document/tiles/variants';
import { cellsOfZone, partsOfZone } from '../layers/zone-parts';
import { EMPTY } from '../solver/problem';
import { countConstraint } from '../solver/propagators/count';
import type { MapCells } from '../walks/playfield';
import type { ConstraintKind } from './constraint-kind';
import { splitOptions } from './options';

interface CountSpec {
  readonly kind: 'count';
  readonly count: Count;
}

export const COUNT: ConstraintKind<CountSpec, CountSpec & { readonly found: number }> = {
  of: ({ counts }) => counts.map((count) => ({ kind: 'count', count })),
  keeping: (map, kept) => ({ ...map, counts: kept.map(({ count }) => count) }),

  check: (specs, filled) =>
    specs.flatMap(({ kind, count }) => {
      const parts = countedCells(count, filled);
      const part = parts.find(({ length }) => !isWithin(length, count));
      return part ? { kind, count, found: part.length } : [];
    }),

  compile({ count }, context) {
    const { map, variants } = context;
    return countConstraint({
      ...splitOptions(context, (variant) => isCounted(count, variant)),
      min: count.min ?? 0,
      max: count.max ?? Infinity,
      groups: partsOf(count, variants, map),
    });
  },

  readsBelow: ({ count }) => count.zone !== undefined,

  draftRule({ count }) {
    if (count.zone !== undefined) return undefined;
    const { min = 0, max = Infinity } = count;
    let found = 0;
    return {
      admits: (_cells, variant) => found < max || !isCounted(count, variant),
      add: (_cells, variant) => void (found += Number(isCounted(count, variant))),
      lacks: (variant) => found < min && isCounted(count, variant),
    };
  },

  cellsOf: ({ count }, filled) => countedCells(count, filled).flat(),
  eased(spec, steps, end) {
    const count = widenedBy(spec.count, steps, end);
    return count && { ...spec, count };
  },

  noun: 'a count',
  name: ({ count }) => describeCount(count),
  describeAim: ({ count }) => `has ${describeCount(count)}`,
  describeUnmet: ({ count, found }) => `must have ${describeCount(count)}, and has ${found}`,
  advice: () => 'looser counts',
};

/** Nothing for the whole layer. */
function partsOf(
  { zone: id, each }: Count,
  variants: readonly Variant[],
  map: MapLayer,
): number[][] | undefined {
  const zone = map.zones.find((it) => it.id === id);
  return zone && (each ? partsOfZone(variants, map, zone) : [cellsOfZone(map, zone)]);
}

/** By part. */
function countedCells(count: Count, { variants, map, cells }: MapCells): number[][] {
  const counts = variants.map((variant) => isCounted(count, variant));
  const parts = partsOf(count, variants, map);
  if (parts) return parts.map((part) => part.filter((cell) => counts[cells[cell]]));
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] !== EMPTY && counts[cells[cell]]) found.push(cell);
  return [found];
}
