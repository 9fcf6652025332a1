/** What a helper thread can be asked to do. */
import type { Worker } from 'node:worker_threads';
import type { MapSpec, RuleSource } from '../../core/document/model';
import type { BlockJob } from '../../core/generation/blocks/solve-blocks';
import { Batch } from '../../core/stats/batch';
import type { Tally } from '../../core/stats/tally';

export type HelperFactory = () => Worker;

export interface RunsJob {
  readonly source: RuleSource;
  readonly map: MapSpec;
  readonly runs: number;
  /** Shared memory: how many runs have been taken. */
  readonly taken: Int32Array;
}

/** Runs are answered with a Tally. Blocks need no answer. */
export type Task = { readonly blocks: BlockJob } | { readonly runs: RunsJob };

/** Surveys the runs that no other thread has taken, and pauses now and then with the share taken. */
export function* takeRuns({ map, runs, taken }: RunsJob, survey: Batch): Generator<number, void> {
  for (let run = Atomics.add(taken, 0, 1); run < runs; run = Atomics.add(taken, 0, 1)) {
    const taking = survey.take(map.seed + run);
    do yield run / runs;
    while (!taking.next().done);
  }
}

/** A helper's part of the runs. */
export function tallyRuns(job: RunsJob): Tally {
  const survey = new Batch(job.source, job.map);
  const taking = takeRuns(job, survey);
  while (!taking.next().done);
  return survey.tally;
}
