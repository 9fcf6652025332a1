/** Finds Electron's binary without importing `electron`, which would download it unasked. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * The installer draws its progress bar only where standard error is the terminal. It would print a
 * failure's stack there too, so this sends failures to standard output.
 */
const RUN_INSTALLER = `
  console.error = console.log;
  process.on('uncaughtException', (error) => { console.log(String(error)); process.exit(1); });
  require(process.argv[1]);`;

export function findElectron(): string | undefined {
  const binary = process.env.ELECTRON_EXEC_PATH ?? installedBinary();
  return binary && existsSync(binary) ? binary : undefined;
}

/** Electron's package fetches its binary on first use. Returns the cause if that fails. */
export function downloadElectron(): string | undefined {
  const folder = packageFolder();
  if (!folder || process.env.ELECTRON_EXEC_PATH) return undefined;
  return runInstaller(join(folder, 'install.js'));
}

/** Returns the cause of a failure, without its stack. */
export function runInstaller(script: string): string | undefined {
  const args = ['--no-warnings', '--eval', RUN_INSTALLER, script];
  // No time limit: a slow download may finish, and fetch gives up by itself on one that stalls.
  const { status, signal, error, stdout } = spawnSync(process.execPath, args, {
    // Without this it ignores HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
    env: { ELECTRON_GET_USE_PROXY: '1', ...process.env },
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (status === 0) return undefined;
  if (error) return error.message;
  return /^\w*Error\b.*/m.exec(stdout)?.[0] ?? `it ended with ${signal ?? `status ${status}`}`;
}

function installedBinary(): string | undefined {
  const folder = packageFolder();
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined;
  return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
}

function packageFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}
