import type { LayerConstraint, MapLayer } from '../document/model';
import { InputError } from '../errors';
import { LIMITS } from '../limits';

export function withConstraint(map: MapLayer, constraint: LayerConstraint): MapLayer {
  const { constraints = [] } = map;
  if (constraints.length >= LIMITS.constraints) {
    throw new InputError(`A layer can have up to ${LIMITS.constraints} constraints.`);
  }
  return { ...map, constraints: [...constraints, constraint] };
}

export function replaceConstraint(
  map: MapLayer,
  index: number,
  constraint: LayerConstraint,
): MapLayer {
  const constraints = map.constraints!;
  if (constraints[index] === constraint) return map;
  return { ...map, constraints: constraints.with(index, constraint) };
}

export function withoutConstraint(map: MapLayer, index: number): MapLayer {
  const left = map.constraints!.toSpliced(index, 1);
  return { ...map, constraints: left.length > 0 ? left : undefined };
}
