/** Runs the desktop app, and says why if it dies. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../../core/errors';
import { PACKAGE_ROOT } from '../paths';
import { EXIT, report } from './output';

/** How much of Electron's standard error is searched for the cause. */
const KEPT_CHARACTERS = 16_384;
/** Electron's helper processes may outlive it, and hold its standard error open. */
const LAST_WORDS_MILLISECONDS = 500;

/** What Chromium, the system's loader or our own entry prints, and what that means. First wins. */
const CAUSES: readonly (readonly [RegExp, (match: string[]) => string])[] = [
  [
    /error while loading shared libraries: ([^:\s]+)|Library not loaded: (\S+)/,
    ([, linux, mac]) => `The system lacks the library ${linux ?? mac}.`,
  ],
  [
    /version `(GLIBC\w*_[\d.]+)' not found/,
    ([, version]) => `The system is too old: it lacks ${version}.`,
  ],
  [
    /SUID sandbox helper[^]*?make sure that (.+) is owned by root/,
    ([, helper]) =>
      `This system lets Chromium’s sandbox start only through ${helper}, which must be owned by root and have mode 4755.`,
  ],
  [
    /SUID sandbox helper|No usable sandbox|Failed to move to new namespace/,
    () => 'This system does not let Chromium’s sandbox start.',
  ],
  [
    /Missing X server|cannot open display|Failed to connect to Wayland display/i,
    () => 'There is no display to open a window on.',
  ],
  [/GPU process isn't usable/, () => 'Chromium’s graphics process cannot start.'],
  [/^Tilewright could not start: .+/m, ([line]) => line],
];

export async function runDesktop(electron: string, file?: string): Promise<void> {
  const failure = await run(electron, file).catch(
    (error: unknown) => `Electron could not be run: ${messageOf(error)}.`,
  );
  if (failure === undefined) return;
  report(`${failure}\nAdd --browser to use the same editor in your browser.`);
  process.exitCode = EXIT.badInput;
}

/** Returns what went wrong, if anything. */
async function run(electron: string, file?: string): Promise<string | undefined> {
  // Chromium refuses to start as root with its sandbox on.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Terminals inside other Electron apps set ELECTRON_RUN_AS_NODE, which would open no window.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(electron, [PACKAGE_ROOT, ...switches, ...(file ? [file] : [])], {
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  let said = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    process.stderr.write(text);
    said = (said + text).slice(-KEPT_CHARACTERS);
  });
  const silence = new Promise((resolve) => child.stderr.on('close', resolve));

  const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
  await Promise.race([silence, setTimeout(LAST_WORDS_MILLISECONDS, null, { ref: false })]);
  child.stderr.destroy();
  if (code === 0) return undefined;
  return `The desktop app ended with ${signal ?? `status ${code}`}. ${causeIn(said)}`.trimEnd();
}

function causeIn(said: string): string {
  for (const [pattern, explain] of CAUSES) {
    const match = pattern.exec(said);
    if (match) return explain(match);
  }
  return '';
}
