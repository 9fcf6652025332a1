/** glTF's numbers for the ways to sample a texture. */
import { TEXTURE_WRAPS } from '../../../core/models/model';
import type { Sampling, TextureWrap } from '../../../core/models/model';

const NEAREST = 9728;
const WRAP_MODES = { repeat: 10497, clamp: 33071, mirror: 33648 };

export interface GltfSampler {
  readonly magFilter?: number;
  readonly minFilter?: number;
  readonly wrapS?: number;
  readonly wrapT?: number;
}

export function samplingOf({ magFilter, wrapS, wrapT }: GltfSampler = {}): Sampling {
  const wrapOf = (mode?: number): TextureWrap =>
    TEXTURE_WRAPS.find((it) => WRAP_MODES[it] === mode) ?? 'repeat';
  const wraps = [wrapOf(wrapS), wrapOf(wrapT)] as const;
  return {
    ...(magFilter === NEAREST && { isPixelated: true }),
    ...(wraps.some((it) => it !== 'repeat') && { wraps }),
  };
}

export function samplerOf({ isPixelated, wraps }: Sampling): GltfSampler {
  const [wrapS, wrapT] = [0, 1].map((axis) => WRAP_MODES[wraps?.[axis] ?? 'repeat']);
  return { ...(isPixelated && { magFilter: NEAREST, minFilter: NEAREST }), wrapS, wrapT };
}
