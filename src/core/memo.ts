/**
 * Remembers what was computed from immutable data, for as long as its owner lives. Keys are compared
 * item by item, by identity. Callers share a value, so none may change it.
 */
export class Memo<Owner extends object, Value> {
  /** The latest comes first. */
  private readonly entries = new WeakMap<Owner, { key: readonly unknown[]; value: Value }[]>();

  /** `room` is how many values one owner keeps. */
  constructor(private readonly room: number = 1) {}

  of(owner: Owner, key: readonly unknown[], compute: () => Value): Value {
    const known = this.entries.get(owner) ?? [];
    const entry = known.find(
      (it) => it.key.length === key.length && it.key.every((part, at) => part === key[at]),
    ) ?? { key, value: compute() };
    if (entry !== known[0])
      this.entries.set(owner, [entry, ...known.filter((it) => it !== entry)].slice(0, this.room));
    return entry.value;
  }
}

/** The room for something that each layer of a map has one of. */
export const FOR_EACH_LAYER = 16;

export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
