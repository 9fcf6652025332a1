/** The launcher, with shell scripts that die as Electron does in place of its binary. */
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/cli';
import { scratch } from '../support/scratch';

const WAY_OUT = 'Add --browser to use the same editor in your browser.\n';

function launchWith(script, { said = '', mode = 0o755, args = [] } = {}) {
  const { folder, path } = scratch({
    electron: `#!/bin/sh\ncat said >&2\n${script}\n`,
    said,
    'a b.json': { format: 'tilewright', version: 1, tiles: [] },
  });
  chmodSync(path('electron'), mode);
  const env = { ...process.env, ELECTRON_EXEC_PATH: path('electron'), ELECTRON_RUN_AS_NODE: '1' };
  const cli = join(ROOT, 'out/main/cli.js');
  const options = { cwd: folder, env, encoding: 'utf8' };
  return { path, ...spawnSync(process.execPath, [cli, ...args], options) };
}

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  it.each([
    [
      '[1:FATAL:setuid_sandbox_host.cc(163)] The SUID sandbox helper binary was found, but is not configured correctly. You need to make sure that /my apps/chrome-sandbox is owned by root and has mode 4755.\n',
      'kill -TRAP $$',
      'SIGTRAP. This system lets Chromium’s sandbox start only through /my apps/chrome-sandbox, which must be owned by root and have mode 4755.',
    ],
    [
      '[1:ERROR:ozone_platform_x11.cc(245)] Missing X server or $DISPLAY\n',
      'kill -SEGV $$',
      'SIGSEGV. There is no display to open a window on.',
    ],
    [
      'electron: error while loading shared libraries: libnss3.so: cannot open shared object file\n',
      'exit 127',
      'status 127. The system lacks the library libnss3.so.',
    ],
    ['something unheard of\n', 'exit 9', 'status 9.'],
  ])('passes on %j, then gives the cause and the way out', (said, end, cause) => {
    expect(launchWith(`ulimit -c 0; ${end}`, { said })).toMatchObject({
      status: 2,
      stderr: `${said}The desktop app ended with ${cause}\n${WAY_OUT}`,
    });
  });

  it('says so when the binary cannot be run at all', () => {
    const { status, stderr } = launchWith('', { mode: 0o644 });
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^Electron could not be run: .*EACCES.\n${WAY_OUT}$`));
  });

  it('passes the file’s whole path, and asks for a window and not for Node', () => {
    const script = 'printf "%s\\n" "$@" "${ELECTRON_RUN_AS_NODE-unset}"';
    const { status, stdout, stderr, path } = launchWith(script, { args: ['a b.json'] });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const args = stdout.split('\n').filter((arg) => arg !== '--no-sandbox');
    expect(args).toEqual([ROOT, path('a b.json'), 'unset', '']);
  });
});
