/** The outside of a voxel model as triangles, by greedy meshing. */
import { channels } from '../pixels/color';
import type { Surface, VoxelModel } from './model';
import { AIR, voxelAt } from './voxels';

/** A rectangle of one colour in a slice, in the slice's two axes. */
interface Patch {
  readonly u: number;
  readonly v: number;
  readonly width: number;
  readonly height: number;
  readonly voxel: number;
}

/** From a byte of sRGB to a share of full light. */
export function linearOf(byte: number): number {
  const share = byte / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

/** In voxels, from the model's lower north-west corner. */
export function voxelSurface(model: VoxelModel): Surface {
  const [positions, normals, colors, indices]: number[][] = [[], [], [], []];
  const size = [model.width, model.levels, model.height];
  for (const axis of [0, 1, 2]) {
    const [uAxis, vAxis] = [(axis + 1) % 3, (axis + 2) % 3];
    const point = [0, 0, 0];
    const moveTo = (depth: number, u: number, v: number): number[] => {
      [point[axis], point[uAxis], point[vAxis]] = [depth, u, v];
      return point;
    };
    const read = (depth: number, u: number, v: number): number => {
      moveTo(depth, u, v);
      return voxelAt(model, point[0], point[2], point[1]);
    };
    for (const sign of [1, -1]) {
      for (let depth = 0; depth < size[axis]; depth++) {
        const exposed = (u: number, v: number): number =>
          read(depth + sign, u, v) === AIR ? read(depth, u, v) : AIR;
        for (const { u, v, width, height, voxel } of patchesOf(size[uAxis], size[vAxis], exposed)) {
          const first = positions.length / 3;
          const color = channels(model.palette[voxel]).slice(0, 3).map(linearOf);
          for (const corner of [0, 1, 3, 2]) {
            const plane = sign > 0 ? depth + 1 : depth;
            positions.push(...moveTo(plane, u + (corner & 1) * width, v + (corner >> 1) * height));
            normals.push(...moveTo(sign, 0, 0));
            colors.push(...color);
          }
          const order = sign > 0 ? [0, 1, 2, 0, 2, 3] : [0, 2, 1, 0, 3, 2];
          indices.push(...order.map((at) => first + at));
        }
      }
    }
  }
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    colors: new Float32Array(colors),
    indices: new Uint32Array(indices),
    material: VOXEL_MATERIAL,
  };
}

const VOXEL_MATERIAL: Surface['material'] = { name: 'voxels', color: [1, 1, 1, 1] };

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
