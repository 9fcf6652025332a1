import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Usage {
  /** Null if the process crashed or ran out of time. */
  readonly status: number | null;
  readonly stderr: string;
  /** Of processor time, in all threads, so that other work on the machine counts for little. */
  readonly seconds: number;
  /** The peak of resident memory. */
  readonly megabytes: number;
}

export const CLI = resolve('out/main/cli.js');

/** On Linux, `maxRSS` starts from the size of the parent process, and VmHWM does not. */
const REPORTER = `data:text/javascript,
  import { readFileSync, writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => {
    const usage = process.resourceUsage();
    if (process.platform === "linux")
      usage.maxRSS = parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1]);
    writeSync(3, JSON.stringify(usage));
  });`;

/** Runs a script in a new process with a heap of 512 MB. */
export function usageOf(
  cwd: string,
  script: string,
  args: readonly string[],
  mostSeconds: number = 600,
): Usage {
  const flags = ['--max-old-space-size=512', '--import', REPORTER];
  const { status, stderr, output } = spawnSync(process.execPath, [...flags, script, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
    timeout: 1000 * mostSeconds,
  });
  if (!output[3]) return { status: null, stderr, seconds: NaN, megabytes: NaN };
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]) as NodeJS.ResourceUsage;
  return { status, stderr, seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
