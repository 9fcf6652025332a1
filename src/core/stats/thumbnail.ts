import type { Checkpoint } from '../checkpoint';
import type { Layout } from '../document/layout';
import type { MapSpec, RuleSource } from '../document/model';
import { reseededAroundKept } from '../edits/maps';
import { generateStack } from '../generation/stack';
import { gridOf, tilingOf } from '../grid/grids';
import { indexAt, pointAt } from '../points';
import { Rules } from '../rules/rules';
import { hasFailed } from '../rules/stacking';
import { finish } from '../solver/running';

export interface Thumbnail {
  readonly isSolved: boolean;
  /** The drawn layers, from the bottom up. Of a large map, only every so many rows and columns. */
  readonly layouts: readonly Layout[];
}

const MOST_CELLS_A_SIDE = 128;

/** The map that its seed alone makes, or as much of one as the editor would show. */
export function thumbnailOf(source: RuleSource, map: MapSpec, checkpoint: Checkpoint): Thumbnail {
  const rules = new Rules(source, checkpoint);
  const stack = finish(generateStack(rules, reseededAroundKept(map, map.seed), { checkpoint }));
  const drawn = stack.layers.filter((_, index) => !map.layers[index].hidden);
  return { isSolved: !hasFailed(stack), layouts: drawn.map(({ layout }) => thinned(layout)) };
}

function thinned(layout: Layout): Layout {
  if (!gridOf(layout).rows) return layout;
  const step = Math.ceil(Math.max(layout.width, layout.height) / MOST_CELLS_A_SIDE);
  const size = { width: Math.ceil(layout.width / step), height: Math.ceil(layout.height / step) };
  const cells = new Int32Array(size.width * size.height).map((_, cell) => {
    const { x, y } = pointAt(size, cell);
    return layout.cells[indexAt(layout, { x: x * step, y: y * step })];
  });
  return { ...size, ...tilingOf(layout), variants: layout.variants, cells };
}
