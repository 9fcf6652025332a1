/** A helper thread's entry. */
import { parentPort } from 'node:worker_threads';
import { helpWithBlocks } from '../../core/generation/blocks/solve-blocks';
import { tallyRuns } from './tasks';
import type { Task } from './tasks';

parentPort?.on('message', (task: Task) => {
  if ('blocks' in task) return helpWithBlocks(task.blocks);
  parentPort?.postMessage(tallyRuns(task.runs));
});
