import { range } from '../../collections';
import { NO_CELL } from '../../grid/grid';
import type { BitRows } from '../bit-rows';
import type { Constraint, Propagator } from '../constraint';
import type { Wave } from '../wave';

export interface RunLimit {
  /** The options that make up a run, and all the others. */
  readonly counted: BitRows;
  readonly others: BitRows;
  readonly max: number;
  readonly lines: () => Lines;
}

/** The straight lines through the cells. A heading is `cell * sides + side`. */
export interface Lines {
  readonly sides: number;
  /** The pairs of opposite sides. */
  readonly axes: readonly (readonly [number, number])[];
  /** By heading: the one that goes on from the next cell, or NO_CELL. */
  readonly ahead: Int32Array;
}

export function runConstraint(limit: RunLimit): Constraint {
  return {
    propagator: (wave) => new RunPropagator(wave, limit),
    isHeededFirst: true,
    isMetByBareMaps: true,
  };
}

/** Keeps a cell out of a run that it would make too long. */
class RunPropagator implements Propagator {
  private readonly pending: Set<number>;
  private readonly lines: Lines;

  constructor(
    private readonly wave: Wave,
    private readonly limit: RunLimit,
  ) {
    this.lines = limit.lines();
    this.pending = new Set(range(wave.size));
  }

  notice(cell: number): void {
    this.pending.add(cell);
  }

  /** Every cell begins as pending, so there is nothing more to look at. */
  audit(): number {
    return this.review();
  }

  review(): number {
    const { wave, limit } = this;
    for (const cell of this.pending) {
      if (wave.rows.hasSomeOf(cell, limit.counted) && this.wouldOverrun(cell)) {
        if (this.isCertain(cell)) return cell;
        wave.narrow(cell, limit.others);
      }
      this.pending.delete(cell);
    }
    return NO_CELL;
  }

  obstacles(): number[] {
    return [...this.pending].filter((cell) => this.isCertain(cell) && this.wouldOverrun(cell));
  }

  /** If the cell is certain, it also marks the open cells at its runs' ends for a look. */
  private wouldOverrun(cell: number): boolean {
    this.wave.budget.spend(1);
    return this.lines.axes.some(
      ([way, back]) =>
        1 + this.lengthFrom(cell, way) + this.lengthFrom(cell, back) > this.limit.max,
    );
  }

  private lengthFrom(cell: number, side: number): number {
    const { sides, ahead } = this.lines;
    let [length, heading] = [0, cell * sides + side];
    for (; length < this.limit.max; length++) {
      heading = ahead[heading];
      if (heading === NO_CELL) break;
      const next = (heading / sides) | 0;
      if (this.isCertain(next)) continue;
      if (this.isCertain(cell)) this.pending.add(next);
      break;
    }
    return length;
  }

  private isCertain(cell: number): boolean {
    return !this.wave.rows.hasSomeOf(cell, this.limit.others);
  }
}
