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

  constructor(private readonly wave: Wave) {
    this.cells = new Int32Array(wave.size);
    this.diagonals = new Int32Array(wave.size);
    this.isFound = new Uint8Array(wave.size);
  }

  begin(centres: readonly number[]): void {
    while (this.count > 0) this.isFound[this.cells[--this.count]] = 0;
    this.ringStart = 0;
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
    }
    return this.count;
  }

  /** The nearest `count` cells, one diagonal after another, each walked in the same direction. */
  sweep(count: number, isBackwards: boolean): Int32Array {
    const { cells, diagonals } = this;
    const { size } = this.wave;
    const turned = (cell: number): number => (isBackwards ? size - 1 - cell : cell);
    const keys = new Float64Array(count);
    for (let at = 0; at < count; at++)
      keys[at] = (diagonals[at] + count) * size + turned(cells[at]);
    keys.sort();
    const swept = new Int32Array(count);
    // The remainder, for which `%` is slow on numbers that may not fit in 32 bits.
    for (let at = 0; at < count; at++)
      swept[at] = turned(keys[at] - Math.floor(keys[at] / size) * size);
    return swept;
  }

  private add(cell: number, diagonal: number): void {
    if (cell === NO_CELL || this.isFound[cell]) return;
    this.isFound[cell] = 1;
    this.diagonals[this.count] = diagonal;
    this.cells[this.count++] = cell;
  }
}
