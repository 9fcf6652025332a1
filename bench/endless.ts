/** What an endless map costs beside a bounded one, and whether its blocks show. */
import { spawnSync } from 'node:child_process';
import { DEFAULT_MAP } from '../src/core/document/defaults';
import { mapOfLayer } from '../src/core/document/layers';
import { extentOf } from '../src/core/document/maps/pieces';
import type { MapSpec, RuleSource } from '../src/core/document/model';
import { Phases } from '../src/core/generation/endless/phases';
import { generateStack } from '../src/core/generation/stack';
import { distanceBetween } from '../src/core/numbers';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import type { Measure } from './measures';
import { timeInTurns, warmUp } from './timing';
import type { Maker } from './timing';

const [TIMED_SIDE, SEEDS] = [256, 12];
const WARM_UP_MILLISECONDS = 500;
const SEEN_SIDE = 960;
const CHUNK = 32;

/** Without `at`, a bounded map. */
function mapOf(side: number, seed: number, at?: number): MapSpec {
  const map = mapOfLayer({ ...DEFAULT_MAP, width: side, height: side, seed });
  return at === undefined ? map : extentOf({ ...map, endless: true }, { x: at, y: -at });
}

export const endless: Measure = (source) => {
  const makers = [undefined, 0, 1e9].map((at): Maker => (seed) => {
    // Each seed meets the blocks' edges at another place.
    const map = mapOf(TIMED_SIDE, seed, at === undefined ? at : at + 4 * seed);
    return finish(generateStack(new Rules(source), map)).outcome === 'solved';
  });
  for (const make of makers) warmUp(make, WARM_UP_MILLISECONDS);
  const [bounded, near, far] = timeInTurns(makers, SEEDS).map((it) => it.milliseconds);
  const [whole, piece] = [undefined, 0].map((at) => sharesOf(source, mapOf(SEEN_SIDE, 1, at)));
  return {
    'endless/bounded': (near / bounded).toFixed(1),
    'far/near': (far / near).toFixed(2),
    shares: distanceBetween(piece.all, whole.all).toFixed(3),
    'worst line': piece.worstLine.toFixed(3),
    'bounded line': whole.worstLine.toFixed(3),
  };
};

/** `worstLine` is how far from them the columns or rows are that lie at one place in the blocks. */
function sharesOf(source: RuleSource, map: MapSpec): { all: number[]; worstLine: number } {
  const [{ layout }] = finish(generateStack(new Rules(source), map)).layers;
  const { period } = new Phases(1);
  const zeros = (): number[] => layout.variants.map(() => 0);
  const [all, lines] = [zeros(), Array.from({ length: 2 * period }, zeros)];
  const share = 1 / layout.cells.length;
  layout.cells.forEach((variant, cell) => {
    all[variant] += share;
    lines[(cell % map.width) % period][variant] += period * share;
    lines[period + (Math.floor(cell / map.width) % period)][variant] += period * share;
  });
  return { all, worstLine: Math.max(...lines.map((line) => distanceBetween(line, all))) };
}

/** The library's live memory after a walk in a straight line, in a process of its own. */
export const walking: Measure = (_source, path) => {
  const script = `
    import { readFileSync } from 'node:fs';
    import { generate, loadTileset } from 'tilewright';
    const file = JSON.parse(readFileSync(process.argv[1], 'utf8'));
    const tileset = loadTileset({ ...file, version: 2, maps: [{ endless: true }] });
    for (let chunk = 1; chunk <= 10_000; chunk++) {
      generate(tileset, { at: { x: ${CHUNK} * chunk, y: 0 }, width: ${CHUNK}, height: ${CHUNK} });
      if (chunk !== 100 && chunk !== 10_000) continue;
      gc();
      await new Promise((resolve) => setTimeout(resolve, 100));
      gc();
      const { heapUsed, external, rss } = process.memoryUsage();
      console.log(heapUsed + external, rss);
    }`;
  const options = ['--expose-gc', '--input-type=module', '--eval', script, path];
  const { stdout, stderr, status } = spawnSync(process.execPath, options, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const [live, resident, liveAfter, residentAfter] = stdout.split(/\s+/).map(Number);
  return {
    'live 10,000/100': (liveAfter / live).toFixed(2),
    'resident 10,000/100': (residentAfter / resident).toFixed(2),
  };
};
