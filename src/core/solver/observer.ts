import type { Outcome } from './problem';
import type { Choice, Wave } from './wave';

/** Is told what one attempt does. It may read the wave at each call, and must not change it. */
export interface SolverObserver {
  /** The cells that the wave began by assuming have been propagated, and repaired if need be. */
  tookIn?(): void;
  /** The choice has been propagated, to the end or to a contradiction. Asking for this is slow. */
  chose?(choice: Choice): void;
  /** The latest choice left this cell without an option, or broke a demand near it. */
  contradicted?(cell: number): void;
  /** After a contradiction, or a demand that the full wave did not meet, it is settled again. */
  recovered?(): void;
  ended?(outcome: Outcome): void;
}

/**
 * Makes an onlooker as each attempt begins. A large map is solved in blocks, each with a wave of its
 * own, so `placeOf` gives the cell of the whole problem that a cell of the wave stands for.
 */
export type Audience = (wave: Wave, placeOf: (cell: number) => number) => SolverObserver;
