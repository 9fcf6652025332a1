import { lazy } from '../../memo';
import type { Propagators } from '../propagator';
import type { Choice, Wave } from '../wave';
import { Horizon } from './horizon';
import { refute } from './recovery';
import type { Recovered, Recovery } from './recovery';
import { Rings } from './rings';
import { NO_CELL } from '../../grid/grid';

/** Reopens the cells round a dead end, more of them each time that the same spot fails. */
export class Repair implements Recovery {
  /** By cell, how many repairs have covered it. */
  private failures?: Uint16Array;
  /** Like `failures`, it is made when first needed, since many waves meet no dead end. */
  private readonly rings = lazy(() => new Rings(this.wave));
  private constraintRepairs = 0;
  private readonly horizon: Horizon;
  /** The fewest open cells at any dead end, and the steps that had been spent by then. */
  private furthest = { undecided: Infinity, spent: 0 };

  /**
   * If `isHasty`, it looks less far ahead: see `Horizon`. That needs a wave without constraints. It
   * gives up after `patience` steps that get it no further.
   */
  constructor(
    private readonly wave: Wave,
    private readonly propagators: Propagators,
    isHasty: boolean = false,
    private readonly patience: number = Infinity,
  ) {
    this.horizon = new Horizon(wave, isHasty);
  }

  propagateAssumed(): Recovered {
    return this.repairAround(this.wave.propagate(), 'review');
  }

  recover(choice: Choice): Recovered {
    if (refute(this.wave, this.propagators, choice) === NO_CELL) {
      // Where repairs have been at work, dead ends are the tileset's and not the horizon's.
      if (!this.failures?.[choice.cell]) this.horizon.noteBan();
      return 'recovered';
    }
    this.wave.undo(choice.trailMark);
    const { undecided, budget } = this.wave;
    if (undecided < this.furthest.undecided) this.furthest = { undecided, spent: budget.spent };
    if (budget.spent - this.furthest.spent > this.patience) return 'gave-up';
    return this.repairAround(choice.cell, 'review');
  }

  /** Reopens what stands in the constraints' way, ever more widely until they could be met. */
  meetConstraints(): Recovered {
    const { wave, propagators } = this;
    for (let radius = 1 + (this.constraintRepairs++ >> 2); !wave.budget.isSpent; radius++) {
      const reopened = this.reopen(propagators.obstacles(), radius);
      // This cannot fail: every cell still has the options that agreed before.
      wave.propagate();
      if (reopened === 0 || reopened === wave.size) {
        return this.repairAround(propagators.settle('audit'), 'audit');
      }
    }
    return 'gave-up';
  }

  /** Reopens cells round one fault after another, until the wave settles. */
  private repairAround(firstFault: number, check: 'audit' | 'review'): Recovered {
    const { wave } = this;
    for (let fault = firstFault; fault !== NO_CELL; fault = this.propagators.settle(check)) {
      const failures = (this.failures ??= new Uint16Array(wave.size));
      const rings = this.rings();
      const times = failures[fault];
      this.horizon.noteRepair(times);
      const reopened = this.reopen([fault], radiusAfter(times));
      if ((reopened === wave.size && times > 1) || wave.budget.isSpent) return 'gave-up';
      for (let place = 0; place < reopened; place++) failures[rings.cells[place]]++;
      if (times === 0) continue;
      // Left to the usual order, the gap's mouth would close first and trap the same fault again.
      // The sweep's direction varies, or maps would get a grain.
      wave.prioritise(rings.sweep(reopened, (times + fault) % 2 === 0));
    }
    return 'recovered';
  }

  /** Gives the number of cells within `radius` of the centres. They are the first surroundings. */
  private reopen(centres: readonly number[], radius: number): number {
    const { wave } = this;
    const rings = this.rings();
    rings.begin(this.propagators.withTwins(centres));
    const inside = rings.widen(radius);
    const withRim = rings.widen(1);
    wave.reopen(rings.cells.subarray(0, inside));
    for (let place = inside; place < withRim; place++) wave.revisit(rings.cells[place]);
    return inside;
  }
}

/** Tuned on Summer, whose cliffs can need a far-off way out. Other sets hardly notice it. */
function radiusAfter(failures: number): number {
  return 3 + 3 * failures + ((failures * failures) >> 1);
}
