import type { Worker, WorkerOptions } from 'node:worker_threads';
import { InputError } from '../../core/errors';
import { JOBS, JOB_NAMES } from '../../protocol/jobs';
import type { JobName } from '../../protocol/jobs';
import type { Lane } from '../../protocol/jobs/job';
import { SourceSender } from '../../protocol/source-relay';

type WorkerFactory = (options: WorkerOptions) => Worker;

/** Shared memory, since a busy worker reads no messages. Each job has a slot in both. */
export interface WorkerSetup {
  /** A job stops when it is not the newest. */
  readonly newestJobs: Int32Array;
  readonly progress: Float32Array;
}

export interface JobRequest {
  readonly name: JobName;
  readonly slot: number;
  readonly id: number;
  readonly input: unknown;
}

export type JobReply = Pick<JobRequest, 'name' | 'id'> &
  ({ output: unknown } | { refusal: string });

interface PendingJob {
  readonly job: JobRequest;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: Error) => void;
  hasCrashed: boolean;
}

/** Runs jobs on worker threads. The newest of each name wins, and a crashed worker is replaced. */
export class JobService {
  private readonly shared: WorkerSetup = {
    newestJobs: new Int32Array(new SharedArrayBuffer(4 * JOB_NAMES.length)),
    progress: new Float32Array(new SharedArrayBuffer(4 * JOB_NAMES.length)),
  };
  private readonly workers = new Map<Lane, Worker>();
  private readonly senders = new WeakMap<Worker, SourceSender>();
  /** Oldest first. */
  private readonly pending = new Map<JobName, PendingJob>();

  constructor(
    private readonly createWorker: WorkerFactory,
    private readonly onCrash: (cause: string) => void,
  ) {
    // It starts while the window loads.
    this.workerFor('map');
  }

  run(name: JobName, input: unknown): Promise<unknown> {
    this.cancel(name);
    const slot = JOB_NAMES.indexOf(name);
    const job = { name, slot, id: Atomics.load(this.shared.newestJobs, slot), input };
    return new Promise((resolve, reject) => {
      this.pending.set(name, { job, resolve, reject, hasCrashed: false });
      this.post(job);
    });
  }

  cancel(name: JobName): void {
    const slot = JOB_NAMES.indexOf(name);
    Atomics.add(this.shared.newestJobs, slot, 1);
    this.shared.progress[slot] = 0;
    this.pending.get(name)?.resolve(null);
    this.pending.delete(name);
  }

  progressOf(name: JobName): number {
    return this.shared.progress[JOB_NAMES.indexOf(name)];
  }

  /** A later job starts its worker anew. */
  close(): void {
    for (const name of this.pending.keys()) this.cancel(name);
    for (const worker of this.workers.values()) void worker.removeAllListeners('exit').terminate();
    this.workers.clear();
  }

  private post(job: JobRequest): void {
    const worker = this.workerFor(JOBS[job.name].lane);
    if (!this.senders.has(worker)) this.senders.set(worker, new SourceSender());
    worker.postMessage({ ...job, input: this.senders.get(worker)!.shorten(job.input) });
  }

  private workerFor(lane: Lane): Worker {
    let cause: string | undefined;
    const worker =
      this.workers.get(lane) ??
      this.createWorker({ workerData: this.shared })
        .on('message', (reply: JobReply) => this.receive(reply))
        .on('error', (error) => (cause = error.message))
        .on('exit', (code) => this.recover(lane, cause ?? `exit code ${code}`));
    this.workers.set(lane, worker);
    return worker;
  }

  private receive(reply: JobReply): void {
    const pending = this.pending.get(reply.name);
    if (pending?.job.id !== reply.id) return;
    this.pending.delete(reply.name);
    if ('output' in reply) pending.resolve(reply.output);
    else pending.reject(new InputError(reply.refusal));
  }

  /** Retries the job that was running once. If the worker crashes again, that job is rejected. */
  private recover(lane: Lane, cause: string): void {
    this.workers.delete(lane);
    const inLane = (): PendingJob[] =>
      [...this.pending.values()].filter(({ job }) => JOBS[job.name].lane === lane);
    const suspect = inLane().at(0);
    if (suspect?.hasCrashed) {
      this.pending.delete(suspect.job.name);
      suspect.reject(new Error(`The solver crashed twice on this map (${cause}).`));
    } else {
      this.onCrash(cause);
      if (suspect) suspect.hasCrashed = true;
    }
    for (const { job } of inLane()) this.post(job);
  }
}
