/** Crops, pads, scales and turns voxel models. */
import type { Orientation } from '../grid/cell-type';
import { isQuarterTurn, SQUARE } from '../grid/square/square-cell';
import type { VoxelModel } from './model';
import { blankVoxels, voxelAt, voxelIndex } from './voxels';
import type { VoxelSize } from './voxels';

/** The box of that size whose lower north-west corner lies there. What lies outside the model is air. */
export function croppedVoxels(
  model: VoxelModel,
  size: VoxelSize,
  x: number = 0,
  y: number = 0,
  z: number = 0,
): VoxelModel {
  const block = blankVoxels(size, model.palette);
  copyBlock(model, block, x, y, z);
  return block;
}

/** As `croppedVoxels`, into a block that is used again. */
export function copyBlock(
  model: VoxelModel,
  block: VoxelModel,
  left: number,
  north: number,
  bottom: number,
): void {
  const [source, target] = [model.voxels, block.voxels.fill(0)];
  const [from, to] = [Math.max(0, -left), Math.min(block.width, model.width - left)];
  for (let z = Math.max(0, -bottom); z < Math.min(block.levels, model.levels - bottom); z++) {
    for (let y = Math.max(0, -north); y < Math.min(block.height, model.height - north); y++) {
      const read = voxelIndex(model, left, north + y, bottom + z);
      const write = voxelIndex(block, 0, y, z);
      for (let x = from; x < to; x++) target[write + x] = source[read + x];
    }
  }
}

/** A voxel model is stretched over its cells, so one that was trimmed gets its air back. */
export function centredIn(model: VoxelModel, width: number, height: number): VoxelModel {
  const [dx, dy] = [width - model.width, height - model.height];
  if (!(dx + dy > 0 && dx >= 0 && dy >= 0 && Number.isInteger(width + height))) return model;
  return croppedVoxels(model, { ...model, width, height }, -(dx >> 1), -(dy >> 1));
}

/** `source` gives the old column, row or level that a new one repeats. */
export function resampledVoxels(
  model: VoxelModel,
  size: VoxelSize,
  source: (at: number, side: keyof VoxelSize) => number,
): VoxelModel {
  const resampled = blankVoxels(size, model.palette);
  for (let at = 0, z = 0; z < size.levels; z++) {
    for (let y = 0; y < size.height; y++) {
      const [row, level] = [source(y, 'height'), source(z, 'levels')];
      for (let x = 0; x < size.width; x++)
        resampled.voxels[at++] = voxelAt(model, source(x, 'width'), row, level);
    }
  }
  return resampled;
}

/** As a tile is in that orientation. */
export function turnedVoxels(model: VoxelModel, orientation: Orientation): VoxelModel {
  if (orientation === 0) return model;
  const { width, height, levels } = model;
  const size = isQuarterTurn(orientation) ? { width: height, height: width, levels } : model;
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
