/** Natural borders for the regions of a coarse plan. */
import type { Lattice } from '../grid/grid';
import type { Size } from '../points';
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
    const blurred = boxBlur(lattice, boxBlur(lattice, Float32Array.from(flags), radius), radius);
    return blurred.map((near, cell) => near * Math.max(0.1, 1 + ROUGHNESS * noise[cell]));
  });
  return nearness.map((own) =>
    own.map((near, cell) => {
      let rival = OPEN_GROUND;
      for (const other of nearness) if (other !== own) rival = Math.max(rival, other[cell]);
      return SHARPNESS * (near - rival);
    }),
  );
}

function boxBlur(
  { width, height, wrapsX, wrapsY }: Lattice,
  values: Float32Array,
  radius: number,
): Float32Array {
  const pass = (from: Float32Array, length: number, wraps: boolean, step: number): Float32Array => {
    const to = new Float32Array(from.length);
    for (let line = 0; line < from.length / length; line++) {
      const first = step === 1 ? line * length : line;
      const valueAt = (at: number): number => from[first + step * lineAt(at, length, wraps)];
      let sum = 0;
      for (let at = -radius; at < radius; at++) sum += valueAt(at);
      for (let at = 0; at < length; at++) {
        sum += valueAt(at + radius);
        to[first + step * at] = sum / (2 * radius + 1);
        sum -= valueAt(at - radius);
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
  plan: Size,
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
  const enlarged = new Int32Array(width * height);
  const [near, weights] = [new Int32Array(4), new Float64Array(4)];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const across = (x + 0.5) * stepX - 0.5 + WARP.reach * east[cell];
      const down = (y + 0.5) * stepY - 0.5 + WARP.reach * south[cell];
      const [left, top] = [Math.floor(across), Math.floor(down)];
      weights.fill(0);
      let best = 0;
      for (let corner = 0; corner < 4; corner++) {
        const [column, row] = [left + (corner & 1), top + (corner >> 1)];
        near[corner] =
          kinds[lineAt(column, plan.width, wrapsX) + lineAt(row, plan.height, wrapsY) * plan.width];
        const first = near.indexOf(near[corner]);
        weights[first] += (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
        if (weights[first] > weights[best]) best = first;
      }
      enlarged[cell] = near[best];
    }
  }
  return enlarged;
}
