/**
 * What an explanation costs, with its trials of fixes, as the median and the most of a few maps. The unit
 * is an ordinary solve of an empty map, with the building of its rules.
 */
import { explain } from '../src/core/diagnostics/conflict/explain';
import type { RuleSource } from '../src/core/document/model';
import { solveMap } from '../src/core/generation/generate';
import { Rules } from '../src/core/rules/rules';
import { Random } from '../src/core/solver/random';
import { finish } from '../src/core/solver/running';
import { amongInnocents, CONFLICTS, SIDE } from './conflicts';
import { square } from './measures';
import type { Measure } from './measures';

const CASES = 7;
const ORDINARY_SEEDS = 40;
const REPEATS = 3;
const FAILURE = { kind: 'impossible', message: '' } as const;

/** The least of a few runs, which leaves out warming up and most of a busy machine's pauses. */
function fastest(work: () => void): number {
  const times = Array.from({ length: REPEATS }, () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return Math.min(...times);
}

function ordinarySolve(source: RuleSource): number {
  const times = Array.from({ length: ORDINARY_SEEDS }, (_, seed) =>
    fastest(() => finish(solveMap(new Rules(source), { ...square(SIDE), seed }))),
  );
  return times.sort((a, b) => a - b)[ORDINARY_SEEDS >> 1];
}

export const explanation: Measure = (source) => {
  const rules = new Rules(source);
  const minimal: boolean[] = [];
  const timesByKind = Object.entries(CONFLICTS).map(([kind, plant]) => {
    const maps = Array.from({ length: CASES }, (_, seed) => new Random(seed)).flatMap((random) => {
      const planted = plant(rules, random);
      return (planted && amongInnocents(rules, random, planted)) ?? [];
    });
    const times = maps.map((map) =>
      fastest(() => minimal.push(explain(source, map, FAILURE).isMinimal)),
    );
    return { kind, times: times.sort((a, b) => a - b) };
  });

  const ordinary = ordinarySolve(source);
  const row: Record<string, string> = { 'ms 64²': ordinary.toFixed(1) };
  for (const { kind, times } of timesByKind) {
    const costs = times.map((time) => (time / ordinary).toFixed(0));
    const [median, most] = [costs[costs.length >> 1], costs.at(-1)];
    row[kind] = most ? `${median} / ${most} (${costs.length})` : 'none';
  }
  const proved = minimal.filter(Boolean).length;
  return { ...row, 'proved minimal': `${proved / REPEATS}/${minimal.length / REPEATS}` };
};
