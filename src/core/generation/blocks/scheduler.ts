import type { Effort } from '../../solver/attempt';
import type { Block } from './plan';

const [WAITING, TAKEN, WRITING, SOLVED, FAILED, RETAKEN] = [0, 1, 2, 3, 4, 5];
/** The scheduler begins with these numbers. */
const [CHANGES, IS_CLOSED, BLOCKS_SOLVED, HEADER] = [0, 1, 2, 3];
/** Then it has these for each block. */
const [STATE, STEPS, OBSERVATIONS, CONTRADICTIONS, FIELDS] = [0, 1, 2, 3, 4];

export interface Report extends Effort {
  readonly steps: number;
}

/** Which blocks are taken and which are done. Threads share it, so every access is atomic. */
export class BlockScheduler {
  private firstUnsolved = 0;
  private retaken?: number;

  constructor(
    private readonly blocks: readonly Block[],
    readonly numbers: Int32Array,
  ) {}

  static lengthFor(blocks: readonly Block[]): number {
    return HEADER + FIELDS * blocks.length;
  }

  /** Takes a block whose earlier neighbours are all solved. */
  take(): number | undefined {
    while (this.firstUnsolved < this.blocks.length && this.isSolved(this.firstUnsolved))
      this.firstUnsolved++;
    for (let block = this.firstUnsolved; block < this.blocks.length; block++) {
      if (this.isReady(block) && this.move(block, WAITING, TAKEN)) return block;
    }
    return undefined;
  }

  /** Only the first to finish a block reports it, so a block may safely be done twice. */
  finish(block: number, report: Report, write?: () => void): void {
    if (!this.move(block, block === this.retaken ? RETAKEN : TAKEN, WRITING)) return;
    write?.();
    if (write) Atomics.add(this.numbers, BLOCKS_SOLVED, 1);
    Atomics.add(this.numbers, slot(block, STEPS), report.steps);
    Atomics.add(this.numbers, slot(block, OBSERVATIONS), report.observations);
    Atomics.add(this.numbers, slot(block, CONTRADICTIONS), report.contradictions);
    this.move(block, WRITING, write ? SOLVED : FAILED);
    this.announce();
  }

  /** Only this thread can then finish it, though another may still be on the first try. */
  retake(failed: number): void {
    this.retaken = failed;
    this.move(failed, FAILED, RETAKEN);
  }

  get taken(): number | undefined {
    return this.find((block) => this.stateOf(block) === TAKEN);
  }

  get failed(): number[] {
    return [...this.blocks.keys()].filter((block) => this.stateOf(block) === FAILED);
  }

  /** Whether nothing is being done, and nothing can be taken. */
  get isStill(): boolean {
    const busy = this.find(
      (block) => this.isReady(block) || [TAKEN, WRITING].includes(this.stateOf(block)),
    );
    return busy === undefined;
  }

  get progress(): number {
    return Atomics.load(this.numbers, BLOCKS_SOLVED) / this.blocks.length;
  }

  get total(): Report {
    const sum = (field: number): number =>
      this.blocks.reduce(
        (total, _, block) => total + Atomics.load(this.numbers, slot(block, field)),
        0,
      );
    return {
      steps: sum(STEPS),
      observations: sum(OBSERVATIONS),
      contradictions: sum(CONTRADICTIONS),
    };
  }

  /** Read it before looking for work, and pass it to `wait` on finding none. */
  get changes(): number {
    return Atomics.load(this.numbers, CHANGES);
  }

  wait(changes: number, milliseconds: number): boolean {
    return Atomics.wait(this.numbers, CHANGES, changes, milliseconds) !== 'timed-out';
  }

  get isClosed(): boolean {
    return Atomics.load(this.numbers, IS_CLOSED) === 1;
  }

  close(): void {
    Atomics.store(this.numbers, IS_CLOSED, 1);
    this.announce();
  }

  private announce(): void {
    Atomics.add(this.numbers, CHANGES, 1);
    Atomics.notify(this.numbers, CHANGES);
  }

  private find(test: (block: number) => boolean): number | undefined {
    return [...this.blocks.keys()].find(test);
  }

  private isReady(block: number): boolean {
    return (
      this.stateOf(block) === WAITING &&
      this.blocks[block].after.every((other) => this.isSolved(other))
    );
  }

  private isSolved(block: number): boolean {
    return this.stateOf(block) === SOLVED;
  }

  private stateOf(block: number): number {
    return Atomics.load(this.numbers, slot(block, STATE));
  }

  private move(block: number, from: number, to: number): boolean {
    return Atomics.compareExchange(this.numbers, slot(block, STATE), from, to) === from;
  }
}

function slot(block: number, field: number): number {
  return HEADER + FIELDS * block + field;
}
