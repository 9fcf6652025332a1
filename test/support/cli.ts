/** Runs the built command line, as a user's script would. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CLI = join(ROOT, 'out/main/cli.js');
const LONGEST_COMMAND = 60_000;

const configIn = (cwd) => ({ TILEWRIGHT_CONFIG_DIR: join(cwd, '.config') });

let thread;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL('cli-thread.js', import.meta.url), {
    workerData: { cli: pathToFileURL(CLI).href, replies: port2, finished },
    transferList: [port2],
  });
  worker.unref();
  return { worker, replies: port1, finished };
}

/** On a thread, since starting Node takes far longer than most commands. */
export function tilewright(cwd: string, ...args: (string | number)[]) {
  const { worker, replies, finished } = (thread ??= startThread());
  const home = process.cwd();
  process.chdir(cwd);
  finished[0] = 0;
  worker.postMessage({ args: args.map(String), env: configIn(cwd) });
  Atomics.wait(finished, 0, 0, LONGEST_COMMAND);
  process.chdir(home);
  const reply = receiveMessageOnPort(replies);
  if (reply) return reply.message;
  thread = void worker.terminate();
  throw new Error(`tilewright ${args.join(' ')} did not end.`);
}

/** In a process of its own, for commands that start threads or other programs. */
export function spawnTilewright(cwd: string, ...args: (string | number)[]) {
  const env = { ...process.env, ...configIn(cwd) };
  const options = { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return spawnSync(process.execPath, [CLI, ...args.map(String)], options);
}

/** Starts the editor's host in `folder`, with settings of its own, and waits for its address. */
export async function startHost(
  folder: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  cli = CLI,
) {
  const child = spawn(process.execPath, [cli, '--no-open', ...args], {
    cwd: folder,
    env: { ...process.env, ...configIn(folder), ...env },
  });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const closed = once(child, 'close');
  const url = await Promise.race([
    once(createInterface(child.stdout), 'line').then(([line]) => line as string),
    closed.then(() => undefined),
  ]);
  if (!url) throw new Error(`The host did not start: ${stderr}`);
  return {
    url,
    /** Returns all that the host wrote to standard error. */
    async stop(signal?: NodeJS.Signals) {
      child.kill(signal);
      await closed;
      return stderr;
    },
  };
}
