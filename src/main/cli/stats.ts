import type { Command } from 'commander';
import { LIMITS } from '../../core/limits';
import { InputError, within } from '../../core/errors';
import { checkMapSize } from '../../core/generation/pose';
import type { Stats } from '../../core/generation/stats';
import { ruleSource } from '../../core/tileset/images';
import type { MapSpec } from '../../core/tileset/model';
import { countVariants } from '../../core/tileset/variants';
import { counted, sizeOf } from '../../core/words';
import { readTileset } from '../files/tileset';
import createHelper from '../threads/helper-worker?nodeWorker';
import { gatherStats } from '../threads/runs';
import { addMapOptions, chooseMap, wholeNumber } from './options';
import type { MapOptions } from './options';
import { printable, report } from './output';
import { ProgressBar } from './progress';

interface StatsOptions extends MapOptions {
  readonly runs: number;
  readonly json?: boolean;
}

export function addStatsCommand(program: Command): void {
  addMapOptions(
    program
      .command('stats')
      .description('report on a map over many seeds')
      .argument('<file>', 'the tileset')
      .requiredOption(
        '--runs <n>',
        "how many seeds, from the map's own",
        wholeNumber(1, LIMITS.runs),
      )
      .option('--json', 'print JSON'),
  ).action(runStats);
}

async function runStats(file: string, options: StatsOptions): Promise<void> {
  const { runs, threads } = options;
  const tileset = readTileset(file);
  const warn = (message: string): void => report(`${file}: warning: ${message}`);
  const map = within(file, () => chooseMap(tileset, options, warn));
  const place = `${file}: map "${map.id}"`;
  within(place, () => {
    checkMapSize(map, countVariants(tileset.tiles));
    if (!Number.isSafeInteger(map.seed + (runs - 1))) {
      throw new InputError(`${counted(runs, 'run')} from seed ${map.seed} pass the largest seed`);
    }
  });

  const bar = new ProgressBar('Generating');
  const stats = await gatherStats(ruleSource(tileset), map, runs, {
    createHelper: () => createHelper({}),
    threads,
    onProgress: (share) => bar.show(share),
  })
    .catch((error: unknown) =>
      within(place, () => {
        throw error;
      }),
    )
    .finally(() => bar.clear());
  console.log(options.json ? JSON.stringify(stats) : printable(describeStats(stats, map)));
}

function describeStats(stats: Stats, map: MapSpec): string {
  const { runs } = stats;
  const percent = (share: number): string => `${(100 * share).toFixed(2).padStart(6)}%`;
  const ofRuns = (count: number): string => `${percent(count / runs)}  ${counted(count, 'run')}`;
  const tiles = stats.tiles.toSorted((a, b) => b.share - a.share);
  return [
    `Map "${map.id}", ${sizeOf(map)}, seeds ${map.seed} to ${map.seed + runs - 1}`,
    `  Solved        ${ofRuns(stats.solved)}`,
    `  Impossible    ${ofRuns(stats.impossible)}`,
    `  Not found     ${ofRuns(stats.budget)}`,
    '',
    'In a run, on average',
    `  Cells chosen    ${stats.meanObservations.toFixed(2)}`,
    `  Contradictions  ${stats.meanContradictions.toFixed(2)}`,
    ...(stats.solved === 0
      ? []
      : ['', 'Share of the cells', ...tiles.map(({ id, share }) => `  ${percent(share)}  ${id}`)]),
  ].join('\n');
}
