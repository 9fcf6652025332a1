/** `keepProportions`: leads the solver to use each pattern as often as the sample does. */
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer } from '../../document/model';
import { latticeOf } from '../../grid/grids';
import { solverSeed } from '../../layers/stacking';
import { shortfall, wantedShares } from '../../rules/overlapping/proportions';
import { EMPTY } from '../../solver/problem';
import type { Guide, Picker } from '../../solver/problem';
import { Random } from '../../solver/random';
import type { Wave } from '../../solver/wave';
import { windowLattice } from '../lattice';
import type { OptionTable } from '../option-table';
import { ConvChain } from './conv-chain';
import type { PatternEncoding } from './pattern-encoding';

/** The chain takes some seconds at this size, and a map beyond it gets only the balancing. */
const MOST_CHAINED_CELLS = 256 * 256;

export function proportionGuide(
  encoding: PatternEncoding,
  map: MapLayer,
  table: OptionTable,
  checkpoint: Checkpoint,
): Guide {
  const byPattern = wantedShares(encoding.patterns, map);
  const shares = encoding.on.map(({ index }) => byPattern[index]);
  const grid = windowLattice(latticeOf(map), encoding.patterns.n);
  const { width, height } = grid;
  const isChained =
    Math.min(width, height) > encoding.patterns.n && width * height <= MOST_CHAINED_CELLS;
  return {
    *outline({ start }) {
      if (!isChained) return undefined;
      const input = { table, encoding, grid, start, shares };
      return yield* new ConvChain(input, new Random(solverSeed(map))).run(checkpoint);
    },
    picker: (wave, random) => balancingPicker(wave, table, shares, random),
  };
}

/** A count looks at the whole map, so a larger map is counted less often. */
const LEAST_PICKS_BY_COUNT = 16;
const CELLS_BY_PICK = 256;

/** Draws by weight, times the fourth power of how far short each pattern has fallen so far. */
function balancingPicker(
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
    return random.weighted(wave.rows.members(cell), weights);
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
