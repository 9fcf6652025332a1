import type { Worker, WorkerOptions } from 'node:worker_threads';
import { InputError } from '../../core/errors';
import { JOBS, JOB_NAMES } from '../../protocol/jobs';
import type { JobName } from '../../protocol/jobs';
import type { Lane } from '../../protocol/jobs/job';

type WorkerFactory = (options: WorkerOptions) => Worker;

/** Shared memory, since a busy worker reads no messages. Each inquiry has a slot in both. */
export interface WorkerSetup {
  /** A job stops when it is not the newest. */
  readonly newestJobs: Int32Array;
  readonly progress: Float32Array;
}

export interface Job {
  readonly name: JobName;
  readonly slot: number;
  readonly id: number;
  readonly question: unknown;
}

export type Reply = Pick<Job, 'name' | 'id'> & ({ answer: unknown } | { refusal: string });

interface Waiting {
  readonly job: Job;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: Error) => void;
  hasCrashed: boolean;
}

/** Answers inquiries on worker threads. The newest of each name wins; a crashed worker is replaced. */
export class JobService {
  private readonly shared: WorkerSetup = {
    newestJobs: new Int32Array(new SharedArrayBuffer(4 * JOB_NAMES.length)),
    progress: new Float32Array(new SharedArrayBuffer(4 * JOB_NAMES.length)),
  };
  private readonly workers = new Map<Lane, Worker>();
  /** Oldest first. */
  private readonly waiting = new Map<JobName, Waiting>();

  constructor(
    private readonly createWorker: WorkerFactory,
    private readonly onCrash: (cause: string) => void,
  ) {
    // It starts while the window loads.
    this.workerFor('map');
  }

  ask(name: JobName, question: unknown): Promise<unknown> {
    this.withdraw(name);
    const slot = JOB_NAMES.indexOf(name);
    const job = { name, slot, id: Atomics.load(this.shared.newestJobs, slot), question };
    return new Promise((resolve, reject) => {
      this.waiting.set(name, { job, resolve, reject, hasCrashed: false });
      this.post(job);
    });
  }

  withdraw(name: JobName): void {
    const slot = JOB_NAMES.indexOf(name);
    Atomics.add(this.shared.newestJobs, slot, 1);
    this.shared.progress[slot] = 0;
    this.waiting.get(name)?.resolve(null);
    this.waiting.delete(name);
  }

  progressOf(name: JobName): number {
    return this.shared.progress[JOB_NAMES.indexOf(name)];
  }

  /** A later inquiry starts its worker anew. */
  close(): void {
    for (const name of this.waiting.keys()) this.withdraw(name);
    for (const worker of this.workers.values()) void worker.removeAllListeners('exit').terminate();
    this.workers.clear();
  }

  private post(job: Job): void {
    this.workerFor(JOBS[job.name].lane).postMessage(job);
  }

  private workerFor(lane: Lane): Worker {
    let cause: string | undefined;
    const worker =
      this.workers.get(lane) ??
      this.createWorker({ workerData: this.shared })
        .on('message', (reply: Reply) => this.receive(reply))
        .on('error', (error) => (cause = error.message))
        .on('exit', (code) => this.recover(lane, cause ?? `exit code ${code}`));
    this.workers.set(lane, worker);
    return worker;
  }

  private receive(reply: Reply): void {
    const waiting = this.waiting.get(reply.name);
    if (waiting?.job.id !== reply.id) return;
    this.waiting.delete(reply.name);
    if ('answer' in reply) waiting.resolve(reply.answer);
    else waiting.reject(new InputError(reply.refusal));
  }

  /** The oldest job was at work, and gets one more try. If that ends a worker too, it is the cause. */
  private recover(lane: Lane, cause: string): void {
    this.workers.delete(lane);
    const inLane = (): Waiting[] =>
      [...this.waiting.values()].filter(({ job }) => JOBS[job.name].lane === lane);
    const suspect = inLane().at(0);
    if (suspect?.hasCrashed) {
      this.waiting.delete(suspect.job.name);
      suspect.reject(new Error(`The solver crashed twice on this map (${cause}).`));
    } else {
      this.onCrash(cause);
      if (suspect) suspect.hasCrashed = true;
    }
    for (const { job } of inLane()) this.post(job);
  }
}
