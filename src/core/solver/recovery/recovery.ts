import { NO_CELL } from '../../grid/grid';
import type { Propagators } from '../propagator';
import type { Choice, Wave } from '../wave';

export type Recovered = 'recovered' | 'gave-up' | 'impossible';

/** What one attempt does about its choices. After 'recovered', the wave is settled again. */
export interface Recovery {
  /** The choice settled without a fault. Only one that may undo it later needs to know. */
  remember?(choice: Choice): void;
  /** The choice led to a fault. */
  recover(choice: Choice): Recovered;
  /** Every cell is decided, but a constraint is not met. */
  meetConstraints(): Recovered;
  /** Propagates from the cells that the wave began by assuming. */
  propagateAssumed?(): Recovered;
}

/** Takes a choice back and rules it out. Returns the cell at fault if that fails too. */
export function refute(wave: Wave, propagators: Propagators, choice: Choice): number {
  wave.undo(choice.trailMark);
  wave.ban(choice.cell, choice.option);
  return propagators.settle('review');
}

/** Ends the attempt at the first contradiction. */
export class GiveUp implements Recovery {
  constructor(
    private readonly wave: Wave,
    private readonly propagators: Propagators,
  ) {}

  recover(choice: Choice): Recovered {
    // A constraint cannot rule choices out in advance as neighbours do, so it does so afterwards.
    const brokeConstraint = this.wave.isPropagated;
    return brokeConstraint && refute(this.wave, this.propagators, choice) === NO_CELL
      ? 'recovered'
      : 'gave-up';
  }

  meetConstraints(): Recovered {
    return 'gave-up';
  }
}
