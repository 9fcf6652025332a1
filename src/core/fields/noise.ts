/** Fractal gradient noise (Perlin). It uses only arithmetic that gives the same bits in every engine. */
import type { Lattice } from '../grid/grid';
import { clamp, scramble } from '../numbers';
import { ORIGIN } from '../points';
import { Random } from '../solver/random';

/** Each octave's features as a part of the first's, and its weight. */
const OCTAVES = [
  [1, 1],
  [0.47, 0.45],
  [0.22, 0.2],
] as const;
/** Of the first octave's lattice, in features. A patch of gradient noise is smaller than its cell. */
const SPACING = 1.25;
/** Sixteen directions. The sine is a quarter turn behind. */
const HALF_TURN = [1, 0.92, 0.71, 0.38, 0, -0.38, -0.71, -0.92];
const COSINES = Float64Array.of(...HALF_TURN, ...HALF_TURN.map((it) => -it));

/** By column or row: the lattice lines on either side, and how far it lies between them. */
interface Crossing {
  readonly before: number;
  readonly after: number;
  readonly along: number;
  readonly eased: number;
}

/**
 * By cell, from about -1 to 1, with features about `size` cells across. A value depends only on the
 * key and the cell's place, except that a map which wraps has a whole number of features.
 */
export function noiseOver(lattice: Lattice, size: number, key: number): Float32Array {
  const { width, height, wrapsX, wrapsY, origin = ORIGIN } = lattice;
  const values = new Float32Array(width * height);
  OCTAVES.forEach(([part, weight], octave) => {
    const random = new Random(key, octave);
    const spacing = Math.max(1, SPACING * size * part);
    const columns = crossings(origin.x, width, wrapsX, spacing, random.fraction());
    const rows = crossings(origin.y, height, wrapsY, spacing, random.fraction());
    const salt = random.bits();
    rows.forEach((row, y) =>
      addRow(values.subarray(y * width, (y + 1) * width), row, columns, salt, 1.5 * weight),
    );
  });
  return values;
}

function addRow(
  values: Float32Array,
  row: Crossing,
  columns: readonly Crossing[],
  salt: number,
  weight: number,
): void {
  const north = scramble(salt + row.before);
  const south = scramble(salt + row.after);
  const { along: down, eased: easedDown } = row;
  for (let x = 0; x < values.length;) {
    // The four gradients stay the same until the next lattice line.
    const { before, after } = columns[x];
    const nw = scramble(north + before) & 15;
    const ne = scramble(north + after) & 15;
    const sw = scramble(south + before) & 15;
    const se = scramble(south + after) & 15;
    for (; x < values.length && columns[x].before === before; x++) {
      const { along, eased } = columns[x];
      const top = mix(slope(nw, along, down), slope(ne, along - 1, down), eased);
      const bottom = mix(slope(sw, along, down - 1), slope(se, along - 1, down - 1), eased);
      values[x] += weight * mix(top, bottom, easedDown);
    }
  }
}

function slope(direction: number, x: number, y: number): number {
  return COSINES[direction] * x + COSINES[(direction + 12) & 15] * y;
}

function crossings(
  first: number,
  length: number,
  wraps: boolean,
  spacing: number,
  shift: number,
): Crossing[] {
  const period = wraps ? Math.max(2, Math.round(length / spacing)) : Infinity;
  return Array.from({ length }, (_, at) => {
    const place = shift + (wraps ? (at * period) / length : (first + at) / spacing);
    const line = Math.floor(place);
    const along = place - line;
    return { before: line % period, after: (line + 1) % period, along, eased: smoothstep(along) };
  });
}

export function mix(from: number, to: number, along: number): number {
  return from + (to - from) * along;
}

export function smoothstep(along: number): number {
  return along * along * (3 - 2 * along);
}

/** The column or row that stands for one which may lie beyond the map. */
export function lineAt(at: number, length: number, wraps: boolean): number {
  return wraps ? ((at % length) + length) % length : clamp(at, 0, length - 1);
}
