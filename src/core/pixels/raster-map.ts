import { hashOf } from './digest';
import { sameRaster } from './raster';
import type { Raster } from './raster';

/** A map whose keys are pictures, compared by their pixels. */
export class RasterMap<Value> {
  private readonly buckets = new Map<number, [Raster, Value][]>();

  get(key: Raster): Value | undefined {
    return this.buckets.get(hashOf(key))?.find(([other]) => sameRaster(key, other))?.[1];
  }

  /** The value that the picture already has, or else `value`, which it now gets. */
  getOrInsert(key: Raster, value: Value): Value {
    const known = this.get(key);
    if (known !== undefined) return known;
    const hash = hashOf(key);
    this.buckets.set(hash, [...(this.buckets.get(hash) ?? []), [key, value]]);
    return value;
  }
}
