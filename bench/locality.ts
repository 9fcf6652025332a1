import { toKept } from '../src/core/document/maps/layout';
import { solveMap } from '../src/core/generation/generate';
import { pointAt } from '../src/core/points';
import { Rules } from '../src/core/rules/rules';
import { Random } from '../src/core/solver/random';
import { finish } from '../src/core/solver/running';
import { square } from './measures';
import type { Measure } from './measures';

const SIDE = 64;
const EDITS = 200;

/** The share of a map's cells that one new preset changes. Each is of another variant than stood there. */
export const locality: Measure = (source) => {
  const rules = new Rules(source);
  const { names } = rules.variants;
  const shares: number[] = [];
  const times = { fresh: 0, mended: 0 };
  for (let seed = 1; seed <= EDITS; seed++) {
    const map = { ...square(SIDE), seed };
    const started = performance.now();
    const before = finish(solveMap(rules, map));
    times.fresh += performance.now() - started;
    if (before.outcome !== 'solved') continue;

    const random = new Random(seed);
    const cell = random.below(SIDE * SIDE);
    const variant = (before.cells[cell] + 1 + random.below(names.length - 1)) % names.length;
    const presets = [{ ...pointAt(map, cell), tiles: [names[variant]] }];
    const base = toKept({ ...map, variants: names, cells: before.cells });
    const edited = performance.now();
    const after = finish(solveMap(rules, { ...map, presets, base }));
    times.mended += performance.now() - edited;
    if (after.outcome !== 'solved') continue;
    shares.push(after.cells.filter((now, at) => now !== before.cells[at]).length / SIDE ** 2);
  }
  shares.sort((a, b) => a - b);
  const percent = (rank: number): string =>
    `${(100 * shares[Math.floor(rank * (shares.length - 1))]).toFixed(2)}%`;
  return {
    mended: `${shares.length}/${EDITS}`,
    'changed, median': percent(0.5),
    'changed, p90': percent(0.9),
    'changed, most': percent(1),
    'mend / solve': (times.mended / times.fresh).toFixed(1),
  };
};
