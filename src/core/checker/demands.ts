/** Checks what a map demands of itself as a whole: its counts, and what must be joined. */
import type { Checkpoint } from '../checkpoint';
import { isCounted } from '../document/counts';
import { EMPTY } from '../document/layout';
import type { Count, MapLayer } from '../document/model';
import type { Variant } from '../document/variants';
import { findReachability } from './reachability';

export type UnmetDemand =
  | { readonly kind: 'count'; readonly count: Count; readonly found: number }
  | { readonly kind: 'connect' };

export function findUnmetDemands(
  variants: readonly Variant[],
  map: MapLayer,
  cells: Int32Array,
  checkpoint?: Checkpoint,
): UnmetDemand[] {
  const unmet = map.counts.length > 0 ? unmetCounts(variants, map.counts, cells) : [];
  const isJoined =
    map.connect === 'none' || findReachability(variants, map, cells, checkpoint).connected;
  return isJoined ? unmet : [...unmet, { kind: 'connect' }];
}

function unmetCounts(
  variants: readonly Variant[],
  counts: readonly Count[],
  cells: Int32Array,
): UnmetDemand[] {
  const uses = new Int32Array(variants.length);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== EMPTY) uses[cells[cell]]++;
  }
  return counts.flatMap((count) => {
    const found = variants
      .filter((variant) => isCounted(count, variant))
      .reduce((sum, { index }) => sum + uses[index], 0);
    const isMet = found >= (count.min ?? 0) && found <= (count.max ?? Infinity);
    return isMet ? [] : [{ kind: 'count', count, found }];
  });
}
