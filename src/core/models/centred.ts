import type { VoxelModel } from './model';
import { voxelAt, voxelIndex } from './voxels';

/** A voxel model is stretched over its cells, so one that was trimmed gets its air back. */
export function centredIn(model: VoxelModel, width: number, height: number): VoxelModel {
  const [dx, dy] = [width - model.width, height - model.height];
  if (!(dx + dy > 0 && dx >= 0 && dy >= 0 && Number.isInteger(width + height))) return model;
  const size = { width, height, levels: model.levels };
  const voxels = new Uint8Array(width * height * model.levels);
  for (let z = 0; z < size.levels; z++)
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++)
        voxels[voxelIndex(size, x, y, z)] = voxelAt(model, x - (dx >> 1), y - (dy >> 1), z);
  return { ...model, ...size, voxels };
}
