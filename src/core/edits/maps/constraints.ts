import { isSingle } from '../../document/maps/constraints';
import type { LayerConstraint, MapLayer, MapSpec, TaggedMarker } from '../../document/model';
import { revise } from '../../document/patch';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';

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

/** A map has one entrance and one exit, so such a marker takes the place of the one that it had. */
export function withTaggedMarker(
  map: MapSpec,
  marker: TaggedMarker,
  index: number = Infinity,
): MapSpec {
  const isRival = ({ kind }: { kind: string }): boolean => kind === marker.kind && isSingle(kind);
  const { taggedMarkers = [] } = map;
  return {
    ...map,
    markers: revise(map.markers, (it) => (isRival(it) ? undefined : it)),
    taggedMarkers: taggedMarkers
      .toSpliced(index, 1, marker)
      .filter((it) => it === marker || !isRival(it)),
  };
}

export function withoutTaggedMarker(map: MapSpec, index: number): MapSpec {
  const left = map.taggedMarkers!.toSpliced(index, 1);
  return { ...map, taggedMarkers: left.length > 0 ? left : undefined };
}
