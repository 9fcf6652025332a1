/** What must hold of a whole solution, and the two ways in which a search can heed it. */
import type { BitRows } from './bit-rows';
import type { Random } from './random';
import type { Placement, Wave } from './wave';

/** It has one of the two or both, and each alone is exact once every cell is decided. */
export interface Constraint {
  readonly propagator?: (wave: Wave, context: PropagatorContext) => Propagator;
  readonly objective?: (wave: Wave) => Objective;
  /** Whether the other constraints' objectives ask all that it does, so that it only speeds repair. */
  readonly isImplied?: boolean;
  /** Whether even the first fill heeds it, since repair would keep only what is common. */
  readonly isHeededFirst?: boolean;
  /** Whether a map of one plain tile would meet it, so that the solver must guard against such maps. */
  readonly isMetByBareMaps?: boolean;
}

export interface PropagatorContext {
  readonly random: Random;
  /** Whether to refuse solutions that are legal but dull. Failing then proves nothing. */
  readonly isHeuristic: boolean;
  /** A repair proves nothing either, so it may be told of a fault that is only likely. */
  readonly isRepairing?: boolean;
}

/** Both checks may narrow cells, and return a cell near the fault, or NO_CELL if all is well. */
export interface Propagator {
  /** Is told of every cell that may have changed, before anything else is asked of it. */
  notice(cell: number): void;
  /** Looks at the whole wave. It is exact once every cell is decided. */
  audit(): number;
  /** Looks only at what has changed. It may overlook a fault, but never invents one. */
  review(): number;
  /** Cells to reopen, so that the constraint could be met. None if it still can be. */
  obstacles(): number[];
  /** A choice to make before any other. */
  suggest?(): Placement | undefined;
  /** Distant cells that would hold this one as it is, unless they are reopened with it. */
  twinsOf?(cell: number): readonly number[];
}

/** Measures how far a wave is from a constraint. It is made and asked only while every cell is decided. */
export interface Objective {
  notice(cell: number): void;
  /** Nothing if the constraint is met. */
  assess(): Shortfall | undefined;
  /** The changes that it has just assessed will stay. */
  keep?(): void;
}

export interface Shortfall {
  /** Above 0. One cell's worth of change should be about 1. */
  readonly distance: number;
  /** A change that may help. It may be asked for again after the wave has been put back as it was. */
  readonly propose: (random: Random) => Move;
}

/** Some cells, each with the options that it should take. Without any, it is drawn anew with those round it. */
export type Move = readonly { readonly cell: number; readonly allowed?: BitRows }[];

/** For a demand that no solution meets. */
export const NEVER_MET: Constraint = {
  propagator: () => ({ notice() {}, audit: () => 0, review: () => 0, obstacles: () => [] }),
};
