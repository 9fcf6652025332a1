/** Tiled itself, where it is installed. */
import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import which from 'which';

export const hasTiled = ['tiled', 'tmxrasterizer'].every((it) => which.sync(it, { nothrow: true }));

export function run(disk, program, ...args) {
  const home = { XDG_CONFIG_HOME: disk.folder, XDG_DATA_HOME: disk.folder };
  const env = { ...process.env, ...home, QT_QPA_PLATFORM: 'offscreen', LC_ALL: 'C.UTF-8' };
  const result = spawnSync(program, args, { cwd: disk.folder, env, encoding: 'utf8' });
  expect(result.status, result.stderr).toBe(0);
}

export function drawnByTiled(disk, name) {
  const hidden = ['--hide-layer', 'markers'];
  run(disk, 'tmxrasterizer', '--no-smoothing', ...hidden, disk.path(name), 'tiled.png');
  return disk.bytes('tiled.png');
}
