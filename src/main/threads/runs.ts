import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { MapSpec, RuleSource } from '../../core/document/model';
import { Batch } from '../../core/stats/batch';
import type { Stats } from '../../core/stats/stats';
import type { Tally } from '../../core/stats/tally';
import { takeRuns } from './tasks';
import type { HelperFactory, Task } from './tasks';

export interface Sharing {
  readonly createHelper: HelperFactory;
  /** This one counts too. */
  readonly threads?: number;
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/** This thread hears no signal while it works. */
const MILLISECONDS_BETWEEN_BREAKS = 50;

/** Generates a map with one seed after another, on all cores. */
export async function gatherStats(
  source: RuleSource,
  map: MapSpec,
  runs: number,
  { createHelper, threads = availableParallelism(), onProgress, signal }: Sharing,
): Promise<Stats> {
  const job = { source, map, runs, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const helpers = Array.from({ length: Math.min(threads, runs) - 1 }, () => createHelper());
  try {
    const task: Task = { runs: job };
    for (const helper of helpers) helper.on('error', () => {}).postMessage(task);
    const answers = Promise.all(helpers.map((helper) => once(helper, 'message', { signal })));
    // A fault in the input is met by this thread too, and only here does it keep its class.
    answers.catch(() => {});

    const survey = new Batch(source, map);
    let nextBreak = performance.now() + MILLISECONDS_BETWEEN_BREAKS;
    for (const share of takeRuns(job, survey)) {
      if (performance.now() < nextBreak) continue;
      onProgress?.(share);
      await setImmediate(undefined, { signal });
      nextBreak = performance.now() + MILLISECONDS_BETWEEN_BREAKS;
    }
    return survey.stats((await answers).map(([tally]) => tally as Tally));
  } finally {
    for (const helper of helpers) void helper.terminate();
  }
}
