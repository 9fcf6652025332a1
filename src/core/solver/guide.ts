import type { BitRows } from './bit-rows';
import type { Random } from './random';
import type { Wave } from './wave';

/** Gives one of the options that a cell has left. */
export type Picker = (cell: number) => number;

/** Sways which solution is found. It has no say in what counts as one. */
export interface Guide {
  /** What the first repair begins from. By cell: one of its `start` options, or EMPTY. They agree. */
  outline(start: BitRows): Int32Array | undefined;
  /** Takes the place of the draw by weight, for one wave. */
  picker(wave: Wave, random: Random): Picker;
}
