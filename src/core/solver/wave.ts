import { copied } from '../checkpoint';
import { NO_CELL } from '../grid/grid';
import { BitRows } from './bit-rows';
import type { Budget } from './budget';
import type { KernelCalls } from './kernel';
import { EMPTY } from './problem';
import type { Order, Picker, Problem } from './problem';
import { Random } from './random';

/** How a wave begins, and how its cells are picked. */
export interface WaveOptions {
  readonly order?: Order;
  readonly random?: Random;
  /** By cell: an option that it holds until it is reopened, or EMPTY. They must agree. */
  readonly assumed?: Int32Array;
  /** 1 for cells that, unless assumed, are narrowed but never picked or counted as decided. */
  readonly passive?: Uint8Array;
  /** In place of `passive`: all the cells, in groups. Each is passive until those before it are decided. */
  readonly stages?: readonly Int32Array[];
  /** By cell: an option that `propose` gives for as long as the cell has it, or EMPTY. */
  readonly preferred?: Int32Array;
}

export interface Placement {
  readonly cell: number;
  readonly option: number;
}

export interface Choice extends Placement {
  /** The wave just before the choice. */
  readonly trailMark: number;
}

/** Some choices in a row. Only the last can have led to a fault. */
export interface Run {
  readonly choices: number;
  readonly last: Choice;
  /** The cell at fault, or NO_CELL. */
  readonly fault: number;
}

const [ALIKE, BY_ENTROPY, BY_COUNT] = [0, 1, 2];
/** A tie is drawn among this many of the cells that have waited longest, so that few holes form. */
const OLDEST = 256;
const ALL = 2 ** 30;
/** A tie goes to the lowest cell. */
const LOWEST = 0;

const RANKINGS: Record<Order, { measure: number; spread: number }> = {
  entropy: { measure: BY_ENTROPY, spread: OLDEST },
  'entropy-scan': { measure: BY_ENTROPY, spread: LOWEST },
  fewest: { measure: BY_COUNT, spread: OLDEST },
  scanline: { measure: ALIKE, spread: LOWEST },
  random: { measure: ALIKE, spread: ALL },
};

/** The options left to every cell. The work is the kernel's; this is the way in. */
export class Wave {
  readonly size: number;
  readonly directions: number;
  readonly neighbours: Int32Array;
  private readonly calls: KernelCalls;
  private readonly pick?: Picker;
  private rowsSeen: BitRows;
  /** The stages that have yet to begin, the next one last, and their cells. */
  private readonly stages: Int32Array[];
  private waiting: number;

  constructor(
    readonly problem: Problem,
    readonly budget: Budget,
    {
      order = 'scanline',
      random = new Random(0),
      assumed,
      passive,
      stages,
      preferred,
    }: WaveOptions = {},
  ) {
    const { kernel, start, constraints } = problem;
    const calls = (this.calls = kernel.calls);
    this.size = start.rows;
    this.directions = kernel.options.directions;
    this.neighbours = problem.neighbours();
    kernel.countStepsIn(budget);

    calls.reserveWave(this.size, constraints.length > 0);
    if (problem.bias) kernel.setBias(problem.bias);
    this.rowsSeen = this.viewRows();
    copied(start.words, budget.checkpoint, this.rowsSeen.words);
    copied(this.neighbours, budget.checkpoint, kernel.view(calls.neighbours));
    if (passive) new Uint8Array(calls.memory.buffer, calls.passive.value).set(passive);
    if (stages) new Uint8Array(calls.memory.buffer, calls.passive.value, this.size).fill(1);
    this.stages = stages?.toReversed() ?? [];
    this.waiting = stages ? this.size : 0;
    if (assumed) {
      copied(assumed, budget.checkpoint, kernel.view(calls.assumed));
      calls.assume();
    }
    calls.seedRandom(random.bits(), random.bits());
    calls.begin(RANKINGS[order].measure, RANKINGS[order].spread);
    this.pick = preferred
      ? (cell) =>
          preferred[cell] !== EMPTY && this.rows.has(cell, preferred[cell])
            ? preferred[cell]
            : this.draw(cell)
      : problem.guide?.picker(this, random);
  }

  /** For reading. Ask for it again after any change. */
  get rows(): BitRows {
    // A view of memory that has since grown is empty.
    if (this.rowsSeen.words.length === 0) this.rowsSeen = this.viewRows();
    return this.rowsSeen;
  }

  /** The option in each cell, or EMPTY where it is not decided. */
  decisions(): Int32Array {
    return copied(this.viewDecisions(), this.budget.checkpoint);
  }

  /** The same without a copy. It holds until the wave changes. */
  viewDecisions(): Int32Array {
    this.calls.writeDecisions();
    return this.problem.kernel.view(this.calls.assumed, this.size);
  }

  /** How many cells could still be picked. All those of later stages count. */
  get undecided(): number {
    return this.calls.undecided() + this.waiting;
  }

  /** Begins stages until there is a cell to pick, or none is left. */
  advanceStages(): void {
    while (this.waiting > 0 && this.calls.undecided() === 0) {
      const cells = this.stages.pop()!;
      for (let place = 0; place < cells.length; place++) this.calls.activate(cells[place]);
      this.waiting -= cells.length;
    }
  }

  /** The undecided cell that the order puts first, and one of its options. */
  propose(): Placement {
    const cell = this.calls.nextCell();
    return { cell, option: this.pickFor(cell) };
  }

  /** One of the cell's options, as the guide would have it. */
  pickFor(cell: number): number {
    return this.pick?.(cell) ?? this.draw(cell);
  }

  /** One of the cell's options, by weight. */
  draw(cell: number): number {
    return this.calls.drawFor(cell);
  }

  /** See `horizon` in the kernel. A solution is as sound, but a dead end may be met later. */
  setHorizon(options: number): void {
    this.calls.setHorizon(options);
  }

  /** Puts these cells before all others, for as long as they are undecided. */
  prioritise(cells: Int32Array): void {
    for (let place = cells.length - 1; place >= 0; place--) this.calls.prioritise(cells[place]);
  }

  /** Makes choices until that many are made, none is left to make, or one ends in a contradiction. */
  observe(most: number): Run {
    const { calls } = this;
    const fault = calls.observe(most);
    const last = { cell: calls.chosenCell(), option: calls.chosenOption(), trailMark: 0 };
    return { choices: calls.choicesMade(), last, fault };
  }

  choose(cell: number, option: number): void {
    this.calls.choose(cell, option);
  }

  /** The cell must have another option. */
  ban(cell: number, option: number): void {
    this.calls.willChange(cell);
    this.rows.remove(cell, option);
  }

  /** The cell must have some option in `allowed`. */
  narrow(cell: number, allowed: BitRows): void {
    this.calls.willChange(cell);
    this.rows.keep(cell, allowed);
  }

  /** Gives cells back all the options that they started with. No earlier trail mark outlasts this. */
  reopen(cells: Int32Array): void {
    const { rows, calls, problem, budget } = this;
    for (let place = 0; place < cells.length; place++) {
      rows.copyRow(cells[place], problem.start, cells[place]);
      calls.revisit(cells[place]);
      budget.spend(1);
    }
    calls.forgetHistory();
  }

  /** Has the next propagation look at this cell's neighbours, though the cell has not changed. */
  revisit(cell: number): void {
    this.calls.revisit(cell);
  }

  /**
   * Removes options that have no support (AC-3). Returns a cell that this would empty, left as it was, or
   * NO_CELL. Another call would go on from the same place.
   */
  propagate(): number {
    return this.calls.propagate();
  }

  get isPropagated(): boolean {
    return this.calls.isPropagated() !== 0;
  }

  /** After a contradiction, the neighbour that left the cell without an option. */
  get culprit(): number {
    return this.calls.culprit();
  }

  /** Strikes `other` from the cell's neighbours, in the problem's own table too. */
  disconnect(cell: number, other: number): void {
    const inKernel = this.problem.kernel.view(this.calls.neighbours);
    for (let slot = cell * this.directions; slot < (cell + 1) * this.directions; slot++) {
      if (inKernel[slot] === other) inKernel[slot] = this.neighbours[slot] = NO_CELL;
    }
  }

  /** A trail mark that `undo` can return to. Take it only when the wave is propagated. */
  get trailMark(): number {
    return this.calls.trailMark();
  }

  undo(trailMark: number): void {
    this.calls.undo(trailMark);
  }

  /** Gives up every earlier trail mark, and the memory that they take. */
  forgetHistory(): void {
    this.calls.forgetHistory();
  }

  /** The cells that were propagated from or undone since the last call. Only with constraints. */
  takeTouched(): Int32Array {
    const touched = this.problem.kernel.view(this.calls.touched, this.calls.touchedCount()).slice();
    this.calls.clearTouched();
    return touched;
  }

  private viewRows(): BitRows {
    const { kernel, start } = this.problem;
    return new BitRows(start.rows, start.columns, (length) => kernel.view(this.calls.rows, length));
  }
}
