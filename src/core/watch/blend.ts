import { rgba } from '../pixels/color';
import { rasterFrom, scaleRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { resample } from '../pixels/resample';
import { sameSize } from '../points';
import type { Size } from '../points';
import type { Candidate, CandidateSets } from './candidate-sets';

/** So that an open cell looks open, even when one candidate outweighs all the rest. */
const OPEN_OPACITY = 0.6;
const MOST_PIXELS = 32 * 32;
/** The pixels of all variants together. With many variants blends get coarser, not slower. */
const MOST_PIXELS_MIXED = 2 ** 17;
const MOST_PIXELS_KEPT = 2 ** 24;

/** A picture for each set of candidates: its one variant's art, or the mean of them all by chance. */
export class Blends {
  /** That at which art is mixed, and that of a blend. */
  private readonly size: Size;
  private readonly shownSize: Size;
  private readonly known = new Map<number, Raster | undefined>();
  /** By variant: its art at the size of a blend. */
  private readonly reduced: (Raster | undefined)[] = [];

  /** `arts` is by variant. Art that overlaps is never stretched to its cell, so it `keepsSize`. */
  constructor(
    private readonly sets: CandidateSets,
    private readonly arts: readonly (Raster | undefined)[],
    { width, height }: Size,
    keepsSize: boolean = false,
  ) {
    const most = Math.min(MOST_PIXELS, MOST_PIXELS_MIXED / arts.length);
    const scale = Math.min(1, Math.sqrt(most / (width * height)));
    this.size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    this.shownSize = keepsSize ? { width, height } : this.size;
  }

  /** The same object each time, for as long as there is room to keep it. */
  of(set: number): Raster | undefined {
    const { known, shownSize: size } = this;
    const kept = known.get(set);
    if (kept || known.has(set)) return kept;
    if (known.size * size.width * size.height > MOST_PIXELS_KEPT) known.clear();
    const candidates = this.sets.candidatesIn(set);
    const picture =
      candidates.length > 1 ? this.mix(candidates) : this.arts[candidates.at(0)?.variant ?? -1];
    known.set(set, picture);
    return picture;
  }

  private mix(candidates: readonly Candidate[]): Raster {
    const { size } = this;
    const sums = new Float32Array(4 * size.width * size.height);
    for (const { variant, chance } of candidates) {
      const art = this.arts[variant];
      if (!art) continue;
      const { pixels } = (this.reduced[variant] ??= resample(art, size));
      for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += 4) {
        const color = pixels[pixel];
        // Weighted by opacity, or clear pixels would darken the blend.
        const weight = chance * (color >>> 24);
        sums[at] += weight * (color & 255);
        sums[at + 1] += weight * ((color >>> 8) & 255);
        sums[at + 2] += weight * ((color >>> 16) & 255);
        sums[at + 3] += weight;
      }
    }
    const blend = rasterFrom(size, (x, y) => {
      const at = 4 * (x + y * size.width);
      const mean = (channel: number): number => Math.round(sums[at + channel] / sums[at + 3]);
      return rgba(mean(0), mean(1), mean(2), Math.round(OPEN_OPACITY * sums[at + 3]));
    });
    return sameSize(size, this.shownSize) ? blend : scaleRaster(blend, this.shownSize);
  }
}
