/** FUZZ=100 tries a hundred times as many mutations, and FUZZ_SEED=2 others. */
import { createContext, runInContext } from 'node:vm';
import { InputError } from '../../src/core/errors';
import { Random } from '../../src/core/solver/random';

const TIMES = Number(process.env.FUZZ ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** Far above what any round needs. vitest's own timeout cannot end a loop that never yields. */
const HANG_MILLISECONDS = 60_000;
const context = createContext();

export const TEST_OPTIONS = { timeout: 60_000 * TIMES };

/** What `work` gives, or nothing if it refuses its input. Any other error is a fault. */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * `round` says whether its mutation was accepted. Both answers must come up, since a fuzzer whose
 * every file is refused at the door has tested nothing.
 */
export async function fuzz(rounds, round) {
  const faults = new Map();
  const answers = new Set();
  for (let number = 0; number < rounds * TIMES; number++) {
    context.work = () => round(new Random(SEED * 10_000_000 + number));
    try {
      answers.add(Boolean(await runInContext('work()', context, { timeout: HANG_MILLISECONDS })));
    } catch (error) {
      const place = String(error.stack.match(/\/src\/.*/));
      if (!faults.has(place)) faults.set(place, `round ${number}: ${error.stack.slice(0, 1200)}`);
    }
    // The test runner must be able to report.
    if (number % 100 === 0) await new Promise(setImmediate);
  }
  if (faults.size > 0) throw new Error([...faults.values()].join('\n\n'));
  if (answers.size < 2) throw new Error(`All were ${answers.has(true) ? 'accepted' : 'refused'}.`);
}
