/** Runs one command after another, with the modules that they share loaded only once. */
import { parentPort, workerData } from 'node:worker_threads';

const { cli, replies, finished } = workerData;
let runs = 0;

parentPort.on('message', async ({ args, env }) => {
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    process[name].removeAllListeners('error').write = (text) => {
      output[name] += text;
      return true;
    };
  }
  Object.assign(process.env, env);
  process.argv = [process.execPath, cli, ...args];
  process.exitCode = 0;
  // A new address makes the entry run again.
  await import(`${cli}?run=${runs++}`).catch((error) => {
    output.stderr += error.stack;
    process.exitCode = -1;
  });
  replies.postMessage({ ...output, status: process.exitCode });
  Atomics.store(finished, 0, 1);
  Atomics.notify(finished, 0);
});
