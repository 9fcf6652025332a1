import type { Orientation } from '../grid/cell-type';
import { SQUARE } from '../grid/square/square-cell';
import type { VoxelModel } from './model';
import { voxelIndex } from './voxels';

/** As a tile is in that orientation. */
export function turnedVoxels(model: VoxelModel, orientation: Orientation): VoxelModel {
  if (orientation === 0) return model;
  const { width, height, levels } = model;
  const size = orientation % 2 === 0 ? model : { width: height, height: width, levels };
  const voxels = new Uint8Array(model.voxels.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const to = SQUARE.orientPoint({ x: (x + 0.5) / width, y: (y + 0.5) / height }, orientation);
      const [toX, toY] = [Math.floor(to.x * size.width), Math.floor(to.y * size.height)];
      for (let z = 0; z < levels; z++)
        voxels[voxelIndex(size, toX, toY, z)] = model.voxels[voxelIndex(model, x, y, z)];
    }
  }
  return { ...model, width: size.width, height: size.height, voxels };
}
