/** The measures of a set that has learned patterns. */
import type { RuleSource } from '../src/core/document/model';
import { solveMap } from '../src/core/generation/generate';
import { patternDistance } from '../src/core/rules/overlapping/proportions';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { megabytes, ours, square } from './measures';
import type { Measure } from './measures';
import { sweep } from './sweep';
import { timeInTurns } from './timing';

const DISTANCE_SEEDS = 20;

function keeping(source: RuleSource, keepProportions: boolean): RuleSource {
  return { ...source, patterns: { ...source.patterns!, keepProportions } };
}

const memory: Measure = (_source, path) => ({ 'MB 90²': megabytes(path, 90) });

const speed: Measure = (source) => {
  const plain = keeping(source, false);
  const [small] = timeInTurns([ours(plain, 48)], 100);
  const [large] = timeInTurns([ours(plain, 128)], 20);
  return {
    'solved 48²': `${small.valid}/${small.tries}`,
    'solved 128²': `${large.valid}/${large.tries}`,
    'ms 48²': small.milliseconds.toFixed(1),
    'ms 128²': large.milliseconds.toFixed(1),
  };
};

const proportions: Measure = (source) => {
  const sums = [0, 0];
  const makers = [false, true].map((isKept, at) => (seed: number) => {
    const [rules, map] = [new Rules(keeping(source, isKept)), { ...square(48), seed }];
    const { outcome, cells } = finish(solveMap(rules, map));
    if (outcome === 'solved') sums[at] += patternDistance(rules.patterns!, map, cells);
    return outcome === 'solved';
  });
  const [plain, kept] = timeInTurns(makers, DISTANCE_SEEDS);
  return {
    'distance, plain': (sums[0] / plain.valid).toFixed(3),
    'distance, kept': (sums[1] / kept.valid).toFixed(3),
    'solved, kept': `${kept.valid}/${kept.tries}`,
    'cost kept:plain': (kept.milliseconds / plain.milliseconds).toFixed(0),
  };
};

export const PATTERN_MEASURES: Record<string, Measure> = { memory, speed, sweep, proportions };
