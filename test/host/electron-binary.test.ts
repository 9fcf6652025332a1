import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { runInstaller } from '../../src/main/cli/electron-binary';
import { ROOT } from '../support/cli';
import { scratch } from '../support/scratch';

it.each([
  [
    'console.error(new TypeError("fetch failed").stack); process.exit(1)',
    'TypeError: fetch failed',
  ],
  ['throw new Error("no space left")', 'Error: no space left'],
  ['process.exit(3)', 'it ended with status 3'],
  ['console.error("a warning")', undefined],
])('gives the cause when the installer runs %s', (script, cause) => {
  expect(runInstaller(scratch({ 'install.js': script }).path('install.js'))).toBe(cause);
});

/** In a process of its own, since it blocks. Only `env` is set there. */
async function runApart(script, env = {}) {
  const code = `import { runInstaller } from './src/main/cli/electron-binary.ts';
    console.log(runInstaller(process.argv[1]));`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', code, script];
  const child = spawn(process.execPath, args, { cwd: ROOT, env });
  const [cause, shown] = await Promise.all([text(child.stdout), text(child.stderr)]);
  return { cause: cause.trim(), shown };
}

async function listen(server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

it('shows the installer’s progress, but not its stack', async () => {
  const script = 'process.stderr.write("50%"); console.error(Error("cut").stack); process.exit(1)';
  const { path } = scratch({ 'install.js': script });
  expect(await runApart(path('install.js'))).toEqual({ cause: 'Error: cut', shown: '50%' });
});

it('has Electron’s own installer ask the proxy', async () => {
  const asked = [];
  const refuse = (who) => (_request, response) => {
    asked.push(who);
    response.writeHead(403).end();
  };
  const mirror = await listen(createServer(refuse('mirror')));
  const proxy = await listen(
    createServer(refuse('proxy')).on('connect', (_request, socket) => {
      asked.push('proxy');
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    }),
  );
  // A copy, which finds no binary beside it.
  const electron = join(ROOT, 'node_modules', 'electron');
  const names = ['install.js', 'package.json', 'checksums.json'];
  const { path } = scratch(
    Object.fromEntries(names.map((name) => [name, readFileSync(join(electron, name))])),
  );
  symlinkSync(join(ROOT, 'node_modules'), path('node_modules'), 'junction');
  const { cause } = await runApart(path('install.js'), {
    ELECTRON_MIRROR: `http://${mirror}/`,
    HTTP_PROXY: `http://${proxy}`,
    electron_config_cache: path('cache'),
  });
  expect(asked).toEqual(['proxy']);
  expect(cause).toContain('Error');
});
