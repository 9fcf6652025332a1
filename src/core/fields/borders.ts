/** Natural borders for the regions of a coarse plan. */
import type { Lattice } from '../grid/grid';
import { Random } from '../solver/random';
import { lineAt, noiseOver } from './noise';
import type { FieldPlane } from './plane';

/** What a zone must outweigh where no other is near. So it also frays where it has no neighbour. */
const OPEN_GROUND = 0.14;
/** A zone's nearness is taken as up to about this much more or less than it is. */
const ROUGHNESS = 0.9;
/** A difference in nearness of one over this pulls fully. */
const SHARPNESS = 50;

/** By zone, then by cell: above 0 where that zone is the nearest, by a blurred and noisy measure. */
export function borderLevels(
  plane: FieldPlane,
  zones: readonly Uint8Array[],
  inset: number,
  seed: number,
): Float32Array[] {
  const { raster } = plane;
  const radius = inset + 1;
  const nearness = zones.map((flags, zone) => {
    const noise = noiseOver(raster, 2 * radius, new Random(seed, -1, zone).bits());
    const inside = plane.toRaster(new Float32Array(flags));
    const blurred = boxBlur(raster, boxBlur(raster, inside, radius), radius);
    for (let cell = 0; cell < blurred.length; cell++)
      blurred[cell] *= Math.max(0.1, 1 + ROUGHNESS * noise[cell]);
    return plane.toCells(blurred);
  });
  const levels = nearness.map(({ length }) => new Float32Array(length));
  for (let cell = 0; cell < zones[0].length; cell++) {
    let first = OPEN_GROUND;
    let second = OPEN_GROUND;
    for (const own of nearness) {
      second = Math.max(second, Math.min(first, own[cell]));
      first = Math.max(first, own[cell]);
    }
    for (let zone = 0; zone < zones.length; zone++) {
      const near = nearness[zone][cell];
      levels[zone][cell] = SHARPNESS * (near - (near === first ? second : first));
    }
  }
  return levels;
}

function boxBlur(
  { width, height, wrapsX, wrapsY }: Lattice,
  values: Float32Array,
  radius: number,
): Float32Array {
  const pass = (from: Float32Array, length: number, wraps: boolean, step: number): Float32Array => {
    const to = new Float32Array(from.length);
    // The window of place `at` runs from `offsets[at]` to `offsets[at + reach]`.
    const reach = 2 * radius;
    const offsets = new Int32Array(length + reach).map(
      (_, at) => step * lineAt(at - radius, length, wraps),
    );
    for (let line = 0; line < from.length / length; line++) {
      const first = step === 1 ? line * length : line;
      let sum = 0;
      for (let at = 0; at < reach; at++) sum += from[first + offsets[at]];
      for (let at = 0; at < length; at++) {
        sum += from[first + offsets[at + reach]];
        to[first + step * at] = sum / (reach + 1);
        sum -= from[first + offsets[at]];
      }
    }
    return to;
  };
  return pass(pass(values, width, wrapsX, 1), height, wrapsY, width);
}
