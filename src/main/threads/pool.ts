import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { BlockJob, WorkerPool } from '../../core/generation/blocks/solve-blocks';
import type { HelperFactory, Task } from './tasks';

/** Helper threads for large maps. They start when first needed, and never keep the process alive. */
export class ThreadPool implements WorkerPool {
  readonly size: number;
  private readonly helpers = new Set<Worker>();

  /** `threads` counts the caller's own. */
  constructor(
    private readonly createHelper: HelperFactory,
    threads: number = availableParallelism(),
  ) {
    this.size = threads - 1;
  }

  share(job: BlockJob, count: number): void {
    while (this.helpers.size < count) this.spawn();
    const task: Task = { blocks: job };
    for (const helper of [...this.helpers].slice(0, count)) helper.postMessage(task);
  }

  private spawn(): void {
    const helper = this.createHelper();
    this.helpers.add(helper);
    // The leading thread redoes a lost block, and so meets any fault that was the block's own.
    helper.on('error', () => this.helpers.delete(helper)).unref();
  }
}
