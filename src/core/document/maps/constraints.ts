/** What a layer's constraints say, apart from how they are met. */
import type { LayerConstraint, Lock, MapLayer } from '../model';

/** These speak of walks, so like `connect` they hold for the layers above their own too. */
const OF_WALKS: readonly string[] = ['no-loops', 'no-dead-ends', 'route', 'lock'];

export function isOfWalks({ kind }: { readonly kind: string }): boolean {
  return OF_WALKS.includes(kind);
}

/** Whether it asks nothing of a map that lacks an entrance or an exit. */
export function needsEnds({ kind }: { readonly kind: string }): boolean {
  return kind === 'route' || kind === 'lock';
}

export function tagsNamedBy(constraint: LayerConstraint): string[] {
  if (constraint.kind === 'lock') return [constraint.key, constraint.lock];
  if (constraint.kind === 'apart')
    return [...new Set([constraint.tag, constraint.from ?? constraint.tag])];
  return 'tag' in constraint ? [constraint.tag] : [];
}

/** What a lock's place among the others means for its key. */
export interface LockOrder {
  /** The tags that are still shut when the key is found: its own lock's, and those of later ones. */
  readonly shut: readonly string[];
  /** The tag of the lock before, behind which the key lies, unless one key opens both. */
  readonly behind?: string;
}

export function orderOf(lock: Lock, { constraints = [] }: MapLayer): LockOrder {
  const locks = constraints.filter((it) => it.kind === 'lock');
  const at = locks.indexOf(lock);
  const before = at > 0 ? locks[at - 1] : undefined;
  return {
    shut: locks.slice(at).map((it) => it.lock),
    behind:
      before && before.key !== lock.key && before.lock !== lock.lock ? before.lock : undefined,
  };
}

export function isSingle(kind: string): boolean {
  return kind === 'entrance' || kind === 'exit';
}
