/** Reads and makes voxel models. */
import { getOrInsert } from '../collections';
import { CLEAR } from '../pixels/color';
import type { Color } from '../pixels/color';
import type { VoxelModel } from './model';

export type VoxelSize = Pick<VoxelModel, 'width' | 'height' | 'levels'>;

export const AIR = 0;
export const PALETTE_LENGTH = 256;

export function voxelIndex({ width, height }: VoxelSize, x: number, y: number, z: number): number {
  return x + width * (y + height * z);
}

/** AIR outside the model. */
export function voxelAt(model: VoxelModel, x: number, y: number, z: number): number {
  const isInside =
    x >= 0 && y >= 0 && z >= 0 && x < model.width && y < model.height && z < model.levels;
  return isInside ? model.voxels[voxelIndex(model, x, y, z)] : AIR;
}

/** All air. */
export function blankVoxels(
  { width, height, levels }: VoxelSize,
  palette: VoxelModel['palette'] = new Uint32Array(PALETTE_LENGTH),
): VoxelModel {
  const voxels = new Uint8Array(width * height * levels);
  return { kind: 'voxels', width, height, levels, voxels, palette };
}

/** `colorAt` gives CLEAR for air, and at most 255 other colours. */
export function voxelsFrom(
  { width, height, levels }: VoxelSize,
  colorAt: (x: number, y: number, z: number) => Color,
): VoxelModel {
  const indices = new Map([[CLEAR, AIR]]);
  const voxels = new Uint8Array(width * height * levels).map((_, at) => {
    const row = Math.floor(at / width);
    const color = colorAt(at % width, row % height, Math.floor(row / height));
    return getOrInsert(indices, color, () => indices.size);
  });
  const palette = new Uint32Array(PALETTE_LENGTH);
  palette.set([...indices.keys()]);
  return { kind: 'voxels', width, height, levels, voxels, palette };
}
