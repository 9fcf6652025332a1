/** Cuts a scene of voxels into cells. */
import { sameItems } from '../collections';
import type { VoxelModel } from './model';
import { copyBlock } from './voxel-transforms';
import { blankVoxels } from './voxels';
import type { VoxelSize } from './voxels';

/** In voxels. */
export interface SceneCut {
  /** Of a cell. */
  readonly side: number;
  readonly height: number;
  /** From the scene's lower north-west corner to that of some cell. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface VoxelScene {
  readonly name: string;
  readonly model: VoxelModel;
  /** As much of it as the file or the author tells. */
  readonly cut: Partial<SceneCut>;
}

export interface CutScene extends VoxelSize {
  /** The different ones. */
  readonly blocks: readonly VoxelModel[];
  /** Indices into `blocks`, by level and then row. */
  readonly cells: Int32Array;
}

/** Nothing if it has more than `most` different blocks. A cell that lies mostly outside is left off, but for the top. */
export function cutScene(scene: VoxelModel, cut: SceneCut, most: number): CutScene | undefined {
  const { side, height } = cut;
  const [across, down] = [spanOf(scene.width, cut.x, side), spanOf(scene.height, cut.y, side)];
  const bottom = spanOf(scene.levels, cut.z, height).first;
  const size = {
    width: across.count,
    height: down.count,
    levels: Math.max(1, Math.ceil((scene.levels - bottom) / height)),
  };
  const cells = new Int32Array(size.width * size.height * size.levels);
  const blocks: VoxelModel[] = [];
  const byHash = new Map<number, number[]>();
  const box = { width: side, height: side, levels: height };
  let block = blankVoxels(box, scene.palette);
  for (let at = 0, z = 0; z < size.levels; z++) {
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++, at++) {
        copyBlock(
          scene,
          block,
          across.first + x * side,
          down.first + y * side,
          bottom + z * height,
        );
        const hash = hashOf(block.voxels);
        const known = byHash.get(hash) ?? [];
        cells[at] = known.find((it) => sameItems(blocks[it].voxels, block.voxels)) ?? blocks.length;
        if (cells[at] < blocks.length) continue;
        if (blocks.length === most) return undefined;
        byHash.set(hash, [...known, blocks.push(block) - 1]);
        block = { ...block, voxels: block.voxels.slice() };
      }
    }
  }
  return { ...size, blocks, cells };
}

function spanOf(length: number, offset: number, side: number): { first: number; count: number } {
  const first = offset - side * Math.ceil(offset / side - 0.5);
  return { first, count: Math.max(1, Math.round((length - first) / side)) };
}

function hashOf(voxels: Uint8Array): number {
  let hash = 0;
  for (const voxel of voxels) hash = Math.imul(hash ^ voxel ^ (hash >>> 15), 0x01000193) + 1;
  return hash;
}
