/** Runs the built command line, as a user's script would. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CLI = join(ROOT, 'out/main/cli.js');

export function tilewright(cwd: string, ...args: (string | number)[]) {
  const env = { ...process.env, TILEWRIGHT_CONFIG_DIR: join(cwd, '.config') };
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
    env: { ...process.env, TILEWRIGHT_CONFIG_DIR: join(folder, '.config'), ...env },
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
