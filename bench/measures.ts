/** Each measure gives some cells of one row of the table. docs/performance.md has the results. */
import { Worker } from 'node:worker_threads';
import { UNINTERRUPTED } from '../src/core/checkpoint';
import { DEFAULT_MAP } from '../src/core/document/defaults';
import { mapOfLayer } from '../src/core/document/layers';
import type { MapLayer, RuleSource } from '../src/core/document/model';
import { preview, solveMap } from '../src/core/generation/generate';
import type { Controls } from '../src/core/generation/search';
import { distanceBetween } from '../src/core/numbers';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { Batch } from '../src/core/stats/batch';
import { tune } from '../src/core/stats/tune';
import { ThreadPool } from '../src/main/threads/pool';
import { npmPeer } from './npm-peer';
import { sweep } from './sweep';
import { timeInTurns, warmUp } from './timing';
import type { Maker } from './timing';
import { CLI, usageOf } from './usage';

export type Measure = (source: RuleSource, path: string) => Record<string, string>;

const WARM_UP_MILLISECONDS = 500;
const SHARE_RUNS = 2000;
const pair = new ThreadPool(() => new Worker(new URL('helper.mjs', import.meta.url)), 2);

export function square(side: number): MapLayer {
  return { ...DEFAULT_MAP, width: side, height: side };
}

export function ours(source: RuleSource, side: number, controls?: Controls): Maker {
  const make: Maker = (seed) =>
    finish(solveMap(new Rules(source), { ...square(side), seed }, controls)).outcome === 'solved';
  warmUp(make, WARM_UP_MILLISECONDS);
  return make;
}

const speed: Measure = (source) => {
  const [small] = timeInTurns([ours(source, 128)], 100);
  const [large] = timeInTurns([ours(source, 512)], 10);
  return {
    'solved 128²': `${small.valid}/${small.tries}`,
    'solved 512²': `${large.valid}/${large.tries}`,
    'ms 128²': small.milliseconds.toFixed(1),
    'cell cost 512²:128²': (large.milliseconds / 16 / small.milliseconds).toFixed(2),
  };
};

const threads: Measure = (source) => {
  const [one, two] = timeInTurns([ours(source, 512), ours(source, 512, { pool: pair })], 40);
  return { '2 threads:1': (one.milliseconds / two.milliseconds).toFixed(2) };
};

const peer: Measure = (source) => {
  const [theirs] = timeInTurns([npmPeer(source, square(128))], 5);
  const [own] = timeInTurns([ours(source, 128)], 100);
  const ratio = theirs.milliseconds / own.milliseconds;
  return { 'times npm peer': theirs.valid > 0 ? ratio.toFixed(0) : 'it solved none' };
};

/** A cancellation waits for the next checkpoint. */
const cancel: Measure = (source) => {
  let longest = 0;
  let last = performance.now();
  const checkpoint = (): void => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  };
  finish(preview(source, square(1024), { checkpoint }));
  checkpoint();
  return { 'ms to cancel 1024²': longest.toFixed(0) };
};

/** The peak resident size of `tilewright generate`. */
export function megabytes(path: string, side: number): string {
  const usage = usageOf('.', CLI, ['generate', path, '--size', `${side}x${side}`]);
  return usage.status === 0 ? usage.megabytes.toFixed(0) : 'failed';
}

const memory: Measure = (_source, path) => ({ 'MB 1024²': megabytes(path, 1024) });

/** The total variation between the tile shares of `repair` and of `restart`. */
const shares: Measure = (source) => {
  const variationAt = (side: number): string => {
    const [repaired, restarted] = (['repair', 'restart'] as const).map((recovery) => {
      const map = { ...square(side), recovery };
      const survey = new Batch(source, mapOfLayer(map));
      for (let run = 0; run < SHARE_RUNS; run++) finish(survey.take(map.seed + run));
      return survey.stats();
    });
    if (Math.min(repaired.solved, restarted.solved) < SHARE_RUNS) return 'not all solved';
    const [a, b] = [repaired, restarted].map(({ tiles }) => tiles.map(({ share }) => share));
    return distanceBetween(a, b).toFixed(3);
  };
  return {
    'shares 16²': variationAt(16),
    'shares 24²': variationAt(24),
    'shares 32²': variationAt(32),
  };
};

/** How far real shares are from those asked for, before and after tuning. */
const tuning: Measure = (source) => {
  const started = process.cpuUsage();
  const watching = { checkpoint: UNINTERRUPTED, onProgress: () => {} };
  const { before, after, outOfReach } = tune(source, square(32), watching);
  return {
    'distance before': before.distance.toFixed(3),
    'distance after': after.distance.toFixed(3),
    'out of reach': `${outOfReach.length}/${source.tiles.length}`,
    'CPU s to tune': (process.cpuUsage(started).user / 1e6).toFixed(1),
  };
};

/** Memory comes first: a child process starts with its parent's peak. */
export const SOLVER_MEASURES: Record<string, Measure> = {
  memory,
  speed,
  threads,
  cancel,
  shares,
  sweep,
  tuning,
  peer,
};
