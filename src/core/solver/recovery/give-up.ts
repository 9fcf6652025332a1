import type { Propagators } from '../propagators/propagator';
import type { Choice, Wave } from '../wave';
import { refute } from './recovery';
import type { Recovered, Recovery } from './recovery';
import { NO_CELL } from '../../grid/grid';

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
      ? 'mended'
      : 'gave-up';
  }

  amend(): Recovered {
    return 'gave-up';
  }
}
