/** A field's levels at the corners of cells. */
import type { Grid, Lattice } from '../grid/grid';
import { Memo } from '../memo';
import type { Point } from '../points';
import { UnionFind } from '../union-find';
import { lineAt } from './noise';

/** Where each side of a square begins, from the cell's middle. */
const SQUARE_CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/**
 * By corner, then by cell: the mean of the cells round it. Corner n is where side n begins, and a cube
 * has the lower four, then the upper.
 */
export function atCorners(grid: Grid, levels: Float32Array): Float32Array[] {
  if (grid.plan !== grid) return atCubeCorners(grid, levels);
  const { lattice, cellType } = grid;
  if (lattice) return SQUARE_CORNERS.map((corner) => atSquareCorners(lattice, levels, corner));
  const [corners, { length }] = [cornerNumbers(grid), cellType.sides];
  const [sums, counts] = [new Float32Array(corners.length), new Uint16Array(corners.length)];
  for (let slot = 0; slot < corners.length; slot++) {
    sums[corners[slot]] += levels[(slot / length) | 0];
    counts[corners[slot]]++;
  }
  return cellType.sides.map((_, side) =>
    levels.map((_, cell) => {
      const corner = corners[cell * length + side];
      return sums[corner] / counts[corner];
    }),
  );
}

function atCubeCorners({ plan, levels: count }: Grid, levels: Float32Array): Float32Array[] {
  const size = plan.cellCount;
  const flat = Array.from({ length: count }, (_, z) =>
    atCorners(plan, levels.subarray(z * size, (z + 1) * size)),
  );
  return [-1, 1].flatMap((step) =>
    flat[0].map((_, corner) =>
      levels.map((_, cell) => {
        const at = (z: number): number | undefined => flat[z]?.[corner][cell % size];
        const z = Math.floor(cell / size);
        const own = at(z)!;
        // Below the floor and above the ceiling, a slope goes on as it was.
        return (own + (at(z + step) ?? 2 * own - (at(z - step) ?? own))) / 2;
      }),
    ),
  );
}

const knownCorners = new Memo<Grid, Int32Array>();

/** By cell, then by side: a number that all the sides which begin at one corner share. */
function cornerNumbers(grid: Grid): Int32Array {
  return knownCorners.of(grid, [], () => {
    const { cellType, cellCount } = grid;
    const { length } = cellType.sides;
    const corners = new UnionFind(cellCount * length);
    for (const { from, to, step = 1, offset, side, facing } of grid.seamRuns()) {
      const [near, far] = [cellType.directionOf(side), cellType.directionOf(facing)];
      // Both sides run clockwise, so each begins where the other ends.
      for (let cell = from; cell < to; cell += step) {
        corners.union(cell * length + near, (cell + offset) * length + ((far + 1) % length));
        corners.union(cell * length + ((near + 1) % length), (cell + offset) * length + far);
      }
    }
    return new Int32Array(cellCount * length).map((_, slot) => corners.find(slot));
  });
}

function atSquareCorners(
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
