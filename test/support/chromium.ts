import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import type { LaunchOptions } from '@playwright/test';
import which from 'which';

/** The headless shell comes first, since it needs about half the processor time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const DOWNLOAD_MILLISECONDS = 3 * 60_000;

/** The Chromium in the setting, on PATH or from Playwright. With none, it installs one. */
export function chromiumOptions(...args: string[]): LaunchOptions {
  const executablePath = process.env.TILEWRIGHT_CHROMIUM ?? find() ?? download() ?? installDebian();
  if (!executablePath) {
    throw new Error('No Chromium could be found or installed. Name one in TILEWRIGHT_CHROMIUM.');
  }
  return { executablePath, args: ['--disable-quic', '--disable-gpu', ...args] };
}

function find() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}

function download() {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
    timeout: DOWNLOAD_MILLISECONDS,
  });
  return find();
}

function installDebian() {
  // Never waits for a password: it installs only where it already may.
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  for (const step of [['update'], ['install', '--yes', 'chromium']]) {
    const [command, ...args] = [...asRoot, 'apt-get', ...step];
    spawnSync(command, args, { stdio: 'inherit' });
  }
  return find();
}
