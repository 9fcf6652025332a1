import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { findMap, overridden } from '../../core/document/choose-map';
import { CONNECTS } from '../../core/document/model';
import type { MapLayer, MapSpec, Tileset } from '../../core/document/model';
import { anchorsOutside, resized } from '../../core/edits/maps';
import { InputError } from '../../core/errors';
import { pieceAskedFor } from '../../core/constraints/edge-demands';
import { WRAPS } from '../../core/grid/grid';
import { LIMITS } from '../../core/limits';
import type { Point, Size } from '../../core/points';
import { ORDERS, RECOVERIES } from '../../core/solver/problem';
import { requireEnds } from '../../core/walks/markers';
import { counted, listed, sizeOf } from '../../core/words';

type Override = 'seed' | 'wrap' | 'order' | 'recovery' | 'connect' | 'subset';

export interface MapFlags extends Partial<Pick<MapLayer, Override>> {
  readonly map?: string;
  readonly layer?: string;
  readonly size?: Size;
  readonly at?: Point;
  readonly threads?: number;
}

export function addMapOptions(command: Command): Command {
  const { MIN_SAFE_INTEGER, MAX_SAFE_INTEGER } = Number;
  return command
    .option('--map <id>', 'which map of the file (default: the first)')
    .option('--layer <id>', 'the layer for --subset, --order and --recovery')
    .option('--subset <id>', 'which tiles are on, by default in the first drawn layer')
    .option('--size <WxH>', 'width and height in cells', sizeUpTo(LIMITS.mapSide))
    .option('--at <X,Y>', 'the north-west cell, in an endless map (default: 0,0)', parsePlace)
    .option('--seed <n>', 'a whole number', wholeNumber(MIN_SAFE_INTEGER, MAX_SAFE_INTEGER))
    .addOption(new Option('--wrap [axes]', 'which edges join').choices(WRAPS).preset('both'))
    .addOption(new Option('--order <name>', 'which cell is chosen next').choices(ORDERS))
    .addOption(new Option('--recovery <name>', 'what a contradiction does').choices(RECOVERIES))
    .addOption(new Option('--connect <what>', 'what must be joined on foot').choices(CONNECTS))
    .option(
      '--threads <n>',
      'the most threads to use (default: one a core); never changes a map',
      wholeNumber(1, LIMITS.threads),
    );
}

/** The map that the options ask for. */
export function chooseMap(
  tileset: Tileset<unknown>,
  options: MapFlags,
  warn: (message: string) => void,
): MapSpec {
  const { seed, wrap, order, recovery, connect, subset } = options;
  const subsets = tileset.subsets?.map(({ id }) => id) ?? [];
  if (subset !== undefined && !subsets.includes(subset)) {
    const known = listed(subsets.map((id) => `"${id}"`));
    throw new InputError(`there is no subset "${subset}"; the file has ${known || 'none'}`);
  }
  const overrides = { seed, wrap, order, recovery, connect, subset };
  const map = overridden(findMap(tileset, options.map), overrides, options.layer);
  if (map.endless || options.at)
    return pieceAskedFor(tileset, options.size ? resized(map, options.size) : map, options.at);
  if (!options.size) return requireEnds(map);
  const lost = anchorsOutside(map, options.size);
  if (lost > 0) {
    const what = counted(lost, 'preset or marker', 'presets or markers');
    warn(`left out ${what} outside ${sizeOf(options.size)}`);
  }
  return requireEnds(resized(map, options.size));
}

function parsePlace(text: string): Point {
  const [, x, y] = /^(-?\d+),(-?\d+)$/.exec(text.replaceAll(' ', '')) ?? [];
  if (x === undefined)
    throw new InvalidArgumentError('It must be two whole numbers, such as --at=-40,7.');
  return { x: Number(x), y: Number(y) };
}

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
