/** Changes to immutable data. Each returns the very same value if it changes nothing. */

export function patch<T extends object>(value: T, changes: Partial<NoInfer<T>>): T {
  const keys = Object.keys(changes) as (keyof T)[];
  return keys.every((key) => changes[key] === value[key]) ? value : { ...value, ...changes };
}

/** Maps a list, dropping items that become undefined. */
export function revise<T>(
  items: readonly T[],
  change: (item: T, index: number) => T | undefined,
): readonly T[] {
  const changed = items.map((item, index) => change(item, index));
  if (changed.every((item, index) => item === items[index])) return items;
  return changed.filter((item) => item !== undefined);
}

/** For a list that is left out once it has lost its last item. */
export function reviseOptional<T>(
  items: readonly T[] | undefined,
  change: (item: T) => T | undefined,
): readonly T[] | undefined {
  const changed = items && revise(items, change);
  return changed === items || changed?.length ? changed : undefined;
}

export function reviseOne<T extends { readonly id: string }>(
  items: readonly T[],
  id: string,
  change: (item: T) => T | undefined,
): readonly T[] {
  return revise(items, (item) => (item.id === id ? change(item) : item));
}
