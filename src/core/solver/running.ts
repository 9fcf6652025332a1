/** A look at a search that is paused. It holds only until the search goes on. */
export interface SolverProgress {
  /** The share of the cells that are decided. */
  readonly progress: number;
  /** The option in each cell, or EMPTY. */
  cells(): Int32Array;
}

/** Work that pauses now and then, so that it can be watched or spread over frames. */
export type Running<Result> = Generator<SolverProgress, Result, void>;

/** Runs paused work to its end. */
export function finish<Result>(
  running: Running<Result>,
  watch?: (snapshot: SolverProgress) => void,
): Result {
  for (let next = running.next(); ; next = running.next()) {
    if (next.done) return next.value;
    watch?.(next.value);
  }
}

/** The same work, with each snapshot changed. */
export function* relay<Result>(
  running: Running<Result>,
  change: (snapshot: SolverProgress) => SolverProgress,
): Running<Result> {
  for (let next = running.next(); ; next = running.next()) {
    if (next.done) return next.value;
    yield change(next.value);
  }
}
