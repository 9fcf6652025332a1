import type { LayerConstraint } from '../document/model';
import { patch } from '../document/patch';
import type { ConstraintKind } from './constraint-kind';

type OfKind<Kind> = Extract<LayerConstraint, { readonly kind: Kind }>;

/** How a kind that stands in a layer's `constraints` finds its own among the others. */
export function listedConstraints<Kind extends LayerConstraint['kind']>(
  kind: Kind,
): Pick<ConstraintKind<OfKind<Kind>>, 'of' | 'keeping'> {
  return {
    of: ({ constraints = [] }) => constraints.filter((it): it is OfKind<Kind> => it.kind === kind),
    keeping(map, kept) {
      const waiting = [...kept];
      // The author's order stays.
      const left = (map.constraints ?? []).flatMap((it) =>
        it.kind === kind ? (waiting.shift() ?? []) : it,
      );
      return patch(map, { constraints: left.length > 0 ? left : undefined });
    },
  };
}
