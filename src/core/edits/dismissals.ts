/** The file's list of dismissed findings. diagnostics/dismissal.ts says which findings it holds for. */
import type { Dismissal, Tileset } from '../document/model';
import { patch, reviseOptional } from '../document/patch';
import { groupBy } from '../collections';
import { checkLimits, insertedInOrder } from './update';

/** Equal for two that hold for the same finding. */
export function dismissalKey(dismissal: Dismissal): string {
  const { kind, severity, map, layer, tiles = [], others = [], sockets = [], detail } = dismissal;
  const names = [tiles, others].map((list) => [...new Set(list)].sort());
  return JSON.stringify([names, sockets, map, layer, kind, severity, detail]);
}

/** Not at the end, where two authors' would conflict in a merge. */
export function dismiss(tileset: Tileset, dismissal: Dismissal): Tileset {
  const dismissed = insertedInOrder(tileset.dismissed ?? [], dismissal, dismissalKey);
  return checkLimits({ ...tileset, dismissed });
}

/** Takes out one entry for each that is given. They may be copies from another process. */
export function undismiss(tileset: Tileset, dismissals: readonly Dismissal[]): Tileset {
  const left = groupBy(dismissals, dismissalKey);
  return reviseDismissals(tileset, (it) => (left.get(dismissalKey(it))?.pop() ? undefined : it));
}

/** `rewrite` gives a name's replacement, or nothing. An entry goes with the last name of a list. */
export function rewriteDismissals(
  tileset: Tileset,
  lists: readonly ('tiles' | 'others' | 'sockets')[],
  rewrite: (name: string) => string | undefined,
): Tileset {
  return reviseDismissals(tileset, (dismissal) => {
    let result = dismissal;
    for (const list of lists) {
      const names = reviseOptional(dismissal[list], rewrite);
      if (dismissal[list] && !names) return undefined;
      result = patch(result, { [list]: names });
    }
    return result;
  });
}

/** Those about a map, or one layer of it, get the new names. Without any, they go. */
export function moveDismissals(
  tileset: Tileset,
  from: Pick<Dismissal, 'map' | 'layer'>,
  to?: Pick<Dismissal, 'map' | 'layer'>,
): Tileset {
  return reviseDismissals(tileset, (it) => {
    const isThere = it.map === from.map && (from.layer === undefined || it.layer === from.layer);
    return isThere ? to && patch(it, to) : it;
  });
}

function reviseDismissals(
  tileset: Tileset,
  change: (dismissal: Dismissal) => Dismissal | undefined,
): Tileset {
  return patch(tileset, { dismissed: reviseOptional(tileset.dismissed, change) });
}
