/** What a game's own checks can demand of `stats`. */
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import type { Stats } from '../../core/stats/stats';
import { listed } from '../../core/words';

interface Threshold {
  readonly flags: `--${'min' | 'max'}-${string} <${string}>`;
  readonly what: string;
  readonly parse: (text: string) => number;
  /** Nothing if the runs do not have it. */
  readonly measure: (stats: Stats) => number | undefined;
  /** Why solved runs may not have it. */
  readonly lack?: string;
}

const THRESHOLDS = {
  minSolved: {
    flags: '--min-solved <share>',
    what: 'the share of runs solved',
    parse: share,
    measure: ({ solved, runs }) => solved / runs,
  },
  minConnected: {
    flags: '--min-connected <share>',
    what: 'the share of maps connected',
    parse: share,
    measure: ({ connected, solved }) =>
      connected !== null && solved ? connected / solved : undefined,
    lack: 'no tile can be walked',
  },
  minDiversity: {
    flags: '--min-diversity <bits>',
    what: 'the mean diversity',
    parse: amount,
    measure: ({ diversity }) => diversity?.mean,
  },
  maxRepairs: {
    flags: '--max-repairs <n>',
    what: 'the number of repairs per choice',
    parse: amount,
    measure: ({ repairsPerChoice }) => repairsPerChoice,
  },
  maxPatch: {
    flags: '--max-patch <cells>',
    what: 'the mean largest one-tile patch',
    parse: amount,
    measure: ({ largestPatch }) => largestPatch?.mean,
  },
  maxDistance: {
    flags: '--max-distance <share>',
    what: "the mean distance from the patterns' shares",
    parse: share,
    measure: ({ patternDistance }) => patternDistance?.mean,
    lack: 'the tileset has no patterns',
  },
} satisfies Record<string, Threshold>;

type Name = keyof typeof THRESHOLDS;

export interface ThresholdOptions extends Readonly<Partial<Record<Name, number>>> {
  readonly everyTile?: boolean;
}

const GROUP = 'Thresholds (exit 1 if one is missed):';

export function addThresholdOptions(command: Command): Command {
  for (const { flags, what, parse } of Object.values(THRESHOLDS)) {
    command.addOption(new Option(flags, what).argParser(parse).helpGroup(GROUP));
  }
  const everyTile = new Option('--every-tile', 'each tile that is asked for is in some map');
  return command.addOption(everyTile.helpGroup(GROUP));
}

/** A line for each threshold that is missed. One that cannot be measured is missed. */
export function describeMisses(stats: Stats, options: ThresholdOptions): string[] {
  const misses = (Object.keys(THRESHOLDS) as Name[]).flatMap((name) => {
    const { flags, what, measure, lack }: Threshold = THRESHOLDS[name];
    const [limit, value] = [options[name], measure(stats)];
    if (limit === undefined) return [];
    const missed = `missed ${flags.split(' ')[0]} ${limit}`;
    if (value === undefined) {
      return [`${missed}: ${stats.solved ? lack : 'no run was solved'}`];
    }
    const isMet = flags.startsWith('--min') ? value >= limit : value <= limit;
    const rounded = Number(value.toPrecision(4));
    const isRoundedAcross = Math.sign(rounded - limit) !== Math.sign(value - limit);
    return isMet ? [] : [`${missed}: ${what} is ${isRoundedAcross ? value : rounded}`];
  });
  if (options.everyTile && stats.neverPlaced.length > 0) {
    misses.push(
      `missed --every-tile: no map has ${listed(stats.neverPlaced.map((id) => `"${id}"`))}`,
    );
  }
  return misses;
}

function decimal(text: string): number {
  return /^(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(text) ? Number(text) : NaN;
}

function amount(text: string): number {
  if (Number.isFinite(decimal(text))) return decimal(text);
  throw new InvalidArgumentError('It must be a number, 0 or more.');
}

function share(text: string): number {
  // Not divided by 100, which can leave "99.9%" a hair above 999 in 1000.
  const value = decimal(text.replace(/%$/, 'e-2'));
  if (value <= 1) return value;
  throw new InvalidArgumentError('It must be a share from 0 to 1, or a percentage such as 95%.');
}
