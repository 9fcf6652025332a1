/** Animation frames, which loop. */
import type { AnimationFrame } from '../document/game-data';
import type { Tileset } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import { sumOf } from '../numbers';
import { digestOf, hashOf, sameRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { variantFrames } from './art';

export type Frames = readonly AnimationFrame<Raster>[];

/** The frame that shows at a time, and how many milliseconds it has left. */
export function frameAt(frames: Frames, time: number): { image: Raster; left: number } {
  let left = -(time % sumOf(frames.map(({ duration }) => duration)));
  const { image } = frames.find(({ duration }) => (left += duration) > 0)!;
  return { image, left };
}

/** Equal frames in a row become one. Art that never changes has none. */
export function condensed(frames: Frames = []): Frames | undefined {
  const runs: AnimationFrame<Raster>[] = [];
  for (const { image, duration } of frames) {
    const last = runs.at(-1);
    const isSame = last && sameRaster(last.image, image);
    runs[runs.length - (isSame ? 1 : 0)] = {
      image,
      duration: duration + (isSame ? last.duration : 0),
    };
  }
  return runs.length > 1 ? runs : undefined;
}

export function framesDigestOf(frames?: Frames): string | undefined {
  const runs = condensed(frames);
  if (!runs) return undefined;
  const pixels = Uint32Array.from(runs.flatMap(({ image, duration }) => [hashOf(image), duration]));
  return digestOf({ width: 2, height: runs.length, pixels });
}

/** Of a whole that `compose` makes of some parts' art. The parts that move must be in step. */
export function composedFrames(
  parts: readonly { readonly image: Raster; readonly frames?: Frames }[],
  compose: (images: readonly Raster[]) => Raster,
): Frames | undefined {
  return parts
    .find(({ frames }) => frames)
    ?.frames?.map(({ duration }, at) => ({
      image: compose(parts.map(({ image, frames }) => frames?.[at].image ?? image)),
      duration,
    }));
}

/** By variant: the frames of those that move. */
export function framesByVariant(
  tileset: Tileset,
  variants: readonly Variant[],
): Map<number, Frames> {
  const moving = new Map(tileset.tiles.filter(({ frames }) => frames).map((it) => [it.id, it]));
  return new Map(
    variants.flatMap((variant, index) => {
      const tile = moving.get(variant.tileId);
      const frames = tile && variantFrames(tileset, tile, variant);
      return frames ? [[index, frames] as const] : [];
    }),
  );
}
