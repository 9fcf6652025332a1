import type { Window } from '../../rules/overlapping/windows';
import type { Random } from '../../solver/random';
import type { WindowLattice } from '../lattice';

/** Cells of variants, with a hash of each whole window that a change updates and can take back. */
export class HashedField {
  readonly cells: Int32Array;
  /** By the window's north-west cell. */
  readonly hashes: Int32Array;
  /** Its first `touchedCount` are the windows that have changed since `begin`. */
  readonly touched: Int32Array;
  touchedCount = 0;
  private readonly oldHashes: Int32Array;
  /** Each cell that has changed since `begin`, and then what it held. */
  private readonly oldCells: Int32Array;
  private oldCellCount = 0;
  /** By window: the last change that touched it. */
  private readonly touchedBy: Int32Array;
  private change = 0;
  /** A hash is the sum, over a window, of a key for the place times a key for the variant. */
  private readonly placeKeys: Int32Array;
  private readonly variantKeys: Int32Array;

  /** The grid must be larger than a window. Every cell begins as variant 0. */
  constructor(
    private readonly grid: WindowLattice,
    private readonly n: number,
    variants: number,
    random: Random,
  ) {
    const size = grid.width * grid.height;
    this.placeKeys = new Int32Array(n * n).map(() => random.bits() | 1);
    this.variantKeys = new Int32Array(variants).map(() => random.bits());
    this.cells = new Int32Array(size);
    this.hashes = new Int32Array(size).fill(this.hashOf(new Int16Array(n * n)));
    this.touchedBy = new Int32Array(size);
    this.touched = new Int32Array((2 * n - 1) ** 2);
    this.oldHashes = new Int32Array(this.touched.length);
    this.oldCells = new Int32Array(2 * n * n);
  }

  hashOf(window: Window): number {
    return window.reduce(
      (hash, variant, at) => (hash + Math.imul(this.placeKeys[at], this.variantKeys[variant])) | 0,
      0,
    );
  }

  /** Starts a change, which is one `set` or one `stamp`. */
  begin(): void {
    this.change++;
    this.touchedCount = this.oldCellCount = 0;
  }

  stamp(left: number, top: number, window: Window): void {
    const { width, height, wrapsX, wrapsY } = this.grid;
    const { n } = this;
    for (let down = 0; down < n && (wrapsY || top + down < height); down++) {
      for (let across = 0; across < n && (wrapsX || left + across < width); across++) {
        this.set((left + across) % width, (top + down) % height, window[across + down * n]);
      }
    }
  }

  set(x: number, y: number, variant: number): void {
    const { cells, hashes, n } = this;
    const { width, height, wrapsX, wrapsY, core } = this.grid;
    const cell = x + y * width;
    if (cells[cell] === variant) return;
    const difference = this.variantKeys[variant] - this.variantKeys[cells[cell]];
    this.oldCells[this.oldCellCount++] = cell;
    this.oldCells[this.oldCellCount++] = cells[cell];
    cells[cell] = variant;

    for (let down = 0; down < n && (wrapsY || down <= y); down++) {
      const top = down <= y ? y - down : y - down + height;
      for (let across = 0; across < n && (wrapsX || across <= x); across++) {
        const left = across <= x ? x - across : x - across + width;
        if (left >= core.width || top >= core.height) continue;
        const window = left + top * width;
        if (this.touchedBy[window] !== this.change) {
          this.touchedBy[window] = this.change;
          this.oldHashes[this.touchedCount] = hashes[window];
          this.touched[this.touchedCount++] = window;
        }
        hashes[window] += Math.imul(this.placeKeys[across + down * n], difference);
      }
    }
  }

  takeBack(): void {
    const { touched, oldHashes, oldCells } = this;
    for (let at = 0; at < this.touchedCount; at++) this.hashes[touched[at]] = oldHashes[at];
    for (let at = 0; at < this.oldCellCount; at += 2) this.cells[oldCells[at]] = oldCells[at + 1];
  }
}
