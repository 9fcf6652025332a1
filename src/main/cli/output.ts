import { fstatSync, writeFileSync } from 'node:fs';
import { within } from '../../core/errors';
import { attempt } from '../files/disk';

const STDOUT = 1;

export const EXIT = { done: 0, noMap: 1, badInput: 2 } as const;

/** Writes to standard output. Node's own stream for a file ignores a short write, as on a full disk. */
export function print(text: string): void {
  if (!fstatSync(STDOUT).isFile()) return void process.stdout.write(text);
  within('standard output', () => attempt('cannot be written', () => writeFileSync(STDOUT, text)));
}

export function printLine(line: string): void {
  print(`${line}\n`);
}

export function report(message: string): void {
  console.error(printable(message));
}

/** A line each: a line break in a name must not pass for another message. */
export function reportWarnings(path: string, warnings: readonly string[]): void {
  for (const warning of warnings) report(`${path}: warning: ${warning.replaceAll('\n', ' ')}`);
}

/** Control characters from a file must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}
