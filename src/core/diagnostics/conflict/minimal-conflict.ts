type Test<T> = (some: readonly T[]) => boolean;

const FIRST_PREFIX = 4;

/**
 * Some of the items that are enough, of which none can be left out. All of them must be enough, and
 * more must never do worse. Earlier items are preferred, and cost fewer tests to find.
 *
 * It doubles a prefix until that is enough, and then drops runs from its end, which grow while they
 * can be spared. `isPlainlyEnough` is a cheaper test that may miss, so it never has the last word.
 */
export function minimalConflict<T>(
  items: readonly T[],
  isEnough: Test<T>,
  isPlainlyEnough: Test<T> = isEnough,
): T[] {
  let left = FIRST_PREFIX;
  while (left < items.length && !isPlainlyEnough(items.slice(0, left))) left *= 2;
  left = Math.min(left, items.length);

  const needed: T[] = [];
  for (let run = Math.ceil(left / 4); left > 0; run = Math.min(run, left)) {
    const others = [...items.slice(0, left - run), ...needed];
    if ((run > 1 ? isPlainlyEnough : isEnough)(others)) [left, run] = [left - run, 2 * run];
    else if (run > 1) run >>= 1;
    else needed.unshift(items[--left]);
  }
  return needed;
}
