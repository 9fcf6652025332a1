/** Long work calls this often. Whoever wants the work stopped throws from it. */
export type Checkpoint = () => void;

export const UNINTERRUPTED: Checkpoint = () => {};

class Cancelled extends Error {}

/** Runs `work` until it ends or `isCancelled` says so. Gives nothing if it was cancelled. */
export function cancellable<T>(
  isCancelled: () => boolean,
  work: (checkpoint: Checkpoint) => T,
): T | undefined {
  try {
    return work(() => {
      if (isCancelled()) throw new Cancelled();
    });
  } catch (error) {
    if (error instanceof Cancelled) return undefined;
    throw error;
  }
}

/** Long arrays are written in chunks, since even filling one would delay a cancellation. */
const CHUNK = 2 ** 17;

export function filled<List extends Int32Array | Float64Array>(
  list: List,
  value: number,
  checkpoint: Checkpoint,
): List {
  for (let at = 0; at < list.length; at += CHUNK) {
    list.fill(value, at, at + CHUNK);
    checkpoint();
  }
  return list;
}

export function copied(
  from: Int32Array,
  checkpoint: Checkpoint,
  to: Int32Array = new Int32Array(from.length),
): Int32Array {
  for (let at = 0; at < from.length; at += CHUNK) {
    to.set(from.subarray(at, at + CHUNK), at);
    checkpoint();
  }
  return to;
}
