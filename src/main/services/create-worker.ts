import { Worker } from 'node:worker_threads';
import { WORKER_FILE } from '../paths';
import type { WorkerFactory } from './inquiry-service';

export const createWorker: WorkerFactory = (options) => new Worker(WORKER_FILE, options);
