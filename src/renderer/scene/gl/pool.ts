/** Keeps what is on the graphics card from one round to the next, and frees what a round leaves unused. */
export class Pool<Key, Value extends { dispose(): void }> {
  private used = new Map<Key, Value[]>();
  private spare = new Map<Key, Value[]>();

  /** Begins a round. */
  recall(): void {
    for (const [key, values] of this.used)
      this.spare.set(key, [...values, ...(this.spare.get(key) ?? [])]);
    this.used = new Map();
  }

  /** One that nobody else has in this round. */
  take(key: Key, make: (key: Key) => Value): Value {
    const value = this.spare.get(key)?.shift() ?? make(key);
    this.used.set(key, [...(this.used.get(key) ?? []), value]);
    return value;
  }

  share(key: Key, make: (key: Key) => Value): Value {
    return this.used.get(key)?.[0] ?? this.take(key, make);
  }

  sweep(): void {
    for (const values of this.spare.values()) for (const value of values) value.dispose();
    this.spare = new Map();
  }
}
