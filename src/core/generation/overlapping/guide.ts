/** `keepProportions`: leads the solver to use each pattern as often as the sample does. */
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer } from '../../document/model';
import { latticeOf } from '../../grid/grids';
import { wantedShares } from '../../rules/overlapping/proportions';
import type { Guide } from '../../solver/problem';
import { Random } from '../../solver/random';
import { windowLattice } from '../lattice';
import type { OptionTable } from '../option-table';
import { balancingPicker } from './balance';
import { ConvChain } from './conv-chain';
import { PatternEncoding } from './pattern-encoding';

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
    outline: (start) =>
      isChained
        ? new ConvChain({ table, encoding, grid, start, shares }, new Random(map.seed)).run(
            checkpoint,
          )
        : undefined,
    picker: (wave, random) => balancingPicker(wave, table, shares, random),
  };
}
