import { NO_CELL } from '../grid/grid';
import { CandidateSets } from './candidate-sets';
import { CELL, END, FAULT, KIND, STEP_FIELDS, STEP_KINDS } from './recording';
import type { Recording, Step } from './recording';

/** The map just after a step, and what the step did. */
export interface Frame extends Step {
  readonly index: number;
  /** By cell: its set of candidates. It holds until the replay is asked for another frame. */
  readonly cells: Int32Array;
  /** The set that the chosen cell had. */
  readonly chosenFrom?: number;
  /** The cells that only lost candidates, the chosen one aside. */
  readonly narrowed: readonly number[];
  /** The cells that got some candidate back. */
  readonly reopened: readonly number[];
  /** Where the following step chooses, or NO_CELL. */
  readonly next: number;
}

/** Moves through a recording, either way, at the cost of the changes that it passes. */
export class Replay {
  readonly sets: CandidateSets;
  readonly last: number;
  /** The steps that ran into a contradiction. */
  readonly contradictions: readonly number[];
  readonly choices: number;
  private readonly cells: Int32Array;
  /** How many numbers of `changes` have been applied to `cells`. */
  private applied = 0;

  constructor(readonly recording: Recording) {
    this.sets = new CandidateSets(recording.sets);
    this.last = recording.entropies.length - 1;
    this.cells = new Int32Array(recording.result.layout.cells.length);
    const steps = [...recording.entropies.keys()];
    this.contradictions = steps.filter((step) => this.field(step, FAULT) !== NO_CELL);
    this.choices = steps.filter((step) => this.field(step, CELL) !== NO_CELL).length;
  }

  frameAt(index: number): Frame {
    const { cells, sets } = this;
    const { changes } = this.recording;
    const cell = this.field(index, CELL);
    const narrowed: number[] = [];
    const reopened: number[] = [];
    let chosenFrom: number | undefined;
    this.windTo(this.field(index, END));
    // The first step only gives the starting sets.
    const first = index === 0 ? this.applied : this.field(index - 1, END);
    for (let at = first; at < this.applied; at += 2) {
      const changed = changes[at];
      const before = cells[changed] ^ changes[at + 1];
      if (changed === cell) chosenFrom = before;
      else (sets.isWithin(cells[changed], before) ? narrowed : reopened).push(changed);
    }
    return {
      index,
      kind: STEP_KINDS[this.field(index, KIND)],
      cell,
      fault: this.field(index, FAULT),
      cells,
      chosenFrom,
      narrowed,
      reopened,
      next: index < this.last ? this.field(index + 1, CELL) : NO_CELL,
    };
  }

  /** The step after which the cell never changes again. */
  stepThatDecides(cell: number): number {
    const { changes } = this.recording;
    let at = changes.length - 2;
    while (at >= 0 && changes[at] !== cell) at -= 2;
    let step = 0;
    while (this.field(step, END) <= at) step++;
    return step;
  }

  private field(step: number, field: number): number {
    return this.recording.steps[step * STEP_FIELDS + field];
  }

  private windTo(end: number): void {
    const { cells, applied } = this;
    const { changes } = this.recording;
    const [from, to] = [Math.min(applied, end), Math.max(applied, end)];
    for (let at = from; at < to; at += 2) cells[changes[at]] ^= changes[at + 1];
    this.applied = end;
  }
}
