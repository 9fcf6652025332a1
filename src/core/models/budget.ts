/** The limits on models, each by itself and all together. */
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { sumOf } from '../numbers';
import type { Size } from '../points';
import { counted } from '../words';
import type { Model, Texture, VoxelModel } from './model';
import { countFaces } from './voxel-surface';
import type { VoxelSize } from './voxels';

/** Readers ask it before they do the work, and it throws when a limit would be passed. */
export class ModelBudget {
  private readonly spent = { triangles: 0, voxels: 0, faces: 0, texturePixels: 0, modelBytes: 0 };
  private readonly seen = new Set<Texture | string>();

  addTriangles(count: number): void {
    if (count > LIMITS.modelTriangles) {
      const most = counted(LIMITS.modelTriangles, 'triangle');
      throw new InputError(`has ${counted(count, 'triangle')}; the limit for a module is ${most}`);
    }
    this.spend('triangles', count, 'triangle');
  }

  addVoxels({ width, height, levels }: VoxelSize): void {
    const count = width * height * levels;
    if (Math.max(width, height, levels) > LIMITS.voxelSide || count > LIMITS.modelVoxels) {
      const most = `${LIMITS.voxelSide} a side and ${counted(LIMITS.modelVoxels, 'voxel')} in all`;
      throw new InputError(
        `is ${width}×${height}×${levels} voxels; the limit for a module is ${most}`,
      );
    }
    this.spend('voxels', count, 'voxel');
  }

  /** A model that is full of holes has far more of them than its size suggests. */
  addFaces(model: VoxelModel): void {
    const count = countFaces(model);
    if (count > LIMITS.modelFaces) {
      const [given, most] = [count, LIMITS.modelFaces].map((it) => counted(it, 'voxel face'));
      throw new InputError(`shows ${given}; the limit for a module is ${most}`);
    }
    this.spend('faces', count, 'voxel face');
  }

  addTexture({ width, height }: Size): void {
    this.spend('texturePixels', width * height, 'texture pixel');
  }

  addBytes({ length }: Uint8Array): void {
    this.spend('modelBytes', length, 'byte');
  }

  /** For each tile that has a model, since each crosses to the window with its own copy. */
  addCopy(model: Model): void {
    if (model.file) this.addBytes(model.file.bytes);
    if (model.kind === 'mesh')
      return this.addTriangles(sumOf(model.surfaces.map(({ indices }) => indices.length / 3)));
    this.addVoxels(model);
    this.addFaces(model);
  }

  /** With its textures, each of which counts once. */
  add(model: Model): void {
    this.addCopy(model);
    if (model.kind === 'voxels') return;
    for (const { texture } of model.surfaces.map(({ material }) => material))
      if (texture && this.isNew(texture.contentKey ?? texture)) this.addTexture(texture);
  }

  private isNew(thing: Texture | string): boolean {
    return this.seen.size < this.seen.add(thing).size;
  }

  private spend(kind: keyof ModelBudget['spent'], count: number, noun: string): void {
    this.spent[kind] += count;
    if (this.spent[kind] <= LIMITS[kind]) return;
    throw new InputError(
      `takes the models past the limit of ${counted(LIMITS[kind], noun)} in all`,
    );
  }
}
