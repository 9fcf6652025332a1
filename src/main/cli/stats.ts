import type { Command } from 'commander';
import { plainSizeOf } from '../../core/document/game/plain-grid';
import { ruleSource } from '../../core/document/images';
import type { MapSpec, RuleSource } from '../../core/document/model';
import { countVariants } from '../../core/document/tiles/variants';
import { within } from '../../core/errors';
import { checkMapSize } from '../../core/generation/build-problem';
import { cellTypeOf } from '../../core/grid/grids';
import { LIMITS } from '../../core/limits';
import { checkSeeds } from '../../core/stats/batch';
import type { Stats } from '../../core/stats/stats';
import createHelper from '../threads/helper-worker?nodeWorker';
import { gatherStats } from '../threads/runs';
import { readWithWarnings } from './in-file';
import { addMapOptions, chooseMap } from './map-options';
import type { MapFlags } from './map-options';
import { wholeNumber } from './options';
import { printable, printLine, report, reportWarnings } from './output';
import { ProgressBar } from './progress';
import { describeStats } from './stats-text';
import { addThresholdOptions, describeMisses } from './thresholds';
import type { ThresholdOptions } from './thresholds';

interface StatsOptions extends MapFlags, ThresholdOptions {
  readonly runs: number;
  readonly json?: boolean;
}

const EXIT_MISSED = 1;
/** What shells expect after Ctrl+C. */
const EXIT_INTERRUPTED = 130;

export function addStatsCommand(program: Command): void {
  const command = program
    .command('stats')
    .description('report on a map over many seeds')
    .argument('<file>', 'the tileset')
    .requiredOption('--runs <n>', "how many seeds, from the map's own", wholeNumber(1, LIMITS.runs))
    .option('--json', 'print JSON');
  addThresholdOptions(addMapOptions(command)).action(runStats);
}

async function runStats(file: string, options: StatsOptions): Promise<void> {
  const tileset = readWithWarnings(file);
  const warn = (message: string): void => reportWarnings(file, [message]);
  const map = within(file, () => chooseMap(tileset, options, warn));
  const place = `${file}: map "${map.id}"`;
  within(place, () => {
    checkMapSize(map, countVariants(cellTypeOf(tileset), tileset.tiles));
    checkSeeds(map, options.runs);
  });

  const stats = await gatherInView(ruleSource(tileset), map, options).catch((error: unknown) =>
    within(place, () => {
      throw error;
    }),
  );
  if (!stats) {
    report(`${place}: interrupted`);
    process.exitCode = EXIT_INTERRUPTED;
    return;
  }

  // The heat map of cubes has a square for each cell, and its rows are given by level.
  const heat = { ...stats.heat, ...(map.levels && plainSizeOf(map)) };
  printLine(
    options.json
      ? JSON.stringify({ ...stats, heat })
      : printable(describeStats(stats, map, tileset)),
  );
  const misses = describeMisses(stats, options);
  for (const miss of misses) report(`${place}: ${miss}`);
  if (misses.length > 0) process.exitCode = EXIT_MISSED;
}

/** Gives nothing after Ctrl+C. */
async function gatherInView(
  source: RuleSource,
  map: MapSpec,
  { runs, threads }: StatsOptions,
): Promise<Stats | undefined> {
  const bar = new ProgressBar('Generating');
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt);
  try {
    return await gatherStats(source, map, runs, {
      createHelper: () => createHelper({}),
      threads,
      onProgress: (share) => bar.show(share),
      signal: interruption.signal,
    });
  } catch (error) {
    if (interruption.signal.aborted) return undefined;
    throw error;
  } finally {
    process.off('SIGINT', interrupt);
    bar.clear();
  }
}
