/** What the solver is asked. It knows cells, options and directions only as indices. */
import type { BitRows } from './bit-rows';
import type { Budget } from './budget';
import type { Kernel } from './kernel';
import type { Constraint } from './constraint';
import type { Random } from './random';
import type { Running } from './running';
import type { Wave } from './wave';

export const ORDERS = ['entropy', 'entropy-scan', 'fewest', 'scanline', 'random'] as const;
export const RECOVERIES = ['repair', 'backtrack', 'restart', 'stop'] as const;

export type Order = (typeof ORDERS)[number];
export type RecoveryName = (typeof RECOVERIES)[number];

/** 'impossible' is proved. 'budget' only says that the search ended without a solution. */
export type Outcome = 'solved' | 'impossible' | 'budget';

/** In place of an option: the cell holds nothing. */
export const EMPTY = -1;

/** A solution to a problem much like this one. */
export interface Earlier {
  /** By cell: its option then, or EMPTY. */
  readonly cells: Int32Array;
  /** Another roll fills the open cells differently. */
  readonly roll: number;
}

export interface Problem {
  readonly kernel: Kernel;
  /**
   * By cell, then by direction: a cell, or NO_CELL. That cell has this one in the opposite direction.
   * A function, since a map that is solved in blocks may never need the whole table.
   */
  readonly neighbours: () => Int32Array;
  /** For each cell, the options that it may take. */
  readonly start: BitRows;
  /** True only if all those rows are the same. */
  readonly isUniform?: boolean;
  /** What must hold of the solution as a whole. */
  readonly constraints: readonly Constraint[];
  /** With this, the solution differs from it only where it must. */
  readonly earlier?: Earlier;
  readonly guide?: Guide;
  readonly draft?: Drafter;
  readonly bias?: Bias;
}

/**
 * Makes weights vary from cell to cell. In each channel, an option's weight is halved as often as the
 * size of the cell's pull times the option's cost. It rules nothing out.
 */
export interface Bias {
  readonly channels: number;
  /** By cell, then by channel. */
  readonly pulls: Int16Array;
  /** By option, then by channel: its cost under a positive pull, then under a negative one. */
  readonly costs: Float32Array;
}

/**
 * A quick way to fill every cell with one of its options in the wave so that neighbours agree. Repair
 * then sees to the constraints. It may fail, and give nothing.
 */
export type Drafter = (wave: Wave, random: Random) => Int32Array | undefined;

/** Gives one of the options that a cell has left. */
export type Picker = (cell: number) => number;

/** One try at a solution that keeps what it can of a draft. */
export type DraftRepair = (
  problem: Problem,
  draft: Int32Array,
  budget: Budget,
) => Running<Int32Array | undefined>;

/** Sways which solution is found. It does not change what counts as one. */
export interface Guide {
  /** What the first repair begins from. By cell: one of its `start` options, or EMPTY. They agree. */
  outline(problem: Problem, seed: number, repair: DraftRepair): Running<Int32Array | undefined>;
  /** Takes the place of the draw by weight, for one wave. */
  picker(wave: Wave, random: Random): Picker;
}
