/** Finds the cell in which a kit's models were drawn, from where their bounds agree. */
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import type { MeshModel, ModelCell, VoxelModel } from '../../models/model';
import { boxOfSurfaces } from '../../models/space';
import type { Box3 } from '../../models/space';
import { counted } from '../../words';

/** Where a cell begins along x and z, and its side. */
interface Square {
  readonly x: number;
  readonly z: number;
  readonly side: number;
}

/** Of the cell's side: a bound that is this near to a wall of the cell lies on it. */
const NEAR = 0.01;
/** Of a cell: a model may stick out this far without needing another. */
const OVERHANG = 0.35;
/** A cell is no flatter than this. Lower tops are those of floors. */
const LEAST_HEIGHT = 0.2;
/** The share of the models that must end at one height for it to be the cell's. */
const QUORUM = 0.2;
/** Each offers its own bounds as the cell, and is weighed against all the others. */
const MOST_CANDIDATES = 200;

export function boundsOfMesh({ surfaces }: MeshModel): Box3 | undefined {
  const box = boxOfSurfaces(surfaces);
  return box.min[0] <= box.max[0] ? box : undefined;
}

/** How many cells a model needs along one axis. `length` is in cells. */
export function cellsFor(length: number): number {
  return Math.max(1, Math.ceil(length - OVERHANG));
}

export function findMeshCell(models: readonly MeshModel[]): ModelCell | undefined {
  const all = models.flatMap((model) => boundsOfMesh(model) ?? []);
  const squares = all.slice(0, MOST_CANDIDATES).flatMap(squaresRound);
  if (squares.length === 0) return undefined;
  const scores = squares.map((square) => all.reduce((sum, it) => sum + fitOf(it, square), 0));
  const { x, z, side } = squares[scores.indexOf(Math.max(...scores))];
  const floor = tidy(
    agreedValues(
      all.map(({ min }) => min[1]),
      side,
    )[0].value,
    side,
  );
  const height = levelHeight(
    all.map(({ max }) => max[1] - floor),
    side,
  );
  return checked({
    size: [tidy(side, side), tidy(height, side), tidy(side, side)],
    origin: [tidy(x + side / 2, side), floor, tidy(z + side / 2, side)],
  });
}

function checked(cell: ModelCell): ModelCell {
  const most = LIMITS.modelUnits;
  const limit = counted(most, 'unit');
  if (cell.origin.some((it) => Math.abs(it) > most))
    throw new InputError(`The meshes lie more than ${limit} from their origin. Move them to it.`);
  if (cell.size.every((it) => it >= 1 / most && it <= most)) return cell;
  throw new InputError(
    `The meshes’ cell is ${cell.size.join('×')} units, and a side must be from ${1 / most} to ${limit}. Scale them.`,
  );
}

/** In voxels. A voxel model's box is drawn by its author, so the commonest one is the cell. */
export function findVoxelCell(models: readonly VoxelModel[]): { side: number; levels: number } {
  const sides = models.flatMap(({ width, height }) => [width, height]);
  const scoreOf = (side: number): number =>
    sides.reduce(
      (sum, it) => sum + (it === side ? 4 : it % side === 0 ? 2 : it > side ? -1 : 0),
      0,
    );
  const side = [...new Set(sides)].sort((a, b) => scoreOf(b) - scoreOf(a) || a - b)[0];
  const heights = models.map(({ levels }) => levels);
  const [commonest] = agreedValues(heights, 1);
  const isAgreed = commonest.count > models.length / 2;
  return { side, levels: isAgreed ? commonest.value : levelHeight(heights, side) };
}

/** The cells that a model may have been drawn in: round the origin, from it, or its own bounds. */
function squaresRound({ min, max }: Box3): Square[] {
  const sides = [max[0] - min[0], max[2] - min[2]].filter((side) => side > 0);
  return sides.flatMap((side) => [
    { x: -side / 2, z: -side / 2, side },
    ...[0, -side].flatMap((x) => [0, -side].map((z) => ({ x, z, side }))),
    { x: min[0], z: min[2], side },
  ]);
}

/** A point for each bound on a wall of the cell, and less for a model that the cell does not hold. */
function fitOf({ min, max }: Box3, { x, z, side }: Square): number {
  const wholeness = (value: number): number =>
    Math.max(0, 1 - Math.abs(value - Math.round(value)) / NEAR);
  const along = (axis: number, start: number): number => {
    const [from, to] = [min[axis], max[axis]].map((it) => (it - start) / side);
    if (cellsFor(to - from) > 1) return 3 * wholeness(to - from) - 2;
    // Models that were laid out side by side lie whole cells away.
    const shift = Math.floor((from + to) / 2);
    const excess = Math.max(shift - from, to - shift - 1, 0);
    const touching = wholeness(from) + wholeness(to);
    return touching - 4 * excess - (shift === 0 ? 0 : 0.25);
  };
  return along(0, x) + along(2, z);
}

function levelHeight(tops: readonly number[], side: number): number {
  const agreed = agreedValues(tops, side)
    .filter(({ count }) => count >= Math.max(2, QUORUM * tops.length))
    .map(({ value }) => value)
    .filter((top) => top >= LEAST_HEIGHT * side);
  const isCube = agreed.length === 0 || agreed.some((top) => Math.abs(top - side) < NEAR * side);
  return isCube ? side : Math.max(...agreed);
}

/** The commonest first, and of those the least. */
function agreedValues(values: readonly number[], side: number): { value: number; count: number }[] {
  const groups: { value: number; count: number }[] = [];
  for (const value of values.toSorted((a, b) => a - b)) {
    const last = groups.at(-1);
    if (last && value - last.value < (NEAR / 10) * side) last.count++;
    else groups.push({ value, count: 1 });
  }
  return groups.sort((a, b) => b.count - a.count);
}

/** Without the noise of 32-bit floats. */
function tidy(value: number, side: number): number {
  return Math.abs(value) < side * 1e-5 ? 0 : Number(value.toPrecision(6));
}
