/** Turns the pulls on a layer into the solver's `Bias`. */
import { atCorners } from '../fields/corners';
import type { Grid } from '../grid/grid';
import type { Pull } from '../layers/layer-fields';
import { LIMITS } from '../limits';
import { sumOf } from '../numbers';
import type { Costs } from '../rules/terrains';
import type { Bias } from '../solver/problem';
import type { OptionTable } from './option-table';

/** At level 1, a weight is halved this often for each unit of cost. */
const FULL_HALVINGS = 32;
/** A pull at level 1. */
const FULL_PULL = 2 ** 14;

/**
 * A shore tile is judged by each of its corners, in a channel each. The cells round a corner
 * then agree on it, whichever is drawn first. Judged by their middles, they would leave a comb.
 */
export function biasOf(table: OptionTable, grid: Grid, pulls: readonly Pull[]): Bias | undefined {
  if (pulls.length === 0) return undefined;
  const cells = grid.cellCount;
  const hasRoom = grid.cellType.cornerCount * pulls.length * cells <= LIMITS.fieldCells;
  const cornersOf = ({ corners }: Pull): readonly Costs[] | undefined =>
    hasRoom ? corners : undefined;
  const channels = sumOf(pulls.map((it) => cornersOf(it)?.length ?? 1));
  const bias = {
    channels,
    pulls: new Int16Array(cells * channels),
    costs: new Float32Array(2 * table.size * channels),
  };
  let channel = 0;
  for (const pull of pulls) {
    const parts = cornersOf(pull) ?? [pull];
    const levels = parts.length > 1 ? atCorners(grid, pull.levels) : [pull.levels];
    // A cube's corner counts as much as a square's, or stray pillars would be too likely.
    const sharers = Math.min(parts.length, grid.cellType.plan.sides.length);
    for (const [corner, { inside, outside }] of parts.entries()) {
      writePulls(bias.pulls.subarray(channel), channels, levels[corner], pull.range);
      const averse = outside.map((it) => it * (pull.aversion ?? 1));
      for (const [sign, costs] of [inside, averse].entries()) {
        for (const [option, cost] of table.meansOf(costs).entries())
          bias.costs[2 * (option * channels + channel) + sign] =
            (cost * FULL_HALVINGS) / FULL_PULL / sharers;
      }
      channel++;
    }
  }
  return bias;
}

function writePulls(
  pulls: Int16Array,
  stride: number,
  levels: Float32Array,
  [least, most]: Pull['range'],
): void {
  for (let cell = 0; cell < levels.length; cell++) {
    const level = levels[cell] < least ? least : levels[cell] > most ? most : levels[cell];
    // Squared, so that faint levels can be told apart: a few halvings already decide much.
    pulls[cell * stride] = FULL_PULL * level * Math.abs(level);
  }
}
