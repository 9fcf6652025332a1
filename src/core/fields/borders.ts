/** Natural borders for the regions of a coarse plan. */
import type { Lattice } from '../grid/grid';
import { ORIGIN } from '../points';
import type { Rect } from '../points';
import { Random } from '../solver/random';
import { lineAt, noiseOver } from './noise';

/** What a zone must outweigh where no other is near. So it also frays where it has no neighbour. */
const OPEN_GROUND = 0.14;
/** A zone's nearness is taken as up to about this much more or less than it is. */
const ROUGHNESS = 0.9;
/** A difference in nearness of one over this pulls fully. */
const SHARPNESS = 50;
/** How far a plan's cells are moved, and over what distance that changes, in cells of the plan. */
const WARP = { reach: 0.55, size: 1.3 };

/** By zone, then by cell: above 0 where that zone is the nearest, by a blurred and noisy measure. */
export function borderLevels(
  lattice: Lattice,
  zones: readonly Uint8Array[],
  inset: number,
  seed: number,
): Float32Array[] {
  const radius = inset + 1;
  const nearness = zones.map((flags, zone) => {
    const noise = noiseOver(lattice, 2 * radius, new Random(seed, -1, zone).bits());
    const blurred = boxBlur(lattice, boxBlur(lattice, new Float32Array(flags), radius), radius);
    for (let cell = 0; cell < blurred.length; cell++)
      blurred[cell] *= Math.max(0.1, 1 + ROUGHNESS * noise[cell]);
    return blurred;
  });
  const levels = nearness.map(({ length }) => new Float32Array(length));
  for (let cell = 0; cell < lattice.width * lattice.height; cell++) {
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

/**
 * Enlarges a plan `ratio` times without showing its cells. Each place is moved by noise (domain
 * warping), and takes the kind that weighs most among the four cells round it.
 */
export function enlargedSmoothly(
  plan: Rect,
  kinds: Int32Array,
  lattice: Lattice,
  ratio: number,
  seed: number,
): Int32Array {
  const { width, height, wrapsX, wrapsY } = lattice;
  const [east, south] = [0, 1].map((axis) =>
    noiseOver(lattice, WARP.size * ratio, new Random(seed, -2, axis).bits()),
  );
  // A plan's last cells may be cut short, and must still meet its first where the map wraps.
  const [stepX, stepY] = [
    wrapsX ? plan.width / width : 1 / ratio,
    wrapsY ? plan.height / height : 1 / ratio,
  ];
  const { origin = ORIGIN } = lattice;
  const enlarged = new Int32Array(width * height);
  const [near, weights] = [new Int32Array(4), new Float64Array(4)];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const across = (origin.x + x + 0.5) * stepX - 0.5 + WARP.reach * east[cell];
      const down = (origin.y + y + 0.5) * stepY - 0.5 + WARP.reach * south[cell];
      const [left, top] = [Math.floor(across), Math.floor(down)];
      weights.fill(0);
      let best = 0;
      for (let corner = 0; corner < 4; corner++) {
        const [column, row] = [left + (corner & 1), top + (corner >> 1)];
        near[corner] =
          kinds[
            lineAt(column - plan.x, plan.width, wrapsX) +
              lineAt(row - plan.y, plan.height, wrapsY) * plan.width
          ];
        const first = near.indexOf(near[corner]);
        weights[first] += (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
        if (weights[first] > weights[best]) best = first;
      }
      enlarged[cell] = near[best];
    }
  }
  return enlarged;
}
