/**
 * Some of the items that are enough, of which none can be left out. All of them must be enough, and
 * more must never do worse. Earlier items are preferred, and cost fewer tests to find.
 *
 * It doubles a prefix until that is enough, and then halves it by Junker's QuickXplain.
 */
export function fewest<T>(items: readonly T[], isEnough: (some: readonly T[]) => boolean): T[] {
  /** `given` is not enough alone, and is enough with all the `suspects`. */
  function pick(given: readonly T[], suspects: readonly T[]): T[] {
    if (suspects.length < 2) return [...suspects];
    const early = suspects.slice(0, suspects.length >> 1);
    const late = pickIfNeeded([...given, ...early], suspects.slice(early.length));
    return late.length === 0
      ? pick(given, early)
      : [...pickIfNeeded([...given, ...late], early), ...late];
  }

  function pickIfNeeded(given: readonly T[], suspects: readonly T[]): T[] {
    return isEnough(given) ? [] : pick(given, suspects);
  }

  let length = FIRST_PREFIX;
  while (length < items.length && !isEnough(items.slice(0, length))) length *= 2;
  return items.length === 0 ? [] : pickIfNeeded([], items.slice(0, length));
}

const FIRST_PREFIX = 4;
