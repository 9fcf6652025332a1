import { NO_CELL } from '../../grid/grid';
import type { Wave } from '../wave';

/** The cells round some others, found ring by ring. */
export class Rings {
  /** Nearest first. */
  readonly cells: Int32Array;
  private readonly isFound: Uint8Array;
  /** By place in `cells`: the steps there to a higher cell, less those to a lower. On a grid, x + y. */
  private readonly diagonals: Int32Array;
  private ringStart = 0;
  private count = 0;
  /** How many rings there are. */
  private depth = 0;

  constructor(private readonly wave: Wave) {
    this.cells = new Int32Array(wave.size);
    this.diagonals = new Int32Array(wave.size);
    this.isFound = new Uint8Array(wave.size);
  }

  begin(centres: readonly number[]): void {
    while (this.count > 0) this.isFound[this.cells[--this.count]] = 0;
    this.ringStart = this.depth = 0;
    for (const cell of centres) this.add(cell, 0);
  }

  /** Adds that many rings, and returns how many cells there are in all. */
  widen(rings: number): number {
    const { cells, diagonals } = this;
    const { neighbours, directions, budget } = this.wave;
    for (let ring = 0; ring < rings && this.ringStart < this.count; ring++) {
      const ringEnd = this.count;
      for (let place = this.ringStart; place < ringEnd; place++) {
        const cell = cells[place];
        for (let slot = cell * directions; slot < (cell + 1) * directions; slot++) {
          this.add(neighbours[slot], diagonals[place] + (neighbours[slot] > cell ? 1 : -1));
        }
        budget.spend(1);
      }
      this.ringStart = ringEnd;
      this.depth++;
    }
    return this.count;
  }

  /** The nearest `count` cells, one diagonal after another, each walked in the same direction. */
  sweep(count: number, isBackwards: boolean): Int32Array {
    const { cells, diagonals } = this;
    // A counting sort by diagonal. None lies further out than there are rings.
    const reach = this.depth;
    const starts = new Array<number>(2 * reach + 2).fill(0);
    for (let place = 0; place < count; place++) starts[diagonals[place] + reach + 1]++;
    for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
    const ends = starts.slice();
    const swept = new Int32Array(count);
    const sign = isBackwards ? -1 : 1;
    // Diagonals are short, so each is kept in order by insertion.
    for (let place = 0; place < count; place++) {
      const diagonal = diagonals[place] + reach;
      let at = ends[diagonal]++;
      for (; at > starts[diagonal] && sign * (swept[at - 1] - cells[place]) > 0; at--)
        swept[at] = swept[at - 1];
      swept[at] = cells[place];
    }
    return swept;
  }

  private add(cell: number, diagonal: number): void {
    if (cell === NO_CELL || this.isFound[cell]) return;
    this.isFound[cell] = 1;
    this.diagonals[this.count] = diagonal;
    this.cells[this.count++] = cell;
  }
}
