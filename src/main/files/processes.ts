import { statSync } from 'node:fs';
import { uptime } from 'node:os';

/** Whether the process that wrote a file is still running, and is not this one. */
export function isHeldByOther(path: string, pid: number): boolean {
  // After a restart of the machine, the number belongs to some other program.
  const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (pid === process.pid || written < Date.now() - uptime() * 1000) return false;
  try {
    // Signal 0 sends nothing, and only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
