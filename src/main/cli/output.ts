import { statSync } from 'node:fs';
import { InputError, within } from '../../core/errors';
import type { Exported } from '../../protocol/calls';
import { attempt } from '../files/disk';

export const EXIT = { done: 0, noMap: 1, badInput: 2 } as const;

export function report(message: string): void {
  console.error(printable(message));
}

export function reportLosses(out: string, { omissions, warnings }: Omit<Exported, 'path'>): void {
  for (const line of [...omissions, ...warnings]) report(`${out}: warning: ${line}`);
}

/** Control characters from a file must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

export function refuseToOverwrite(source: string, out: string): void {
  const [read, written] = [source, out].map((path) =>
    within(path, () =>
      attempt('cannot be reached', () => statSync(path, { bigint: true, throwIfNoEntry: false })),
    ),
  );
  if (read && written && read.dev === written.dev && read.ino === written.ino) {
    throw new InputError(`${out}: --out names the file that is being read`);
  }
}
