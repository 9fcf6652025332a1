import type { Propagators } from '../propagators/propagator';
import type { Choice, Wave } from '../wave';

export type Recovered = 'mended' | 'gave-up' | 'impossible';

/** What one attempt does about its choices. After 'mended', the wave is settled again. */
export interface Recovery {
  /** The choice settled without a fault. Only one that may undo it later needs to know. */
  remember?(choice: Choice): void;
  /** The choice led to a fault. */
  recover(choice: Choice): Recovered;
  /** Every cell is decided, but a constraint is not met. */
  amend(): Recovered;
  /** Propagates from the cells that the wave began by assuming. */
  takeIn?(): Recovered;
}

/** Takes a choice back and rules it out. Returns the cell at fault if that fails too. */
export function refute(wave: Wave, propagators: Propagators, choice: Choice): number {
  wave.undo(choice.trailMark);
  wave.ban(choice.cell, choice.option);
  return propagators.settle('review');
}
