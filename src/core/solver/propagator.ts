import { NO_CELL } from '../grid/grid';
import type { Random } from './random';
import type { Placement, Wave } from './wave';

/** Something that must hold of a whole solution. It makes a Constraint for each wave. */
export type Constraint = (wave: Wave, context: PropagatorContext) => Propagator;

export interface PropagatorContext {
  readonly random: Random;
  /** Whether to refuse solutions that are legal but dull. Failing then proves nothing. */
  readonly isHeuristic: boolean;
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
}

/** A wave's constraints, taken together. */
export class Propagators {
  private readonly list: readonly Propagator[];

  constructor(
    private readonly wave: Wave,
    context: PropagatorContext,
  ) {
    this.list = wave.problem.constraints.map((constraint) => constraint(wave, context));
    // Each has just read the whole wave, so what changed before is no news to it.
    if (this.list.length > 0) wave.takeTouched();
  }

  /** Propagates and checks by turns until nothing changes. Returns a cell at fault, or NO_CELL. */
  settle(check: 'audit' | 'review'): number {
    const { wave, list } = this;
    let fault = wave.propagate();
    for (let index = 0; fault === NO_CELL && index < list.length; index++) {
      if (index === 0) this.passOnChanges();
      fault = list[index][check]();
      if (fault !== NO_CELL || wave.isPropagated) continue;
      fault = wave.propagate();
      index = -1;
    }
    return fault;
  }

  obstacles(): number[] {
    this.passOnChanges();
    return this.list.flatMap((propagator) => propagator.obstacles());
  }

  suggest(): Placement | undefined {
    for (let index = 0; index < this.list.length; index++) {
      const suggested = this.list[index].suggest?.();
      if (suggested) return suggested;
    }
    return undefined;
  }

  private passOnChanges(): void {
    for (const cell of this.wave.takeTouched()) {
      for (const propagator of this.list) propagator.notice(cell);
      this.wave.budget.spend(1);
    }
  }
}
