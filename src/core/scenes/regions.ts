/** The parts of a scene that get weights of their own: its levels, each in rings from the rim inwards. */
import { areaOf } from '../document/areas';
import type { Area, Example } from '../document/model';
import { gridOf, planSizeOf } from '../grid/grids';
import { groupBy } from '../groups';
import { clamp } from '../numbers';

export interface SceneRegion {
  readonly name: string;
  readonly cells: readonly number[];
  readonly area: Area;
}

const RING_NAMES = ['rim', 'outer', 'inner', 'middle'];
/** In cells. A thinner ring would leave the solver no choice. */
const LEAST_RING = 2;
/** Levels are grouped, down to so many groups, before rings are given up. */
const TIERS = 3;

/** There are no more than `most`. */
export function regionsOf(example: Example, most: number): SceneRegion[] {
  const grid = gridOf(example);
  const { width, height } = planSizeOf(example);
  const depth = Math.ceil(Math.min(width, height) / 2);
  const room = Math.min(
    Math.floor(depth / LEAST_RING),
    Math.floor(most / Math.min(TIERS, grid.levels)),
  );
  const rings = clamp(room, 1, RING_NAMES.length);
  const levelsEach = Math.ceil(grid.levels / Math.floor(most / rings));
  const nameOf = (cell: number): string => {
    const place = grid.placeOf(cell);
    const { x, y } = grid.onLevel(place, 0);
    const ring = Math.floor((Math.min(x, y, width - 1 - x, height - 1 - y) * rings) / depth);
    const level = levelsEach * Math.floor(grid.levelOf(place) / levelsEach);
    const levels = levelsEach > 1 ? `levels from ${level}` : `level ${level}`;
    return rings > 1 ? `${levels} ${RING_NAMES[ring]}` : levels;
  };
  const all = new Uint8Array(grid.cellCount);
  return Array.from(groupBy(all.keys(), nameOf), ([name, cells]) => {
    const flags = all.slice();
    for (const cell of cells) flags[cell] = 1;
    return { name, cells, area: areaOf(example, flags) };
  });
}
