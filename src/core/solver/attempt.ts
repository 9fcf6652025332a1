import type { Outcome } from './problem';
import { Propagators } from './propagator';
import type { PropagatorContext } from './constraint';
import type { Recovered, Recovery } from './recovery/recovery';
import type { Choice, Run, Wave } from './wave';
import { NO_CELL } from '../grid/grid';

export interface AttemptOptions extends PropagatorContext {
  readonly recovery: (wave: Wave, propagators: Propagators) => Recovery;
}

/** What a search has done, beside spending steps. */
export interface Effort {
  /** Cells that were chosen rather than forced. */
  observations: number;
  contradictions: number;
}

const LONGEST_RUN = 2 ** 30;

const OUTCOMES: Record<Recovered, Outcome | undefined> = {
  recovered: undefined,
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
  private readonly propagators: Propagators;

  constructor(
    readonly wave: Wave,
    attemptOptions: AttemptOptions,
    private readonly observer: SolverObserver = {},
  ) {
    this.propagators = new Propagators(wave, attemptOptions);
    this.recovery = attemptOptions.recovery(wave, this.propagators);
  }

  /** Makes up to that many choices. Gives nothing if the attempt has not ended yet. */
  advance(choices: number): Outcome | undefined {
    const outcome = this.choose(choices);
    if (outcome) this.observer.ended?.(outcome);
    return outcome;
  }

  private choose(choices: number): Outcome | undefined {
    const { wave, propagators, recovery } = this;
    const longestRun = this.observer.chose ? 1 : LONGEST_RUN;
    if (!wave.isPropagated) {
      if (recovery.propagateAssumed?.() !== 'recovered') return 'budget';
      this.observer.assumed?.();
    }
    const hasConstraints = wave.problem.constraints.length > 0;
    const isWatched = hasConstraints || !!recovery.remember || !!wave.problem.guide;
    for (const goal = this.observations + choices; this.observations < goal;) {
      let outcome: Outcome | undefined;
      wave.advanceStages();
      if (wave.undecided === 0) {
        outcome =
          propagators.settle('audit') === NO_CELL
            ? 'solved'
            : this.after(recovery.meetConstraints());
      } else if (hasConstraints && wave.budget.isSpent) {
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
    const { wave, propagators, recovery } = this;
    if (!recovery.remember) wave.forgetHistory();
    const last = { ...(propagators.suggest() ?? wave.propose()), trailMark: wave.trailMark };
    wave.choose(last.cell, last.option);
    const fault = propagators.settle('review');
    if (fault === NO_CELL) recovery.remember?.(last);
    return { choices: 1, last, fault };
  }

  private follow({ choices, last, fault }: Run): Outcome | undefined {
    this.observations += choices;
    this.observer.chose?.(last);
    if (fault === NO_CELL) return undefined;
    this.observer.contradicted?.(fault);
    this.contradictions++;
    this.emptied = fault;
    // Not after every run, or where the pauses fall would have an effect.
    return this.wave.budget.isSpent ? 'budget' : this.after(this.recovery.recover(last));
  }

  private after(recovered: Recovered): Outcome | undefined {
    if (recovered === 'recovered') this.observer.recovered?.();
    return OUTCOMES[recovered];
  }
}

/** Is told what one attempt does. It may read the wave at each call, and must not change it. */
export interface SolverObserver {
  /** The cells that the wave began by assuming have been propagated, and repaired if need be. */
  assumed?(): void;
  /** The choice has been propagated, to the end or to a contradiction. Asking for this is slow. */
  chose?(choice: Choice): void;
  /** The latest choice left this cell without an option, or broke a constraint near it. */
  contradicted?(cell: number): void;
  /** After a contradiction, or a constraint that the full wave did not meet, it is settled again. */
  recovered?(): void;
  ended?(outcome: Outcome): void;
}

/**
 * Makes an observer as each attempt begins. A large map is solved in blocks, each with a wave of its
 * own, so `placeOf` gives the cell of the whole problem that a cell of the wave stands for.
 */
export type ObserverFactory = (wave: Wave, placeOf: (cell: number) => number) => SolverObserver;
