/** A search as plain data, which the window can replay without the solver. */
import type { Preview } from '../generation/generate';

/** A map with more cells is refused. Past any other, the recording is cut and leaps to the result. */
export const WATCH_LIMITS = {
  cells: 256 * 256,
  steps: 200_000,
  changes: 2_000_000,
  /** Of all the different sets of candidates together, at 32 options a word. */
  words: 2 ** 22,
  /** Words compared in looking for changes, which is where the time goes. */
  comparisons: 2 ** 31,
} as const;

export type Limits = Record<keyof typeof WATCH_LIMITS, number>;

export const STEP_KINDS = [
  /** What each cell may hold before any propagation. */
  'start',
  /** The conclusions that need no choice. */
  'settle',
  'choice',
  /** A choice that broke a count or a connection. */
  'breach',
  /** The way out of a contradiction. */
  'recovery',
  /** The map was full, but a count or a connection was not met. */
  'amendment',
  /** An attempt begins on the whole map. */
  'attempt',
  /** An attempt begins on one block of a large map. */
  'block',
  /** Cells from before are fitted to their surroundings. */
  'take-in',
  'give-up',
  /** Every choice has been ruled out. */
  'exhausted',
  /** A tile put down with no regard to its neighbours. */
  'scatter',
  /** To the map as the editor would show it. */
  'end',
] as const;

export type StepKind = (typeof STEP_KINDS)[number];

export interface Step {
  readonly kind: StepKind;
  /** Where a choice was made, or NO_CELL. */
  readonly cell: number;
  /** Where the step ran into a contradiction, or NO_CELL. */
  readonly fault: number;
}

/** The numbers that `Recording.steps` has for each step. END is where its changes end. */
export const [KIND, CELL, FAULT, END, STEP_FIELDS] = [0, 1, 2, 3, 4];

/** Every set of options that some cell has at some step. Cells name them by number. */
export interface SetTable {
  /** By option: its variant, or EMPTY in a masked cell. */
  readonly variantOf: readonly number[];
  /** By option. */
  readonly weights: readonly number[];
  /** A row of bits for each set. */
  readonly words: Int32Array;
  /** By set. */
  readonly sizes: Int32Array;
  /** By set, in bits. */
  readonly entropies: Float32Array;
}

export interface Recording {
  readonly sets: SetTable;
  readonly steps: Int32Array;
  /** Pairs of a cell and its old set XOR its new one, so that a change is its own undoing. */
  readonly changes: Int32Array;
  /** By step: the entropy of all cells together, in bits. */
  readonly entropies: Float32Array;
  /** Whether it reached a limit, so that its last step leaps to the end of the search. */
  readonly isCut: boolean;
  readonly result: Preview;
}
