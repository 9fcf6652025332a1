/** A worker thread's entry. JobService is its other end. */
import { parentPort, workerData } from 'node:worker_threads';
import { cancellable } from '../../core/checkpoint';
import { InputError } from '../../core/errors';
import { JOBS } from '../../protocol/jobs';
import type { Job } from '../../protocol/jobs/job';
import { SourceReceiver } from '../../protocol/source-relay';
import createHelper from '../threads/helper-worker?nodeWorker';
import { ThreadPool } from '../threads/pool';
import type { JobRequest, JobReply, WorkerSetup } from './job-service';

const { newestJobs, progress } = workerData as WorkerSetup;
const pool = new ThreadPool(() => createHelper({}));
const sources = new SourceReceiver();

parentPort?.on('message', ({ name, slot, id, input: sent }: JobRequest) => {
  const input = sources.restore(sent);
  const reply = (message: JobReply): void => parentPort?.postMessage(message);
  const job: Job<unknown, unknown> = JOBS[name];
  try {
    cancellable(
      () => Atomics.load(newestJobs, slot) !== id,
      (checkpoint) => {
        const onProgress = (share: number): void => {
          checkpoint();
          progress[slot] = share;
        };
        onProgress(0);
        const output = job.run(input, { checkpoint, pool, onProgress });
        checkpoint();
        reply({ name, id, output });
      },
    );
  } catch (error) {
    // Anything else is a bug, and the state of this thread is no longer to be trusted.
    if (!(error instanceof InputError)) throw error;
    reply({ name, id, refusal: error.message });
  }
});
