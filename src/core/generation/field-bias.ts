/** Turns the pulls on a layer into the solver's `Bias`. */
import { lineAt } from '../fields/noise';
import type { Lattice } from '../grid/grid';
import { LIMITS } from '../limits';
import { sumOf } from '../numbers';
import type { Point } from '../points';
import type { Pull } from '../rules/layer-fields';
import type { Costs } from '../rules/terrains';
import type { Bias } from '../solver/problem';
import type { OptionTable } from './option-table';

/** At level 1, a weight is halved this often for each unit of cost. */
const FULL_HALVINGS = 32;
/** A pull at level 1. */
const FULL_PULL = 2 ** 14;
/** Where each side of a square begins, from the cell's middle. */
const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/**
 * A shore tile is judged by each of its corners, in a channel each. The four cells round a corner
 * then agree on it, whichever is drawn first. Judged by their middles, they would leave a comb.
 */
export function biasOf(
  table: OptionTable,
  lattice: Lattice,
  pulls: readonly Pull[],
): Bias | undefined {
  if (pulls.length === 0) return undefined;
  const cells = lattice.width * lattice.height;
  const hasRoom = CORNERS.length * pulls.length * cells <= LIMITS.fieldCells;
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
    for (const [corner, { inside, outside }] of parts.entries()) {
      const levels =
        parts.length > 1 ? atCorners(lattice, pull.levels, CORNERS[corner]) : pull.levels;
      writePulls(bias.pulls.subarray(channel), channels, levels, pull.range);
      const averse = outside.map((it) => it * (pull.aversion ?? 1));
      for (const [sign, costs] of [inside, averse].entries()) {
        for (const [option, cost] of table.meansOf(costs).entries())
          bias.costs[2 * (option * channels + channel) + sign] =
            (cost * FULL_HALVINGS) / FULL_PULL / parts.length;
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

/** By cell: the mean of the four cells round one of its corners. */
function atCorners(
  { width, height, wrapsX, wrapsY }: Lattice,
  levels: Float32Array,
  corner: Point,
): Float32Array {
  const means = new Float32Array(levels.length);
  const beside = Int32Array.from({ length: width }, (_, x) => lineAt(x + corner.x, width, wrapsX));
  for (let y = 0; y < height; y++) {
    const [row, next] = [y * width, lineAt(y + corner.y, height, wrapsY) * width];
    for (let x = 0; x < width; x++)
      means[row + x] =
        (levels[row + x] + levels[row + beside[x]] + levels[next + x] + levels[next + beside[x]]) /
        4;
  }
  return means;
}
