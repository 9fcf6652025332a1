import { getOrInsert } from '../collections';
import type { Model, Surface, Texture } from './model';

/** Gives a model the very textures that these, or those given to it before, already have. */
export function textureSharer(models: readonly Model[]): (model: Model) => Model {
  const known = new Map<string, Texture>();
  const shared = (surface: Surface): Surface => {
    const { material } = surface;
    const key = material.texture?.contentKey;
    if (key === undefined) return surface;
    const texture = getOrInsert(known, key, () => material.texture!);
    return texture === material.texture
      ? surface
      : { ...surface, material: { ...material, texture } };
  };
  const share = (model: Model): Model => {
    if (model.kind !== 'mesh') return model;
    const surfaces = model.surfaces.map(shared);
    return surfaces.every((it, at) => it === model.surfaces[at]) ? model : { ...model, surfaces };
  };
  for (const model of models) share(model);
  return share;
}
