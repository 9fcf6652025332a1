/** Names a block of voxels for its colour and its form, as in "grey wall top". */
import { toneOf } from '../art/edges/edge-profile';
import { groupsOf, maxBy, range } from '../collections';
import { colorName } from '../inference/color-names';
import type { VoxelModel } from '../models/model';
import { AIR, voxelAt } from '../models/voxels';
import { sumOf } from '../numbers';

/** The voxels that lie one above another. */
interface Column {
  readonly x: number;
  readonly y: number;
  /** The levels of its voxels, from the bottom. */
  readonly filled: readonly number[];
}

const NEARLY_ALL = 0.9;
/** A quarter of the plan counts if it holds so much of what the fullest does. */
const LEAST_QUARTER = 0.4;
/** Fewer heights make a wall or a step. */
const SLOPE_HEIGHTS = 3;

/** The model must hold a voxel. */
export function moduleName(model: VoxelModel): string {
  const { width, height, levels } = model;
  const columns = range(width * height).map((at): Column => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return { x, y, filled: range(levels).filter((z) => voxelAt(model, x, y, z) !== AIR) };
  });
  return `${colorNameOf(model, columns)} ${formOf(model, columns)}`;
}

/** As seen from above, since what fills a module is mostly hidden. */
function colorNameOf(model: VoxelModel, columns: readonly Column[]): string {
  const tops = columns.flatMap(({ x, y, filled }) =>
    filled.slice(-1).map((z) => voxelAt(model, x, y, z)),
  );
  const [commonest] = maxBy(
    groupsOf(tops, (index) => index),
    ({ length }) => length,
  );
  return colorName(toneOf(model.palette[commonest]));
}

function formOf(model: VoxelModel, columns: readonly Column[]): string {
  const { levels, voxels } = model;
  if (sumOf(columns.map(({ filled }) => filled.length)) >= NEARLY_ALL * voxels.length)
    return 'solid';
  const stands = columns.some(({ filled }) => filled[0] === 0);
  const reachesTop = columns.some(({ filled }) => filled.at(-1) === levels - 1);
  if (stands && isSlope(columns)) return 'slope';

  // A wall is known by what it has over the floor that it stands on.
  const depths = columns.map(({ filled }) => filled.length).sort((a, b) => a - b);
  const slab = depths[Math.floor((1 - NEARLY_ALL) * depths.length)];
  const raised = columns.filter(({ filled }) => filled.length > slab + (slab > 0 ? levels / 4 : 0));
  if (raised.length === 0) {
    if (!stands) return reachesTop ? 'ceiling' : 'slab';
    return 2 * slab < levels ? 'floor' : 'top';
  }
  const plan = planOf(model, raised);
  if (!stands) return `upper ${plan}`;
  return reachesTop || slab > 0 ? plan : `${plan} top`;
}

/** Whether its top rises all one way, through several heights. */
function isSlope(columns: readonly Column[]): boolean {
  const topOf = ({ filled }: Column): number => filled.at(-1) ?? -1;
  return (['x', 'y'] as const).some((axis) => {
    const tops = groupsOf(columns, (column) => column[axis])
      .map((row) => row.map(topOf).sort((a, b) => a - b)[row.length >> 1])
      .filter((top) => top >= 0);
    const rises = tops.slice(1).map((top, at) => top - tops[at]);
    const isOneWay = rises.every((it) => it >= 0) || rises.every((it) => it <= 0);
    return isOneWay && new Set(tops).size >= SLOPE_HEIGHTS;
  });
}

/** By the sides of the cell that the columns reach, and the quarters that they fill. */
function planOf({ width, height }: VoxelModel, columns: readonly Column[]): string {
  const [west, east, north, south] = [
    columns.some(({ x }) => x === 0),
    columns.some(({ x }) => x === width - 1),
    columns.some(({ y }) => y === 0),
    columns.some(({ y }) => y === height - 1),
  ];
  const sides = [west, east, north, south].filter(Boolean).length;
  if (sides === 0) return 'post';
  if (sides === 1) return 'end';
  if (sides === 2) return west === east ? 'wall' : 'corner';
  if (sides === 3) return 'wall';
  const quarters = groupsOf(columns, ({ x, y }) => `${2 * x < width} ${2 * y < height}`).map(
    (quarter) => sumOf(quarter.map(({ filled }) => filled.length)),
  );
  const full = quarters.filter((it) => it >= LEAST_QUARTER * Math.max(...quarters)).length;
  return ['corner', 'wall', 'inner corner', 'block'][full - 1];
}
