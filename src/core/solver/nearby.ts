import { NO_CELL } from '../grid/grid';

/** Finds the cells within some steps of a few others, breadth first, at the cost of those alone. */
export class Nearby {
  /** `find` writes here. */
  readonly cells: Int32Array;
  /** By cell: the last search that found it, so this is never cleared. */
  private readonly foundBy: Int32Array;
  private searches = 0;

  constructor(
    private readonly neighbours: Int32Array,
    private readonly directions: number,
  ) {
    this.cells = new Int32Array(neighbours.length / directions);
    this.foundBy = new Int32Array(this.cells.length);
  }

  /** Lists the centres and then the cells round them, nearest first. Gives how many there are. */
  find(centres: readonly number[], steps: number): number {
    const { cells, foundBy, neighbours, directions } = this;
    const search = ++this.searches;
    let count = 0;
    for (const cell of centres) foundBy[(cells[count++] = cell)] = search;
    for (let step = 0, next = 0; step < steps && next < count; step++) {
      for (const end = count; next < end; next++) {
        for (let slot = cells[next] * directions; slot < (cells[next] + 1) * directions; slot++) {
          const other = neighbours[slot];
          if (other !== NO_CELL && foundBy[other] !== search)
            foundBy[(cells[count++] = other)] = search;
        }
      }
    }
    return count;
  }
}
