import { InputError } from '../../core/errors';
import type { Exported } from '../../protocol/calls';
import { hasExtension } from '../../protocol/file-names';
import { isSameFile } from '../files/ownership';

export const EXIT = { done: 0, noMap: 1, badInput: 2 } as const;

export function report(message: string): void {
  console.error(printable(message));
}

/** A line each: a line break in a name must not pass for another message. */
export function reportWarnings(path: string, warnings: readonly string[]): void {
  for (const warning of warnings) report(`${path}: warning: ${warning.replaceAll('\n', ' ')}`);
}

export function reportLosses(out: string, { omissions, warnings }: Omit<Exported, 'path'>): void {
  reportWarnings(out, [...omissions, ...warnings]);
}

/** Control characters from a file must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

export function refuseToOverwrite(source: string, out: string): void {
  if (isSameFile(source, out))
    throw new InputError(`${out}: --out names the file that is being read`);
}

/** A tileset must not take the place of an image, a map or an export's side file. */
export function checkTilesetName(out: string, command: string): void {
  if (hasExtension(out, '.json')) return;
  throw new InputError(`${out}: ${command} writes a tileset, so --out must end in .json`);
}
