import type { MapSpec } from '../../../core/document/model';

/** Tells a map from all others through edits, renaming and undo, which its id cannot. */
export class MapKeys {
  private readonly keys = new WeakMap<MapSpec, symbol>();
  private before: readonly MapSpec[] = [];

  /** By place. It must be shown each version of the list in turn. */
  follow(maps: readonly MapSpec[]): symbol[] {
    const { before, keys } = this;
    const byId = new Map(before.map((map) => [map.id, map]));
    const ids = new Set(maps.map(({ id }) => id));
    this.before = maps;
    return maps.map((map, at) => {
      const isRenamed = maps.length === before.length && !ids.has(before[at].id);
      const earlier = byId.get(map.id) ?? (isRenamed ? before[at] : undefined);
      const key = keys.get(map) ?? (earlier && keys.get(earlier)) ?? Symbol(map.id);
      keys.set(map, key);
      return key;
    });
  }
}
