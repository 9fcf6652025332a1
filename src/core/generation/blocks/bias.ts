/**
 * Whether a sweep of blocks could change what a map is made of. A line of cells is taken as a Markov
 * chain, in which each option is followed by one that fits it, drawn by weight.
 */
import type { Checkpoint } from '../../checkpoint';
import { distanceBetween, sumOf } from '../../numbers';
import { BitRows } from '../../solver/bit-rows';
import type { Options } from '../../solver/options';
import { Random } from '../../solver/random';

/** Half of the chain stands still at each step, so that a chequerboard's shares settle too. */
const STEPS = 64;
/** Total variations, tuned on side views and on terrain with rare shores. */
const MOST_DRIFT = 0.05;
const MOST_MEMORY = 3e-5;
/** A chain with more transitions would take longer than the map, so it is presumed biased. */
const MOST_TRANSITIONS = 2 ** 18;

/** Options that have the same successors. */
interface Group {
  readonly members: number[];
  readonly successors: readonly number[];
  readonly weight: number;
}

/**
 * There are two causes. Drift: lines end in other options than lines that run the opposite way, as
 * earth lies under sky, so the corner that is solved first decides the rest. Memory: how a line
 * begins still tells a block later, so a far border or preset would have changed the result.
 * `set` is the options that a free cell may take.
 */
export function isSweepBiased(
  options: Options,
  set: readonly number[],
  isUniform: boolean,
  checkpoint: Checkpoint,
): boolean {
  const { directions, opposites, weights } = options;
  const random = new Random(0);
  const [usual, skewed] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  for (const option of set) {
    usual[option] = weights[option];
    skewed[option] = weights[option] * random.fraction();
  }
  const ends: number[][] = [];
  for (let direction = 0; direction < directions; direction++) {
    const groups = groupsOf(options, set, direction, checkpoint);
    if (!groups) return true;
    const follow = (first: Float64Array): number[] => sharesAtEnd(first, groups, usual, checkpoint);
    const end = (ends[direction] = follow(usual));
    if (!isUniform && distanceBetween(end, follow(skewed)) > MOST_MEMORY) return true;
    const opposite = opposites[direction];
    if (opposite < direction && distanceBetween(end, ends[opposite]) > MOST_DRIFT) return true;
  }
  return false;
}

/** Nothing if they have too many successors. */
function groupsOf(
  { supports, directions, weights }: Options,
  set: readonly number[],
  direction: number,
  checkpoint: Checkpoint,
): Group[] | undefined {
  const allowed = new BitRows(weights.length * directions, weights.length, () => supports);
  const row = new BitRows(1, weights.length);
  const inSet = BitRows.single(weights.length, set);
  const groups = new Map<string, Group>();
  let transitions = 0;
  for (const option of set) {
    checkpoint();
    row.copyRow(0, allowed, option * directions + direction);
    row.keep(0, inSet);
    const key = row.words.join();
    if (!groups.has(key)) {
      const successors = row.members(0);
      if ((transitions += successors.length) > MOST_TRANSITIONS) return undefined;
      const weight = successors.reduce((sum, it) => sum + weights[it], 0);
      groups.set(key, { members: [], successors, weight });
    }
    groups.get(key)!.members.push(option);
  }
  return [...groups.values()];
}

/** By option, among the lines that meet no dead end. */
function sharesAtEnd(
  first: Float64Array,
  groups: readonly Group[],
  weights: Float64Array,
  checkpoint: Checkpoint,
): number[] {
  const shares = first.slice();
  const flows = new Float64Array(groups.length);
  for (let step = 0; step < STEPS; step++) {
    checkpoint();
    for (let group = 0; group < groups.length; group++) {
      const { members, weight } = groups[group];
      let moving = 0;
      for (let at = 0; at < members.length; at++) moving += shares[members[at]] /= 2;
      flows[group] = moving / weight;
    }
    for (let group = 0; group < groups.length; group++) {
      const { successors } = groups[group];
      for (let at = 0; at < successors.length; at++)
        shares[successors[at]] += flows[group] * weights[successors[at]];
    }
  }
  const total = sumOf(shares);
  return Array.from(shares, (share) => share / total);
}
