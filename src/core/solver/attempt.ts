import { Constraints } from './constraints/constraint';
import type { Setting } from './constraints/constraint';
import type { SolverObserver } from './observer';
import { NO_CELL } from './problem';
import type { Outcome } from './problem';
import type { Recovered, Recovery } from './recovery/recovery';
import type { Run, Wave } from './wave';

export interface AttemptOptions extends Setting {
  readonly recovery: (wave: Wave, constraints: Constraints) => Recovery;
}

/** What a search has done, beside spending steps. */
export interface Effort {
  /** Cells that were chosen rather than forced. */
  observations: number;
  contradictions: number;
}

const LONGEST_RUN = 2 ** 30;

const OUTCOMES: Record<Recovered, Outcome | undefined> = {
  mended: undefined,
  'gave-up': 'budget',
  impossible: 'impossible',
};

/** One pass over a wave: choose, propagate, and recover from what goes wrong. */
export class Attempt implements Effort {
  observations = 0;
  contradictions = 0;
  /** The cell that the latest contradiction left without an option. */
  emptied: number = NO_CELL;
  private readonly recovery: Recovery;
  private readonly constraints: Constraints;

  constructor(
    readonly wave: Wave,
    manner: AttemptOptions,
    private readonly onlooker: SolverObserver = {},
  ) {
    this.constraints = new Constraints(wave, manner);
    this.recovery = manner.recovery(wave, this.constraints);
  }

  /** Makes up to that many choices. Gives nothing if the attempt has not ended yet. */
  advance(choices: number): Outcome | undefined {
    const outcome = this.choose(choices);
    if (outcome) this.onlooker.ended?.(outcome);
    return outcome;
  }

  private choose(choices: number): Outcome | undefined {
    const { wave, constraints, recovery } = this;
    const longestRun = this.onlooker.chose ? 1 : LONGEST_RUN;
    if (!wave.isPropagated) {
      if (recovery.takeIn?.() !== 'mended') return 'budget';
      this.onlooker.tookIn?.();
    }
    const hasDemands = wave.problem.demands.length > 0;
    const isWatched = hasDemands || !!recovery.remember || !!wave.problem.guide;
    for (const goal = this.observations + choices; this.observations < goal;) {
      let outcome: Outcome | undefined;
      if (wave.undecided === 0) {
        outcome = constraints.settle('audit') === NO_CELL ? 'solved' : this.after(recovery.amend());
      } else if (hasDemands && wave.budget.isSpent) {
        // One review can cost a look at the whole map, so even choices that succeed can overspend.
        outcome = 'budget';
      } else {
        const most = Math.min(goal - this.observations, longestRun);
        outcome = this.follow(isWatched ? this.chooseOne() : wave.observe(most));
      }
      if (outcome) return outcome;
    }
    return undefined;
  }

  private chooseOne(): Run {
    const { wave, constraints, recovery } = this;
    if (!recovery.remember) wave.forgetHistory();
    const last = { ...(constraints.urge() ?? wave.propose()), moment: wave.moment };
    wave.choose(last.cell, last.option);
    const fault = constraints.settle('review');
    if (fault === NO_CELL) recovery.remember?.(last);
    return { choices: 1, last, fault };
  }

  private follow({ choices, last, fault }: Run): Outcome | undefined {
    this.observations += choices;
    this.onlooker.chose?.(last);
    if (fault === NO_CELL) return undefined;
    this.onlooker.contradicted?.(fault);
    this.contradictions++;
    this.emptied = fault;
    // Not after every run, or where the pauses fall would have an effect.
    return this.wave.budget.isSpent ? 'budget' : this.after(this.recovery.recover(last));
  }

  private after(recovered: Recovered): Outcome | undefined {
    if (recovered === 'mended') this.onlooker.recovered?.();
    return OUTCOMES[recovered];
  }
}
