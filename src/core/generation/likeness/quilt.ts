/** A first draft from large patches of the samples, as in image quilting. It gives a map its layout. */
import { cellsIn } from '../../document/areas';
import { NO_CELL } from '../../grid/grid';
import type { Samples } from '../../layers/samples';
import { indexAt } from '../../points';
import type { Rect, Size } from '../../points';
import { mayLieBeside } from '../../solver/options';
import { EMPTY } from '../../solver/problem';
import type { Problem } from '../../solver/problem';
import type { Random } from '../../solver/random';
import type { OptionTable } from '../option-table';
import type { Patches } from './patches';

/** The most of a sample's side that one patch takes. */
const LARGEST = 0.6;

/** By cell: an option, or EMPTY round the seams that do not fit. */
export function quilt(
  problem: Problem,
  table: OptionTable,
  samples: Samples,
  patches: Patches,
  random: Random,
): Int32Array {
  const { map, list } = samples;
  const sideOf = (length: keyof Size): number =>
    Math.max(2, Math.ceil(LARGEST * Math.min(...list.map((it) => it[length]))));
  const most = { width: sideOf('width'), height: sideOf('height') };
  const options = new Int32Array(map.width * map.height).fill(EMPTY);
  const variants = options.slice();
  for (const core of divided({ x: 0, y: 0, width: map.width, height: map.height }, most, random)) {
    const { patch } = patches.best(() => ({ core, patch: patches.any(core) }), variants);
    for (const cell of cellsIn([core]).map((place) => indexAt(map, place))) {
      const option = patches.optionAt(patch!, cell);
      if (option === EMPTY || !problem.start.has(cell, option)) continue;
      options[cell] = option;
      variants[cell] = table.variantOf[option];
    }
  }
  return withoutClashes(problem, options);
}

/** Binary space partitioning, so that no seam runs through the whole of a large map. */
function divided(rect: Rect, most: Size, random: Random): Rect[] {
  const [across, down] = [rect.width / most.width, rect.height / most.height];
  if (Math.max(across, down) <= 1) return [rect];
  const [axis, length] = across > down ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const cut = Math.max(1, Math.floor(rect[length] * (0.35 + 0.3 * random.fraction())));
  return [
    { ...rect, [length]: cut },
    { ...rect, [axis]: rect[axis] + cut, [length]: rect[length] - cut },
  ].flatMap((part) => divided(part, most, random));
}

function withoutClashes(
  { kernel: { options }, neighbours }: Problem,
  cells: Int32Array,
): Int32Array {
  const [table, { directions }] = [neighbours(), options];
  const kept = cells.slice();
  table.forEach((other, slot) => {
    const cell = Math.floor(slot / directions);
    if (other === NO_CELL || cells[cell] === EMPTY || cells[other] === EMPTY) return;
    if (mayLieBeside(options, cells[cell], slot % directions, cells[other])) return;
    for (const near of table.subarray(cell * directions, (cell + 1) * directions))
      if (near !== NO_CELL) kept[near] = EMPTY;
    kept[cell] = EMPTY;
  });
  return kept;
}
