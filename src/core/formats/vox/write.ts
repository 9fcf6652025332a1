/** Voxel models as MagicaVoxel files. */
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import type { VoxelModel } from '../../models/model';
import { AIR, PALETTE_LENGTH } from '../../models/voxels';
import { counted } from '../../words';
import { ChunkWriter, VOX_MAGIC } from './chunks';

const VERSION = 150;
const NONE = -1;

/** A model with its lower north-west corner at a place, in voxels: x east, y south and z up. */
export interface VoxInstance {
  /** Already turned: programs disagree on where a turned model of an odd size lies. */
  readonly model: VoxelModel;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly name?: string;
}

/** Its palette keeps its order. */
export function writeVox(model: VoxelModel): Uint8Array<ArrayBuffer> {
  return voxFile(model.palette, (out) => writeShape(out, model));
}

/** Each model is written once, however many instances it has. All must have the first one's palette. */
export function writeVoxScene(
  instances: readonly VoxInstance[],
  name: string,
): Uint8Array<ArrayBuffer> {
  // Each is a transform and a shape. The rest leaves room for the models.
  const most = LIMITS.voxNodes / 2 - 2 * LIMITS.variants;
  if (instances.length > most) {
    const given = counted(instances.length, 'module');
    throw new InputError(`the scene has ${given}; a .vox file holds ${counted(most, 'module')}`);
  }
  const models = [...new Set(instances.map(({ model }) => model))];
  return voxFile(models[0].palette, (out) => {
    for (const model of models) writeShape(out, model);
    writeNodes(out, name, instances, new Map(models.map((it, at) => [it, at])));
  });
}

function voxFile(
  palette: Uint32Array,
  writeScene: (out: ChunkWriter) => void,
): Uint8Array<ArrayBuffer> {
  const out = new ChunkWriter();
  out.text(VOX_MAGIC);
  out.value(VERSION);
  out.chunk('MAIN', [], () => {
    writeScene(out);
    const colors = new Uint32Array(PALETTE_LENGTH);
    colors.set(palette.subarray(1));
    out.chunk('RGBA', [new Uint8Array(colors.buffer)]);
  });
  return out.finish();
}

function writeShape(out: ChunkWriter, model: VoxelModel): void {
  const { width, height, levels, voxels } = model;
  if (Math.max(width, height, levels) > LIMITS.voxelSide) {
    const size = `${width}×${height}×${levels}`;
    throw new InputError(`a model is ${size} voxels; .vox holds ${LIMITS.voxelSide} a side`);
  }
  const list = new Uint8Array(4 * voxels.length);
  let count = 0;
  voxels.forEach((voxel, at) => {
    if (voxel === AIR) return;
    const row = Math.floor(at / width);
    const north = height - 1 - (row % height);
    list.set([at % width, north, Math.floor(row / height), voxel], 4 * count++);
  });
  out.chunk('SIZE', [width, height, levels]);
  out.chunk('XYZI', [count, list.subarray(0, 4 * count)]);
}

/** The scene stands on the middle of MagicaVoxel's world, which is not large. */
function writeNodes(
  out: ChunkWriter,
  sceneName: string,
  instances: readonly VoxInstance[],
  shapes: ReadonlyMap<VoxelModel, number>,
): void {
  const half = (length: number): number => Math.floor(length / 2);
  const east = half(instances.reduce((most, { x, model }) => Math.max(most, x + model.width), 0));
  const south = half(instances.reduce((most, { y, model }) => Math.max(most, y + model.height), 0));
  const nodeOf = (index: number): number => 2 + 2 * index;
  out.chunk('nTRN', [0, { _name: sceneName }, 1, NONE, NONE, 1, {}]);
  out.chunk('nGRP', [1, {}, instances.length, ...instances.map((_, index) => nodeOf(index))]);
  instances.forEach(({ model, x, y, z, name }, index) => {
    const { width, height, levels } = model;
    const middle = [x - east + half(width), south - y - height + half(height), z + half(levels)];
    const [node, frame] = [nodeOf(index), { _t: middle.join(' ') }];
    out.chunk('nTRN', [node, name ? { _name: name } : {}, node + 1, NONE, 0, 1, frame]);
    out.chunk('nSHP', [node + 1, {}, 1, shapes.get(model)!, {}]);
  });
}
