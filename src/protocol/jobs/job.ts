import type { z } from 'zod';
import type { Checkpoint } from '../../core/checkpoint';
import type { WorkerPool } from '../../core/generation/blocks/solve-blocks';

/**
 * Each lane is a thread that runs its jobs in turn. So the preview never waits for anything, and a
 * quick job never waits for a long one.
 */
export type Lane = 'map' | 'quick' | 'search' | 'statistics';

/** What the worker gives a job. */
export interface JobContext {
  /** Throws once the job is cancelled. */
  readonly checkpoint: Checkpoint;
  readonly pool: WorkerPool;
  /** Says how far the work has got, from 0 to 1. */
  readonly onProgress: (progress: number) => void;
}

/** Work that the window asks for and the host does in the background. */
export interface Job<Input, Output> {
  readonly lane: Lane;
  readonly input: z.ZodType<Input>;
  /** The output is sent to the window, so it must be plain data or typed arrays, and never null. */
  run(input: Input, context: JobContext): Output;
}

export function defineJob<Input, Output>(definition: Job<Input, Output>): Job<Input, Output> {
  return definition;
}
