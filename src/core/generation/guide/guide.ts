/** `keepProportions`: leads the solver to use each pattern as often as the sample does. */
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer } from '../../document/model';
import { wantedShares } from '../../rules/overlapping/proportions';
import type { Guide } from '../../solver/guide';
import { Random } from '../../solver/random';
import type { CompiledProblem } from '../build-problem';
import { gridOf } from '../grid';
import { OverlappingModel } from '../overlapping-model';
import { balancingPicker } from './balance';
import { Chain } from './chain';

/** The chain takes some seconds at this size, and a map beyond it gets only the balancing. */
const MOST_CHAINED_CELLS = 256 * 256;

export function guideFor(
  { deck }: CompiledProblem,
  map: MapLayer,
  checkpoint: Checkpoint,
): Guide | undefined {
  const { cards } = deck;
  if (!(cards instanceof OverlappingModel) || !cards.patterns.settings.keepProportions)
    return undefined;
  const byPattern = wantedShares(cards.patterns, map);
  const shares = cards.on.map(({ index }) => byPattern[index]);
  const grid = gridOf(map, cards.patterns.n);
  const { width, height } = grid;
  const isChained =
    Math.min(width, height) > cards.patterns.n && width * height <= MOST_CHAINED_CELLS;
  return {
    outline: (start) =>
      isChained
        ? new Chain({ deck, cards, grid, start, shares }, new Random(map.seed)).run(checkpoint)
        : undefined,
    picker: (wave, random) => balancingPicker(wave, deck, shares, random),
  };
}
