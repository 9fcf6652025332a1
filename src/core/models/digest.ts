/** Tells models apart by what they show. */
import { Memo } from '../memo';
import { digestOf } from '../pixels/raster';
import type { MaterialFinish, ImageFile, Model, ModelFile, Surface, Texture } from './model';

const known = new Memo<Model | Texture, string>();

/** Files store it, so it must never change. */
export function modelDigest(model: Model): string {
  return known.of(model, [], () => {
    if (model.kind === 'mesh') return digestOfText(model.surfaces.map(surfaceDigest).join());
    const { width, height, levels, voxels, palette } = model;
    const colors = new Uint32Array(voxels).map((voxel) => voxel && palette[voxel]);
    return digestOfText([width, height, levels, digestOfWords(colors)].join());
  });
}

/** The file that it came from, unless it has been edited since. */
export function unchangedFileOf(model: Model): ModelFile | undefined {
  return model.file?.digest === modelDigest(model) ? model.file : undefined;
}

/** The same for equal finishes. */
function finishKey(finish: MaterialFinish): string {
  return JSON.stringify(finish, (name, value: unknown) =>
    name === 'image' ? (value as ImageFile).contentKey : value,
  );
}

function surfaceDigest(surface: Surface): string {
  const { positions, normals, indices, colors, uvs, moreUvs = [], material } = surface;
  const { color, texture, isDoubleSided = false, isPixelated = false, alphaMode } = material;
  return [
    ...[positions, normals, indices, colors, uvs].map((it) => it && digestOfWords(it)),
    texture && known.of(texture, [], () => `${texture.width} ${digestOf(texture)}`),
    ...[color, isDoubleSided, isPixelated, alphaMode],
    ...moreUvs.map(digestOfWords),
    ...(material.wraps ?? []),
    ...(material.finish ? [finishKey(material.finish)] : []),
  ].join();
}

function digestOfText(text: string): string {
  return digestOfWords(Uint32Array.from(text, (letter) => letter.charCodeAt(0)));
}

function digestOfWords(words: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>): string {
  const pixels = new Uint32Array(words.buffer, words.byteOffset, words.length);
  return digestOf({ width: pixels.length, height: 1, pixels });
}
