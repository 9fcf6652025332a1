import { clamp } from '../numbers';

/** One figure over many runs. Of equal extremes, that of the lowest seed is named. */
export interface Spread {
  readonly mean: number;
  readonly min: number;
  readonly minSeed: number;
  readonly max: number;
  readonly maxSeed: number;
}

/** The running totals behind a spread. */
export interface Accumulator extends Omit<Spread, 'mean'> {
  readonly count: number;
  readonly sum: number;
}

/** Sums of multiples of this are exact, and so do not depend on their order. */
const GRAIN = 2 ** -18;

export function accumulatorOf(value: number, seed: number): Accumulator {
  const sum = Math.round(value / GRAIN) * GRAIN;
  return { count: 1, sum, min: value, minSeed: seed, max: value, maxSeed: seed };
}

export function joinAccumulators(a: Accumulator | undefined, b: Accumulator): Accumulator {
  if (!a) return b;
  const { min, minSeed } = (a.min - b.min || a.minSeed - b.minSeed) < 0 ? a : b;
  const { max, maxSeed } = (b.max - a.max || a.maxSeed - b.maxSeed) < 0 ? a : b;
  return { count: a.count + b.count, sum: a.sum + b.sum, min, minSeed, max, maxSeed };
}

export function spreadOf(accumulator?: Accumulator): Spread | null {
  if (!accumulator) return null;
  const { count, sum, ...extremes } = accumulator;
  return { mean: clamp(sum / count, accumulator.min, accumulator.max), ...extremes };
}
