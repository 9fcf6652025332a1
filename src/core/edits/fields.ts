import type { FieldTarget, MapLayer } from '../document/model';
import { patch, revise } from '../document/patch';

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
