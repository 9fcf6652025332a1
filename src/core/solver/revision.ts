import { NO_CELL } from '../grid/grid';
import { EMPTY } from './problem';
import type { Picker } from './problem';
import type { Wave } from './wave';

/** A revision is given up after this many choices that lead nowhere. */
const PATIENCE = 24;

/** Solves some cells of a full wave again, with the rest fixed, and can put them back. */
export class Revision {
  private readonly opened: number;
  private deadEnds = 0;

  /** `settle` propagates, and gives a cell at fault or NO_CELL. */
  constructor(
    private readonly wave: Wave,
    readonly cells: readonly number[],
    private readonly settle: () => number,
  ) {
    wave.reopen(Int32Array.from(cells));
    for (const cell of cells) {
      for (let slot = cell * wave.directions; slot < (cell + 1) * wave.directions; slot++)
        if (wave.neighbours[slot] !== NO_CELL) wave.revisit(wave.neighbours[slot]);
    }
    // This cannot fail: every cell still has the option that agreed before.
    settle();
    this.opened = wave.trailMark;
  }

  /** The cell takes the option if it can. False if the revision is past mending. */
  offer(cell: number, option: number): boolean {
    const { wave } = this;
    if (option === EMPTY || !wave.rows.has(cell, option) || wave.rows.only(cell) !== EMPTY)
      return true;
    const before = wave.trailMark;
    wave.choose(cell, option);
    if (this.settle() === NO_CELL) return true;
    wave.undo(before);
    wave.ban(cell, option);
    return this.settle() === NO_CELL && ++this.deadEnds < PATIENCE;
  }

  /** False if the revision is past mending. */
  decide(cell: number, pick: Picker): boolean {
    while (this.wave.rows.only(cell) === EMPTY) if (!this.offer(cell, pick(cell))) return false;
    return true;
  }

  /** `options` are by cell of the wave. */
  revert(options: Int32Array): void {
    const { wave } = this;
    wave.undo(this.opened);
    for (const cell of this.cells) wave.choose(cell, options[cell]);
    this.settle();
  }
}
