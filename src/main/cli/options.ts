import { InvalidArgumentError } from 'commander';
import { InputError } from '../../core/errors';
import type { Size } from '../../core/points';

export function refuseFlags<Options extends object>(
  options: Options,
  flags: readonly (keyof Options & string)[],
  what: string,
): void {
  const given = flags.find((flag) => options[flag] !== undefined);
  if (!given) return;
  const flag = given.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new InputError(`--${flag} does not apply to ${what}`);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function sizeUpTo(most: number): (text: string) => Size {
  return (text) => {
    const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
    if (Math.min(width, height) >= 1 && Math.max(width, height) <= most) return { width, height };
    throw new InvalidArgumentError(`It must be like 48x32, each from 1 to ${most}.`);
  };
}
