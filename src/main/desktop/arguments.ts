import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The whole path of the file among Chromium's switches, after `skipped` other operands. */
export function fileAmong(args: readonly string[], skipped: number): string | undefined {
  const operand = args.filter((arg) => !arg.startsWith('-')).at(skipped);
  if (!operand) return undefined;
  // A Linux file manager may pass a URL.
  return operand.startsWith('file:///') ? fileURLToPath(operand) : resolve(operand);
}
