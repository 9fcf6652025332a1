/** Spreads work over frames, so that a long list of pictures does not hold up the window. */

/** In milliseconds of each frame. */
const BUDGET = 8;

const waiting = new Set<() => void>();
let spent = 0;
let isRenewalDue = false;

/** Runs it at once if this frame has time left, and otherwise in turn. Gives a way to withdraw it. */
export function whenThereIsTime(work: () => void): () => void {
  waiting.add(work);
  runWaiting();
  return () => void waiting.delete(work);
}

function runWaiting(): void {
  if (!isRenewalDue && waiting.size > 0) {
    isRenewalDue = true;
    requestAnimationFrame(() => {
      [spent, isRenewalDue] = [0, false];
      runWaiting();
    });
  }
  for (const work of waiting) {
    if (spent >= BUDGET) return;
    const start = performance.now();
    waiting.delete(work);
    work();
    spent += performance.now() - start;
  }
}
