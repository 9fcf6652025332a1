import type { Propagators } from '../propagator';
import type { Choice, Wave } from '../wave';
import { refute } from './recovery';
import type { Recovered, Recovery } from './recovery';
import { NO_CELL } from '../../grid/grid';

/** Undoes choices, newest first. Running out of them proves that there is no solution. */
export class Backtrack implements Recovery {
  private readonly choices: Choice[] = [];
  private deepest = 0;
  private sinceDeepest = 0;

  /**
   * An early mistake can take for ever to reach, so it gives up after `patience` refutations that
   * get it no further than it has been.
   */
  constructor(
    private readonly wave: Wave,
    private readonly propagators: Propagators,
    private readonly patience: number,
  ) {}

  remember(choice: Choice): void {
    if (this.choices.push(choice) <= this.deepest) return;
    this.deepest = this.choices.length;
    this.sinceDeepest = 0;
  }

  recover(failed: Choice): Recovered {
    this.choices.push(failed);
    return this.meetConstraints();
  }

  meetConstraints(): Recovered {
    for (let choice = this.choices.pop(); choice; choice = this.choices.pop()) {
      if (this.sinceDeepest++ >= this.patience || this.wave.budget.isSpent) return 'gave-up';
      if (refute(this.wave, this.propagators, choice) === NO_CELL) return 'recovered';
    }
    return 'impossible';
  }
}
