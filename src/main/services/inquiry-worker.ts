/** A worker thread's entry. InquiryService is its other end. */
import { parentPort, workerData } from 'node:worker_threads';
import { cancellable } from '../../core/checkpoint';
import { InputError } from '../../core/errors';
import { INQUIRIES } from '../../protocol/inquiries';
import type { Inquiry } from '../../protocol/inquiries/inquiry';
import { ThreadCrew } from '../threads/crew';
import createHelper from '../threads/helper-worker?nodeWorker';
import type { Job, Reply, WorkerSetup } from './inquiry-service';

const { newestJobs, progress } = workerData as WorkerSetup;
const crew = new ThreadCrew(() => createHelper({}));

parentPort?.on('message', ({ name, slot, id, question }: Job) => {
  const reply = (message: Reply): void => parentPort?.postMessage(message);
  const inquiry: Inquiry<unknown, unknown> = INQUIRIES[name];
  try {
    cancellable(
      () => Atomics.load(newestJobs, slot) !== id,
      (checkpoint) => {
        const tell = (share: number): void => {
          checkpoint();
          progress[slot] = share;
        };
        tell(0);
        const answer = inquiry.answer(question, { checkpoint, crew, tell });
        checkpoint();
        reply({ name, id, answer });
      },
    );
  } catch (error) {
    // Anything else is a bug, and the state of this thread is no longer to be trusted.
    if (!(error instanceof InputError)) throw error;
    reply({ name, id, refusal: error.message });
  }
});
