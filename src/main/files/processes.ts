import { modifiedAt } from './disk';

/** How often a process must touch a file that it means to hold. */
export const TOUCH_MILLISECONDS = 10_000;
const MISSED_TOUCHES = 6;

/** Whether the process that wrote a file is still running. */
export function isHeld(
  path: string,
  pid: number,
  milliseconds: number = MISSED_TOUCHES * TOUCH_MILLISECONDS,
): boolean {
  // The number of a process that has ended is soon given to some other program.
  const touched = modifiedAt(path);
  if (touched < Date.now() - milliseconds) return false;
  try {
    // Signal 0 sends nothing, and only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
