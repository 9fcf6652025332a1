import type { Count, MapLayer } from '../document/model';
import { patch } from '../document/patch';
import { InputError } from '../errors';
import { LIMITS } from '../limits';

export function withCount(map: MapLayer, count: Count): MapLayer {
  if (map.counts.length >= LIMITS.counts) {
    throw new InputError(`A map can have up to ${LIMITS.counts} counts.`);
  }
  return { ...map, counts: [...map.counts, count] };
}

export function withoutCount(map: MapLayer, index: number): MapLayer {
  return { ...map, counts: map.counts.toSpliced(index, 1) };
}

/** A bound that passes the other one takes it along. */
export function changeCount(map: MapLayer, index: number, changes: Count): MapLayer {
  const count = patch(map.counts[index], changes);
  if (count === map.counts[index]) return map;
  const { min = 0, max = Infinity } = count;
  const ordered =
    min <= max ? count : { ...count, ...('min' in changes ? { max: min } : { min: max }) };
  return { ...map, counts: map.counts.with(index, ordered) };
}
