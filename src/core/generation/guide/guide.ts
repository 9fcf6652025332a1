/** `keepProportions`: leads the solver to use each pattern as often as the sample does. */
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer } from '../../document/model';
import { wantedShares } from '../../rules/overlapping/proportions';
import type { Guide } from '../../solver/problem';
import { Random } from '../../solver/random';
import type { CompiledProblem } from '../build-problem';
import { patternGridOf } from '../grid';
import { OverlappingModel } from '../overlapping-model';
import { balancingPicker } from './balance';
import { Chain } from './chain';

/** The chain takes some seconds at this size, and a map beyond it gets only the balancing. */
const MOST_CHAINED_CELLS = 256 * 256;

export function guideFor(
  { table }: CompiledProblem,
  map: MapLayer,
  checkpoint: Checkpoint,
): Guide | undefined {
  const { model } = table;
  if (!(model instanceof OverlappingModel) || !model.patterns.settings.keepProportions)
    return undefined;
  const byPattern = wantedShares(model.patterns, map);
  const shares = model.on.map(({ index }) => byPattern[index]);
  const grid = patternGridOf(map, model.patterns.n);
  const { width, height } = grid;
  const isChained =
    Math.min(width, height) > model.patterns.n && width * height <= MOST_CHAINED_CELLS;
  return {
    outline: (start) =>
      isChained
        ? new Chain({ table, model, grid, start, shares }, new Random(map.seed)).run(checkpoint)
        : undefined,
    picker: (wave, random) => balancingPicker(wave, table, shares, random),
  };
}
