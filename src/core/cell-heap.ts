import { NO_CELL } from './grid/grid';

/** Slots are stored one too high, so that a new heap needs no filling. */
const ABSENT = 0;

/** A binary heap of cells, lowest key on top, in which any cell's key can change. */
export class CellHeap {
  size = 0;
  private readonly cells: Int32Array;
  private readonly slots: Int32Array;
  private readonly keys: Float64Array;

  constructor(cells: number) {
    this.cells = new Int32Array(cells);
    this.slots = new Int32Array(cells);
    this.keys = new Float64Array(cells);
  }

  get top(): number {
    return this.size === 0 ? NO_CELL : this.cells[0];
  }

  set(cell: number, key: number): void {
    this.keys[cell] = key;
    this.settle(cell, this.slots[cell] === ABSENT ? this.size++ : this.slots[cell] - 1);
  }

  delete(cell: number): void {
    const slot = this.slots[cell];
    if (slot === ABSENT) return;
    this.slots[cell] = ABSENT;
    const last = this.cells[--this.size];
    if (last !== cell) this.settle(last, slot - 1);
  }

  /** Moves `cell` up or down from the vacant slot `from` to where its key belongs. */
  private settle(cell: number, from: number): void {
    const { cells, keys, size } = this;
    let slot = from;
    while (slot > 0 && keys[cells[(slot - 1) >> 1]] > keys[cell]) {
      this.put(cells[(slot - 1) >> 1], slot);
      slot = (slot - 1) >> 1;
    }
    for (let child = 2 * slot + 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && keys[cells[child + 1]] < keys[cells[child]]) child++;
      if (keys[cells[child]] >= keys[cell]) break;
      this.put(cells[child], slot);
      slot = child;
    }
    this.put(cell, slot);
  }

  private put(cell: number, slot: number): void {
    this.cells[slot] = cell;
    this.slots[cell] = slot + 1;
  }
}
