/** The outside of a voxel model as triangles, by greedy meshing. */
import { Memo } from '../memo';
import { linearChannels } from '../pixels/linear';
import type { Surface, VoxelModel } from './model';
import { vectorFrom } from './space';
import { SurfaceBuilder } from './surface-builder';
import { AIR } from './voxels';

/** A rectangle of one colour in a slice, in the slice's two axes. */
interface Patch {
  readonly u: number;
  readonly v: number;
  readonly width: number;
  readonly height: number;
  readonly voxel: number;
}

/** In voxels, from the model's lower north-west corner. */
export function voxelSurface(model: VoxelModel): Surface {
  const builder = new SurfaceBuilder();
  const size = [model.width, model.levels, model.height];
  const strides = [1, model.width * model.height, model.width];
  for (const axis of [0, 1, 2]) {
    const [uAxis, vAxis] = [(axis + 1) % 3, (axis + 2) % 3];
    for (const sign of [1, -1]) {
      for (let depth = 0; depth < size[axis]; depth++) {
        const isOutermost = depth + sign < 0 || depth + sign === size[axis];
        const exposed = (u: number, v: number): number => {
          const at = depth * strides[axis] + u * strides[uAxis] + v * strides[vAxis];
          const isOpen = isOutermost || model.voxels[at + sign * strides[axis]] === AIR;
          return isOpen ? model.voxels[at] : AIR;
        };
        const plane = sign > 0 ? depth + 1 : depth;
        for (const { u, v, width, height, voxel } of patchesOf(size[uAxis], size[vAxis], exposed)) {
          const corners = (sign > 0 ? [0, 1, 3, 2] : [0, 2, 3, 1]).map((corner) => {
            const point = [plane, u + (corner & 1) * width, v + (corner >> 1) * height];
            return vectorFrom((it) => point[(it + 3 - axis) % 3]);
          });
          builder.addQuad(corners, linearChannels(model.palette[voxel]));
        }
      }
    }
  }
  return builder.build();
}

const faceCounts = new Memo<VoxelModel, number>();

/** Those that touch air or the outside, before any are merged. */
export function countFaces(model: VoxelModel): number {
  return faceCounts.of(model, [], () => {
    const { width, height, levels, voxels } = model;
    let count = 0;
    for (let at = 0, z = 0; z < levels; z++) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++, at++) {
          if (voxels[at] === AIR) continue;
          // Each run of voxels along an axis has a face at both ends.
          if (x === 0 || voxels[at - 1] === AIR) count += 2;
          if (y === 0 || voxels[at - width] === AIR) count += 2;
          if (z === 0 || voxels[at - width * height] === AIR) count += 2;
        }
      }
    }
    return count;
  });
}

function patchesOf(
  columns: number,
  rows: number,
  voxelOf: (u: number, v: number) => number,
): Patch[] {
  const left = new Uint8Array(columns * rows).map((_, at) =>
    voxelOf(at % columns, Math.floor(at / columns)),
  );
  const patches: Patch[] = [];
  left.forEach((voxel, at) => {
    if (voxel === AIR) return;
    const [u, v] = [at % columns, Math.floor(at / columns)];
    let [width, height] = [1, 0];
    while (u + width < columns && left[at + width] === voxel) width++;
    for (; v + height < rows; height++) {
      const row = left.subarray(at + height * columns, at + height * columns + width);
      if (row.some((other) => other !== voxel)) break;
      row.fill(AIR);
    }
    patches.push({ u, v, width, height, voxel });
  });
  return patches;
}
