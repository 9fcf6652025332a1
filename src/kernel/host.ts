/** Calls to the host. Any of them may throw, to cancel the work. */
declare function spend(steps: i32): void;

const STEPS_IN_A_BATCH = 128;
const BYTES_IN_A_PIECE: usize = 1 << 19;

let steps = 0;

export function resetSteps(): void {
  steps = 0;
}

export function step(): void {
  countSteps(1);
}

/** The host hears of whole batches only. */
export function countSteps(count: i32): void {
  const due = steps + count;
  steps = due & (STEPS_IN_A_BATCH - 1);
  if (due >= STEPS_IN_A_BATCH) spend(due - steps);
}

/** For long work that is not counted in steps. */
export function checkpoint(): void {
  spend(0);
}

export function fillInPieces(to: usize, byte: u8, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += BYTES_IN_A_PIECE) {
    if (at > 0) checkpoint();
    memory.fill(to + at, byte, min(BYTES_IN_A_PIECE, bytes - at));
  }
}

export function copyInPieces(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += BYTES_IN_A_PIECE) {
    if (at > 0) checkpoint();
    memory.copy(to + at, from + at, min(BYTES_IN_A_PIECE, bytes - at));
  }
}
