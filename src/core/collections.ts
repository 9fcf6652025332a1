/** What lists and maps lack in Node 20. */

/** As `Map.groupBy`. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The same without the keys. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  return [...groupBy(items, keyOf).values()];
}

/** In the order in which each first comes. */
export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function mapById<T extends { readonly id: unknown }>(items: readonly T[]): Map<T['id'], T> {
  return new Map(items.map((item) => [item.id, item]));
}

/** As `Map.prototype.getOrInsertComputed`. It takes a WeakMap too. */
export function getOrInsert<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: NoInfer<Key>,
  make: () => NoInfer<Value>,
): Value {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as Value;
  const made = make();
  map.set(key, made);
  return made;
}

/** 0, 1, 2 and so on. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Item by item, by identity. */
export function sameItems<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  if (a === b || a.length !== b.length) return a === b;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** The first of those that measure least. There must be an item. */
export function minBy<T>(items: readonly T[], measure: (item: T) => number): T {
  let best = items[0];
  let least = measure(best);
  for (let at = 1; at < items.length; at++) {
    const value = measure(items[at]);
    if (value < least) {
      best = items[at];
      least = value;
    }
  }
  return best;
}

export function maxBy<T>(items: readonly T[], measure: (item: T) => number): T {
  return minBy(items, (item) => -measure(item));
}
