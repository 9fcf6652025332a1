import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished } from 'vitest';
import { InputError } from '../../src/core/errors';
import { JobService } from '../../src/main/services/job-service';

const SCRIPT = new URL('../fixtures/scripted-worker.js', import.meta.url);

function start() {
  const workers = [];
  const crashes = [];
  const createWorker = ({ workerData }) => {
    const setup = { ...workerData, workerNumber: workers.length };
    workers.push(new Worker(SCRIPT, { workerData: setup }));
    return workers.at(-1);
  };
  const service = new JobService(createWorker, (cause) => crashes.push(cause));
  onTestFinished(() => service.close());
  return { service, workers, crashes, request: (id) => service.run('preview', id) };
}

it('cancels older requests, and gives the newest its own answer', async () => {
  const { request } = start();
  const answers = await Promise.all(['slow', 'second', 'third'].map(request));
  expect(answers).toEqual([null, null, 'third from worker 0']);
});

it('passes a refusal on, and keeps the worker', async () => {
  const { request, crashes } = start();
  await expect(request('refuse')).rejects.toStrictEqual(new InputError('too large'));
  expect(await request('next')).toBe('next from worker 0');
  expect(crashes).toEqual([]);
});

it('reports a crash, and gives the job to a new worker', async () => {
  const { request, crashes } = start();
  expect(await request('crash once')).toBe('crash once from worker 1');
  expect(crashes).toEqual(['boom']);
});

it.each([
  ['crash', 'boom'],
  ['exit', 'exit code 3'],
])('rejects a job that ends two workers by a %s, and serves the next', async (id, cause) => {
  const { request, crashes } = start();
  await expect(request(id)).rejects.toThrow(`The solver crashed twice on this map (${cause}).`);
  expect(await request('next')).toBe('next from worker 2');
  expect(crashes).toEqual([cause]);
});

it('does not retry a crashed job that has been overtaken', async () => {
  const { request } = start();
  expect(await Promise.all(['crash', 'next'].map(request))).toEqual([null, 'next from worker 1']);
});

it('replaces a worker that ended while idle, once there is work', async () => {
  const { request, workers, crashes } = start();
  await request('first');
  await workers[0].terminate();
  expect([workers.length, crashes.length]).toEqual([1, 1]);
  expect(await request('next')).toBe('next from worker 1');
});

it('ends a busy worker on closing, and calls that no crash', async () => {
  const { service, request, workers, crashes } = start();
  await request('first');
  const output = request('slow');
  service.close();
  await once(workers[0], 'exit');
  expect(await output).toBeNull();
  expect([workers.length, crashes]).toEqual([1, []]);
});

it('answers in one lane while another is busy, and withdraws an job', async () => {
  const { service, request } = start();
  const slow = request('slow');
  expect(await service.run('unplaceable', 'quick')).toBe('quick from worker 1');
  service.cancel('preview');
  expect(await slow).toBeNull();
});
