/** Art past the limit of a tile's side comes in smaller. */
import { LIMITS } from '../../limits';
import type { Raster } from '../../pixels/raster';
import { resample } from '../../pixels/resample';
import type { Size } from '../../points';
import { sizeOf } from '../../words';
import type { NamedImage } from './slice';

/** 1 for a size that fits. A whole number keeps enlarged pixel art sharp. */
export function shrinkFactor({ width, height }: Size): number {
  return Math.ceil(Math.max(width, height) / LIMITS.tileSide);
}

export function shrunkSize(size: Size, factor: number = shrinkFactor(size)): Size {
  return { width: Math.ceil(size.width / factor), height: Math.ceil(size.height / factor) };
}

export function shrink(image: Raster, factor: number = shrinkFactor(image)): Raster {
  return resample(image, shrunkSize(image, factor));
}

export function withShrunkImage<T extends Omit<NamedImage, 'name'>>(item: T, factor?: number): T {
  const image = shrink(item.image, factor);
  if (image === item.image) return item;
  const frames = item.frames?.map((it) => ({ ...it, image: shrink(it.image, factor) }));
  return { ...item, image, frames };
}

/** A sentence for each different size that does not fit. */
export function shrinkNotes(sizes: readonly (Size | undefined)[]): string[] {
  const notes = sizes.flatMap((size) =>
    size && shrinkFactor(size) > 1
      ? `A tile is at most ${LIMITS.tileSide} pixels a side, so importing shrinks ${sizeOf(size)} to ${sizeOf(shrunkSize(size))}.`
      : [],
  );
  return [...new Set(notes)];
}
