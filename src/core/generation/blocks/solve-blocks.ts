/** Fills a large map block by block. The result is that of taking the blocks one after another. */
import { cancellable, copied, filled } from '../../checkpoint';
import { BitRows } from '../../solver/bit-rows';
import { Kernel } from '../../solver/kernel';
import type { Options } from '../../solver/options';
import { EMPTY } from '../../solver/problem';
import type { Problem } from '../../solver/problem';
import { finish } from '../../solver/running';
import type { Running, SolverProgress } from '../../solver/running';
import type { SearchContext } from '../../solver/search';
import type { WindowLattice } from '../lattice';
import { BlockScheduler } from './scheduler';
import { Patch } from './patch';
import type { BlockContext } from './patch';
import { MARGIN, planBlocks } from './plan';
import type { Block } from './plan';

/** All that another thread needs to join in. `start`, `cells` and `scheduler` are shared memory. */
export interface BlockJob extends Pick<BlockContext, 'grid' | 'seed' | 'order' | 'cells' | 'bias'> {
  readonly options: Options;
  readonly start: Pick<BitRows, 'rows' | 'words'>;
  readonly scheduler: Int32Array;
}

/** Other threads. The work gets done whether they come late or never. */
export interface WorkerPool {
  readonly size: number;
  /** Asks that many of them to call `helpWithBlocks`. */
  share(job: BlockJob, count: number): void;
}

/** A block that fails is tried again with a margin this many times as wide, and so on. */
const WIDENING = 3;
const WAIT_MILLISECONDS = 10;
/** After this many waits in vain, the thread that has a block is taken to have died. */
const PATIENCE = 200;
/** The front is only so wide: with more threads than this allows, some would stand idle. */
const BLOCKS_BY_THREADS_SQUARED = 4;

/** This thread's. The next map is usually of the same size. */
const shapes: BlockContext['shapes'] = new Map();

/** Failed blocks are tried again until `mostSteps`, or the budget, are spent. */
export function* solveInBlocks(
  { kernel, start: whole, isUniform, bias }: Problem,
  { seed, order, stride, budget, effort, createObserver }: SearchContext,
  grid: WindowLattice,
  mostSteps: number,
  pool?: WorkerPool,
): Running<Int32Array | undefined> {
  const blocks = planBlocks(grid);
  const helpers = Math.min(
    pool?.size ?? 0,
    Math.floor(Math.sqrt(blocks.length / BLOCKS_BY_THREADS_SQUARED)) - 1,
  );
  const allocate = (length: number): Int32Array =>
    helpers > 0 ? new Int32Array(new SharedArrayBuffer(4 * length)) : new Int32Array(length);
  const scheduler = new BlockScheduler(blocks, allocate(BlockScheduler.lengthFor(blocks)));
  const common = {
    grid,
    seed,
    order,
    bias,
    cells: filled(allocate(whole.rows), EMPTY, budget.checkpoint),
  };
  const rows = isUniform ? grid.width : whole.rows;
  const start = new BitRows(rows, whole.columns, (length) => whole.words.subarray(0, length));
  if (helpers > 0) {
    const shared = copied(start.words, budget.checkpoint, allocate(start.words.length));
    pool?.share(
      {
        ...common,
        options: kernel.options,
        start: { rows, words: shared },
        scheduler: scheduler.numbers,
      },
      helpers,
    );
  }

  const { checkpoint } = budget;
  const context = { ...common, kernel, start, checkpoint, createObserver, shapes };
  const worker = new BlockWorker(context, blocks, scheduler, stride);
  try {
    const isDone = yield* worker.lead(Math.min(mostSteps, budget.limit - budget.spent));
    const { steps, observations, contradictions } = scheduler.total;
    budget.spend(steps);
    effort.observations += observations;
    effort.contradictions += contradictions;
    return isDone ? common.cells : undefined;
  } finally {
    scheduler.close();
  }
}

/** Solves blocks of another thread's map, until that thread has no more need of it. */
export function helpWithBlocks(job: BlockJob): void {
  const blocks = planBlocks(job.grid);
  const scheduler = new BlockScheduler(blocks, job.scheduler);
  if (scheduler.isClosed) return;
  const kernel = new Kernel(job.options);
  cancellable(
    () => scheduler.isClosed,
    (checkpoint) => {
      const start = new BitRows(job.start.rows, job.options.weights.length, () => job.start.words);
      new BlockWorker(
        { ...job, kernel, start, checkpoint, shapes },
        blocks,
        scheduler,
        Infinity,
      ).help();
    },
  );
  kernel.release();
}

class BlockWorker {
  constructor(
    private readonly context: BlockContext,
    private readonly blocks: readonly Block[],
    private readonly scheduler: BlockScheduler,
    private readonly stride: number,
  ) {}

  /** True when every block is solved. Failed ones are retried only while no thread is at work. */
  *lead(steps: number): Running<boolean> {
    const { scheduler } = this;
    for (;;) {
      yield* this.workUntilStill();
      const { failed } = scheduler;
      if (failed.length === 0) return true;
      // One at a time, since solving it lets other threads go on.
      scheduler.retake(failed[0]);
      const spare = steps - scheduler.total.steps;
      if (!(yield* this.build(failed[0], WIDENING * MARGIN, spare))) return false;
    }
  }

  help(): void {
    for (;;) {
      const { changes } = this.scheduler;
      this.context.checkpoint();
      const block = this.scheduler.take();
      if (block === undefined) this.scheduler.wait(changes, Infinity);
      else finish(this.build(block, MARGIN));
    }
  }

  private *workUntilStill(): Running<void> {
    const { scheduler } = this;
    for (let waits = 0; ;) {
      const { changes } = scheduler;
      this.context.checkpoint();
      const block = scheduler.take() ?? (waits >= PATIENCE ? scheduler.taken : undefined);
      if (block !== undefined) {
        waits = 0;
        yield* this.build(block, MARGIN);
      } else if (scheduler.isStill && scheduler.changes === changes) return;
      else waits = scheduler.wait(changes, WAIT_MILLISECONDS) ? 0 : waits + 1;
    }
  }

  /** While it has `spare` steps, it answers a failure with a wider margin. */
  private *build(block: number, firstMargin: number, spare: number = 0): Running<boolean> {
    const report = { steps: 0, observations: 0, contradictions: 0 };
    for (let margin = firstMargin; ; margin *= WIDENING) {
      const patch = new Patch(this.context, this.blocks[block], margin);
      let outcome = patch.attempt.advance(this.stride);
      for (; !outcome; outcome = patch.attempt.advance(this.stride)) yield this.snapshot(patch);
      report.steps += patch.attempt.wave.budget.spent;
      report.observations += patch.attempt.observations;
      report.contradictions += patch.attempt.contradictions;

      const isSolved = outcome === 'solved';
      const isLast = isSolved || patch.isWholeMap || report.steps >= spare;
      if (isLast)
        this.scheduler.finish(block, report, isSolved ? () => patch.writeTo() : undefined);
      yield this.snapshot();
      if (isLast) return isSolved;
    }
  }

  private snapshot(patch?: Patch): SolverProgress {
    const { scheduler, context } = this;
    return {
      progress: scheduler.progress,
      cells() {
        const cells = context.cells.slice();
        patch?.writeTo(cells);
        return cells;
      },
    };
  }
}
