import { NO_CELL } from '../grid/grid';
import type { Constraint, Objective, Propagator, PropagatorContext } from './constraint';
import type { Placement, Wave } from './wave';

/** A wave's constraints, taken together. */
export class Propagators {
  private readonly list: readonly Propagator[];

  constructor(
    private readonly wave: Wave,
    context: PropagatorContext,
    constraints: readonly Constraint[] = wave.problem.constraints,
  ) {
    this.list = constraints.map(
      ({ propagator, objective }) =>
        propagator?.(wave, context) ?? judgingAtTheEnd(wave, objective!),
    );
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

  withTwins(cells: readonly number[]): number[] {
    return this.list.reduce(
      (all, it) => (it.twinsOf ? all.concat(all.flatMap((cell) => it.twinsOf!(cell))) : all),
      [...cells],
    );
  }

  private passOnChanges(): void {
    for (const cell of this.wave.takeTouched()) {
      for (const propagator of this.list) propagator.notice(cell);
      this.wave.budget.spend(1);
    }
  }
}

/** Lets backtracking try every solution, which on a small map proves that none meets the constraint. */
function judgingAtTheEnd(wave: Wave, objectiveOf: (wave: Wave) => Objective): Propagator {
  let objective: Objective | undefined;
  const changed = new Set<number>();
  return {
    notice: (cell) => void changed.add(cell),
    audit() {
      if (wave.undecided > 0) return NO_CELL;
      if (objective) for (const cell of changed) objective.notice(cell);
      changed.clear();
      return (objective ??= objectiveOf(wave)).assess() ? 0 : NO_CELL;
    },
    review: () => NO_CELL,
    obstacles: () => [],
  };
}
