/** Finds the voxel under a pointer, by Amanatides and Woo's grid traversal. */
import { clamp } from '../numbers';
import type { Vector, VoxelModel } from './model';
import type { Voxel, VoxelAim } from './voxel-brush';
import { AIR, voxelAt } from './voxels';

const AXES = [0, 1, 2];

/**
 * The ray is in voxels, in glTF's axes. One that crosses the model's box and meets nothing ends on
 * the floor or a far wall, which is the face of a voxel just outside.
 */
export function castRay(
  model: VoxelModel,
  origin: Vector,
  direction: Vector,
): VoxelAim | undefined {
  const size = [model.width, model.levels, model.height];
  const steps = direction.map(Math.sign);
  const timeTo = (axis: number, plane: number): number => (plane - origin[axis]) / direction[axis];
  const spans = AXES.map((axis) => {
    if (steps[axis] !== 0) return [timeTo(axis, 0), timeTo(axis, size[axis])].sort((a, b) => a - b);
    return origin[axis] >= 0 && origin[axis] < size[axis] ? [-Infinity, Infinity] : [Infinity, 0];
  });
  let axis = AXES.reduce((last, it) => (spans[it][0] > spans[last][0] ? it : last));
  const entry = Math.max(0, spans[axis][0]);
  if (spans.some(([, exit]) => exit <= entry)) return undefined;

  const at = AXES.map((it) =>
    clamp(Math.floor(origin[it] + entry * direction[it]), 0, size[it] - 1),
  );
  const leaving = (it: number): number =>
    steps[it] === 0 ? Infinity : timeTo(it, at[it] + Math.max(0, steps[it]));
  while (at[axis] >= 0 && at[axis] < size[axis] && voxelAt(model, at[0], at[2], at[1]) === AIR) {
    axis = AXES.reduce((first, it) => (leaving(it) < leaving(first) ? it : first));
    at[axis] += steps[axis];
  }
  return { voxel: voxelOf(at), normal: voxelOf(AXES.map((it) => (it === axis ? -steps[it] : 0))) };
}

function voxelOf([x, z, y]: readonly number[]): Voxel {
  return { x, y, z };
}
