import { hashOf, sameRaster } from './raster';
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

/**
 * A cache of rasters made from others. It holds them weakly, or every raster in the undo history
 * would keep its turned and scaled copies alive.
 */
export class DerivedRasters {
  private readonly known = new WeakMap<Raster, WeakRef<Raster>>();

  constructor(private readonly derive: (source: Raster) => Raster) {}

  of(source: Raster): Raster {
    let derived = this.known.get(source)?.deref();
    if (!derived) this.known.set(source, new WeakRef((derived = this.derive(source))));
    return derived;
  }
}
