import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../support/cli';
import { expect, test } from '../window/fixtures';
import { installAndUse, run } from './consumer';

const LEFT_BEHIND = ['.git', 'node_modules', 'installers', 'test-results'];

test('the packed package installs, and works', async ({ folder, browser }) => {
  test.slow();
  // From a copy without scripts, or packing would rebuild what other tests are running.
  const copy = join(folder, 'checkout');
  const filter = (path: string) => !LEFT_BEHIND.includes(relative(ROOT, path));
  cpSync(ROOT, copy, { recursive: true, filter });
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = run(folder, 'npm pack --silent ./checkout').trim();

  await installAndUse(folder, `file:${tarball}`, browser);
  const has = (path: string) => existsSync(join(folder, 'node_modules', path));
  const forDesktop = [manifest.main, 'out/preload/index.cjs', 'resources/icon.png'];
  expect(forDesktop.filter((path) => !has(`tilewright/${path}`))).toEqual([]);
  expect(has('electron/install.js')).toBe(true);
  expect(has('tilewright/src')).toBe(false);
});

test('the lock file names no registry', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
