/** The parts of a scene that get weights of their own: its levels, each in rings from the rim inwards. */
import { groupBy, groupsOf } from '../collections';
import { areaOf } from '../document/areas';
import type { Area, Example } from '../document/model';
import { gridOf, planSizeOf } from '../grid/grids';
import { entropyOf } from '../numbers';

export interface SceneRegion {
  readonly name: string;
  readonly reachesRim: boolean;
  readonly cells: readonly number[];
  readonly area: Area;
}

/** `inset` is that of its outermost cells. */
interface Ring {
  readonly tier: number;
  readonly inset: number;
  readonly cells: readonly number[];
  readonly bits: number;
}

/** Levels are grouped so that each group can have about so many rings. */
const RINGS_EACH = 2;
/** Two rings stay apart only if that saves this many bits for each of their cells. */
const LEAST_GAIN = 0.15;

/** Rings that hold much the same tiles are joined, until no more than `most` are left. `tiles` is by cell. */
export function regionsOf(example: Example, tiles: readonly string[], most: number): SceneRegion[] {
  const grid = gridOf(example);
  const { width, height } = planSizeOf(example);
  const levelsEach = Math.ceil(grid.levels / Math.max(1, Math.floor(most / RINGS_EACH)));
  const ringOf = (tier: number, inset: number, cells: readonly number[]): Ring => {
    const shares = groupsOf(cells, (it) => tiles[it]).map(({ length }) => length / cells.length);
    return { tier, inset, cells, bits: cells.length * entropyOf(shares) };
  };
  const insetOf = (cell: number): number => {
    const { x, y } = grid.onLevel(grid.placeOf(cell), 0);
    return Math.min(x, y, width - 1 - x, height - 1 - y);
  };
  const tiers = groupBy(tiles.keys(), (cell) =>
    Math.floor(cell / grid.plan.cellCount / levelsEach),
  );
  const rings = [...tiers].flatMap(([tier, cells]) =>
    Array.from(groupBy(cells, insetOf), ([inset, own]) => ringOf(tier, inset, own)),
  );

  const joinAt = (at: number): { ring: Ring; loss: number } | undefined => {
    const [outer, inner] = [rings[at], rings[at + 1]];
    if (!outer || outer.tier !== inner?.tier) return undefined;
    const ring = ringOf(outer.tier, outer.inset, [...outer.cells, ...inner.cells]);
    return { ring, loss: (ring.bits - outer.bits - inner.bits) / ring.cells.length };
  };
  const joins = rings.map((_, at) => joinAt(at));
  for (;;) {
    const losses = joins.map((it) => it?.loss ?? Infinity);
    const at = losses.indexOf(Math.min(...losses));
    const join = joins[at];
    if (!join || (rings.length <= most && join.loss > LEAST_GAIN)) break;
    rings.splice(at, 2, join.ring);
    joins.splice(at, 2, joinAt(at));
    if (at > 0) joins[at - 1] = joinAt(at - 1);
  }

  return rings.map(({ tier, inset, cells }) => {
    const flags = new Uint8Array(grid.cellCount);
    for (const cell of cells) flags[cell] = 1;
    const levels = levelsEach > 1 ? `levels from ${tier * levelsEach}` : `level ${tier}`;
    return {
      name: inset > 0 ? `${levels}, ${inset} in` : levels,
      reachesRim: inset === 0,
      cells,
      area: areaOf(example, flags),
    };
  });
}
