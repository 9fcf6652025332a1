import { EMPTY } from '../../solver/problem';
import type { Picker } from '../../solver/problem';
import type { Random } from '../../solver/random';
import type { Wave } from '../../solver/wave';
import type { OptionTable } from '../option-table';

/** Added to both counts, so that a rare pattern's first few uses do not swing its weight. */
const SLACK = 2;
/** A count looks at the whole map, so a larger map is counted less often. */
const LEAST_PICKS_BY_COUNT = 16;
const CELLS_BY_PICK = 256;

/** Above 1 for a pattern that a map has too seldom. */
export function shortfall(wanted: number, found: number): number {
  return (wanted + SLACK) / (found + SLACK);
}

/** Draws by weight, times the fourth power of how far short each pattern has fallen so far. */
export function balancingPicker(
  wave: Wave,
  table: OptionTable,
  shares: readonly number[],
  random: Random,
): Picker {
  const picksByCount = Math.max(LEAST_PICKS_BY_COUNT, Math.ceil(wave.size / CELLS_BY_PICK));
  let weights = table.weights;
  let picks = 0;
  return (cell) => {
    if (picks++ % picksByCount === 0) weights = balanced(table, shares, wave.decisions());
    const options = wave.rows.members(cell);
    let rest = random.fraction() * options.reduce((sum, option) => sum + weights[option], 0);
    return options.find((option) => (rest -= weights[option]) < 0) ?? options[0];
  };
}

function balanced(table: OptionTable, shares: readonly number[], decisions: Int32Array): number[] {
  const counts = new Int32Array(shares.length);
  const isPattern = (state: number): boolean => state !== EMPTY && state < shares.length;
  let decided = 0;
  for (const option of decisions) {
    if (option === EMPTY || !isPattern(table.stateOf[option])) continue;
    counts[table.stateOf[option]]++;
    decided++;
  }
  return table.stateOf.map((state, option) => {
    const ratio = isPattern(state) ? shortfall(shares[state] * decided, counts[state]) : 1;
    // Not `**`, whose last bits may differ between engines.
    return table.weights[option] * ratio * ratio * ratio * ratio;
  });
}
