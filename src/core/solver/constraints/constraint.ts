import { NO_CELL } from '../problem';
import type { Random } from '../random';
import type { Placement, Wave } from '../wave';

/** Something that must hold of a whole solution. It makes a Constraint for each wave. */
export type Demand = (wave: Wave, setting: Setting) => Constraint;

export interface Setting {
  readonly random: Random;
  /** Whether to refuse solutions that are legal but dull. Failing then proves nothing. */
  readonly isChoosy: boolean;
}

/** Both checks may narrow cells, and return a cell near the fault, or NO_CELL if all is well. */
export interface Constraint {
  /** Is told of every cell that may have changed, before anything else is asked of it. */
  notice(cell: number): void;
  /** Looks at the whole wave. It is exact once every cell is decided. */
  audit(): number;
  /** Looks only at what has changed. It may overlook a fault, but never invents one. */
  review(): number;
  /** Cells to reopen, so that the demand could be met. None if it still can be. */
  obstacles(): number[];
  /** A choice to make before any other. */
  urge?(): Placement | undefined;
}

/** A wave's constraints, taken together. */
export class Constraints {
  private readonly list: readonly Constraint[];

  constructor(
    private readonly wave: Wave,
    setting: Setting,
  ) {
    this.list = wave.problem.demands.map((demand) => demand(wave, setting));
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
    return this.list.flatMap((constraint) => constraint.obstacles());
  }

  urge(): Placement | undefined {
    for (let index = 0; index < this.list.length; index++) {
      const urged = this.list[index].urge?.();
      if (urged) return urged;
    }
    return undefined;
  }

  private passOnChanges(): void {
    for (const cell of this.wave.takeTouched()) {
      for (const constraint of this.list) constraint.notice(cell);
      this.wave.budget.spend(1);
    }
  }
}
