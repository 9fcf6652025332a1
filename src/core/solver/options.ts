import type { Checkpoint } from '../checkpoint';
import { BitRows } from './bit-rows';

/** What the cells may hold, laid out as src/kernel/options.ts reads it. It can go to another thread. */
export interface Options {
  readonly directions: number;
  /** By direction: the one that leads back. */
  readonly opposites: readonly number[];
  /** By option. An option of weight 0 is taken only when nothing else is left. */
  readonly weights: readonly number[];
  /** By option, then by direction: the row of the options that may lie that way from it. */
  readonly supports: Int32Array;
  /** Options with the same support in a direction share an edge there. Most tilesets have few. */
  readonly edges: readonly Int32Array[];
  /** Whether there are many options that each fit only a few. Then no edges are listed. */
  readonly areSparse: boolean;
}

/** With no more options than this, finding the edges would cost more than it saves. */
const FEW_OPTIONS = 64;
/** Options are sparse when, on average, fewer than one in this many fits on a side. */
const SPARSENESS = 16;

/** `allowed` holds, by direction, a row for each option. */
export function describeOptions(
  weights: readonly number[],
  allowed: readonly BitRows[],
  opposites: readonly number[],
  checkpoint: Checkpoint,
): Options {
  const directions = allowed.length;
  const { wordsPerRow } = allowed[0];
  const supports = new Int32Array(weights.length * directions * wordsPerRow);
  for (let option = 0, at = 0; option < weights.length; option++) {
    checkpoint();
    for (const rows of allowed) {
      for (let word = 0; word < wordsPerRow; word++)
        supports[at++] = rows.words[option * wordsPerRow + word];
    }
  }
  const areMany = weights.length > FEW_OPTIONS;
  const areSparse = areMany && bitsIn(supports) * SPARSENESS < weights.length ** 2 * directions;
  const edges =
    areMany && !areSparse
      ? allowed.flatMap((rows, direction) => findEdges(rows, direction, checkpoint))
      : [];
  return { directions, opposites, weights, supports, edges, areSparse };
}

export function mayLieBeside(
  { supports: words, directions, weights }: Options,
  option: number,
  direction: number,
  neighbour: number,
): boolean {
  const wordsPerRow = words.length / (weights.length * directions);
  const word = words[(option * directions + direction) * wordsPerRow + (neighbour >> 5)];
  return (word & (1 << neighbour)) !== 0;
}

/** Whether each option of a row has support within it all round, so that equal cells agree. */
export function supportsItself(
  { supports, directions }: Options,
  rows: BitRows,
  row: number,
): boolean {
  const members = rows.members(row);
  const set = BitRows.single(rows.columns, members);
  const allowed = new BitRows(rows.columns * directions, rows.columns, () => supports);
  const isSupported = (option: number): boolean => {
    for (let slot = option * directions; slot < (option + 1) * directions; slot++) {
      if (!allowed.hasSomeOf(slot, set)) return false;
    }
    return true;
  };
  return members.length > 0 && members.every(isSupported);
}

function bitsIn(words: Int32Array): number {
  let count = 0;
  for (let at = 0; at < words.length; at++) {
    for (let bits = words[at]; bits !== 0; bits &= bits - 1) count++;
  }
  return count;
}

function findEdges(
  { rows, words, wordsPerRow }: BitRows,
  direction: number,
  checkpoint: Checkpoint,
): Int32Array[] {
  const edges = new Map<string, Int32Array>();
  for (let option = 0; option < rows; option++) {
    checkpoint();
    const support = words.subarray(option * wordsPerRow, (option + 1) * wordsPerRow);
    const key = support.join();
    let edge = edges.get(key);
    if (!edge) {
      edges.set(key, (edge = new Int32Array(2 + 2 * wordsPerRow)));
      edge[0] = direction;
      edge.set(support, 2 + wordsPerRow);
    }
    edge[2 + (option >> 5)] |= 1 << option;
  }
  return [...edges.values()];
}
