import type { Checkpoint } from '../checkpoint';
import { Crop } from '../document/maps/crop';
import type { Layout } from '../document/maps/layout';
import type { MapSpec, RuleSource } from '../document/model';
import { reseededAroundKept } from '../edits/maps/maps';
import { generateStack } from '../generation/stack';
import { gridOf, planSizeOf, stackedSize, tilingOf } from '../grid/grids';
import { finishedCells } from '../layers/finished';
import { cellsOf, hasFailed } from '../layers/stacking';
import { indexAt, pointAt } from '../points';
import { Rules } from '../rules/rules';
import { finish } from '../solver/running';
import { hasEnds } from '../walks/markers';
import { findReachability } from '../walks/reachability';

export interface Thumbnail {
  readonly isSolved: boolean;
  /** The drawn layers, from the bottom up. Of a large map, only every so many rows and columns, or of cubes its middle. */
  readonly layouts: readonly Layout[];
  /** The cells of the whole map on a shortest way from its entrance to its exit. Empty if there is no way; absent if it lacks either. */
  readonly route?: readonly number[];
}

const MOST_CELLS_A_SIDE = 128;
/** The window draws each of them. */
const MOST_CUBES = 2 ** 13;

/** The map that its seed alone makes, or as much of one as the editor would show. */
export function thumbnailOf(source: RuleSource, map: MapSpec, checkpoint: Checkpoint): Thumbnail {
  const rules = new Rules(source, checkpoint);
  const stack = finish(generateStack(rules, reseededAroundKept(map, map.seed), { checkpoint }));
  const drawn = stack.layers.filter((_, index) => !map.layers[index].hidden);
  const isSolved = !hasFailed(stack);
  const top = isSolved && hasEnds(map) && finishedCells(rules, map, cellsOf(stack.layers));
  return {
    isSolved,
    layouts: drawn.map(({ layout }) => thinned(layout)),
    ...(top && { route: findReachability(top.variants, top.map, top.cells, checkpoint).route }),
  };
}

function thinned(layout: Layout): Layout {
  const { plan, cellType } = gridOf(layout);
  if (!plan.rows) return layout;
  if (cellType.isSolid) return middleOf(layout);
  const step = Math.ceil(Math.max(layout.width, layout.height) / MOST_CELLS_A_SIDE);
  const size = { width: Math.ceil(layout.width / step), height: Math.ceil(layout.height / step) };
  const cells = new Int32Array(size.width * size.height).map((_, cell) => {
    const { x, y } = pointAt(size, cell);
    return layout.cells[indexAt(layout, { x: x * step, y: y * step })];
  });
  return { ...size, ...tilingOf(layout), variants: layout.variants, cells };
}

/** Modules that are thinned out no longer join up, so a part of the map is shown whole. */
function middleOf(layout: Layout): Layout {
  const share = Math.sqrt(MOST_CUBES / layout.cells.length);
  if (share >= 1) return layout;
  const whole = planSizeOf(layout);
  const [width, height] = [whole.width, whole.height].map((it) => Math.ceil(it * share));
  const corner = { x: (whole.width - width) >> 1, y: (whole.height - height) >> 1 };
  const size = stackedSize({ width, height }, layout.levels);
  const cells = new Crop(layout, size, corner).cells(layout.cells);
  return { ...layout, ...size, cells };
}
