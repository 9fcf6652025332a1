import type { Field, FieldTarget, MapLayer } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';

export const DEFAULT_SHARE = 0.3;

/** Follows a renaming. A field whose target is gone goes with it. */
export function retargetFields(
  map: MapLayer,
  kind: keyof FieldTarget,
  rewrite: (name: string) => string | undefined,
): MapLayer {
  const fields =
    map.fields &&
    revise(map.fields, (field) => {
      if (field[kind] === undefined) return field;
      const name = rewrite(field[kind]);
      return name === undefined ? undefined : patch(field, { [kind]: name });
    });
  return patch(map, { fields });
}

/** What the fields of one landscape, such as a sea and its beach, must have in common. */
const RELIEF_KEYS = ['shape', 'size', 'towards', 'picture', 'rim', 'invert'] as const;

export function withFields(map: MapLayer, fields: readonly Field[]): MapLayer {
  if (fields.length > LIMITS.fields)
    throw new InputError(`A layer can have ${LIMITS.fields} fields at most.`);
  return patch(map, { fields: fields.length > 0 ? fields : undefined });
}

/** A field with a shape gets noise of its own, which stays with it when others come and go. */
export function addField(map: MapLayer, field: Field): MapLayer {
  const { fields = [] } = map;
  const seed = field.shape && Math.max(-1, ...fields.map((it, index) => it.seed ?? index)) + 1;
  return withFields(map, [...fields, { ...(seed !== undefined && { seed: seed | 0 }), ...field }]);
}

export function withoutField(map: MapLayer, index: number): MapLayer {
  return withFields(map, map.fields?.toSpliced(index, 1) ?? []);
}

/** Puts it before the one above, over which it then holds. */
export function raiseField(map: MapLayer, index: number): MapLayer {
  const { fields = [] } = map;
  return index > 0
    ? withFields(map, fields.toSpliced(index - 1, 2, fields[index], fields[index - 1]))
    : map;
}

/** A change of shape also reaches the fields that lie in bands on the same shape. */
export function changeField(map: MapLayer, index: number, changes: Partial<Field>): MapLayer {
  const { fields = [] } = map;
  const own = fields[index];
  const shared = Object.fromEntries(
    RELIEF_KEYS.filter((key) => key in changes).map((key) => [key, changes[key]]),
  );
  const isBand = (other: Field): boolean =>
    own.seed !== undefined &&
    other.seed === own.seed &&
    !!own.shape &&
    other.shape === own.shape &&
    other.invert === own.invert;
  return withFields(
    map,
    revise(fields, (field, at) => {
      const changed = patch(field, at === index ? changes : isBand(field) ? shared : {});
      // Without a shape, only a share says anything.
      return changed.shape ? changed : patch(changed, { share: changed.share ?? DEFAULT_SHARE });
    }),
  );
}

/** The index of the field that steers the tile, or -1. */
function fieldOfTile({ fields = [] }: MapLayer, tile: string): number {
  return fields.findIndex((field) => field.tile === tile);
}

/** Without a share, a field that has no shape either is deleted. */
export function setTileShare(map: MapLayer, tile: string, share?: number): MapLayer {
  const index = fieldOfTile(map, tile);
  if (share === undefined) {
    if (index < 0) return map;
    return map.fields![index].shape ? changeField(map, index, { share }) : withoutField(map, index);
  }
  const changed =
    index < 0
      ? addField(map, { tile, share })
      : changeField(map, index, { share, scatter: undefined });
  const total = sumOf(
    changed.fields!.map((it) => (it.tile && !it.scatter ? 100 * (it.share ?? 0) : 0)),
  );
  if (total > 100.005)
    throw new InputError(
      `The tiles’ shares would add up to ${Number(total.toFixed(2))}%; the most is 100%.`,
    );
  return changed;
}
