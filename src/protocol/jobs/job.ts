import type { z } from 'zod';
import type { Checkpoint } from '../../core/checkpoint';
import type { WorkerPool } from '../../core/generation/blocks/solve-blocks';

/**
 * Each lane is a thread, which takes its inquiries one after another. So the map never waits for
 * anything, and a quick answer never waits for a long one.
 */
export type Lane = 'map' | 'quick' | 'search' | 'survey';

/** What the thread gives an inquiry to work with. */
export interface Working {
  /** Throws once the answer is no longer wanted. */
  readonly checkpoint: Checkpoint;
  readonly pool: WorkerPool;
  /** Says how far the work has got, from 0 to 1. */
  readonly tell: (progress: number) => void;
}

/** Work that the window asks for and the host does in the background. */
export interface Inquiry<Question, Answer> {
  readonly lane: Lane;
  readonly question: z.ZodType<Question>;
  /** The answer crosses the wire: plain data and typed arrays, and never null. */
  answer(question: Question, working: Working): Answer;
}

export function inquiry<Question, Answer>(
  definition: Inquiry<Question, Answer>,
): Inquiry<Question, Answer> {
  return definition;
}
