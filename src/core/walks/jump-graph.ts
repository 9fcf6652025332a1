/** Where one can go in a map that is seen from the side. A node is a cell that one can stand in. */
import { minBy } from '../collections';
import type { Movement } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import { NO_CELL } from '../grid/grid';
import type { Lattice } from '../grid/grid';
import type { MoveGraph } from './move-graph';

/** What a cell is to one who jumps, as bits. The layers of a cell add theirs. */
export const TERRAIN = { present: 1, solid: 2, platform: 4, ladder: 8 };
const FOOTHOLD = TERRAIN.solid | TERRAIN.platform | TERRAIN.ladder;

export function terrainOf({ platform, ladder }: Movement, variant?: Variant): number {
  if (!variant) return 0;
  return (
    TERRAIN.present |
    (variant.blocks ? TERRAIN.solid : 0) |
    (platform !== undefined && variant.tags.includes(platform) ? TERRAIN.platform : 0) |
    (ladder !== undefined && variant.tags.includes(ladder) ? TERRAIN.ladder : 0)
  );
}

/** A move goes straight up, then sideways, then down until one stands. It never cuts a corner. */
export class JumpGraph implements MoveGraph {
  readonly size: number;
  readonly linked: Int32Array;
  readonly lengths: Int32Array;
  /** By move of the last `link`. A run to the west is negative. */
  private readonly rises: Int32Array;
  private readonly runs: Int32Array;
  private count = 0;
  private shut?: Uint8Array;

  /** `terrain` is by cell, and may change. `spend` is told of the work that each `link` did. */
  constructor(
    private readonly lattice: Lattice,
    private readonly movement: Movement,
    private readonly terrain: Uint8Array,
    private readonly spend: (moves: number) => void,
  ) {
    this.size = terrain.length;
    const most = (movement.jumpUp + 1) * (2 * movement.jumpAcross + 1) + 2;
    [this.linked, this.lengths, this.rises, this.runs] = [0, 1, 2, 3].map(
      () => new Int32Array(most),
    );
  }

  cellOf(node: number): number {
    return node;
  }

  nodesIn(cell: number): number[] {
    this.shut = undefined;
    return this.isFree(cell) && this.isHeld(cell) ? [cell] : [];
  }

  startsIn(cell: number): number[] {
    [this.shut, this.count] = [undefined, 0];
    if (this.isFree(cell)) this.fall(cell, 0, 0);
    return [...this.linked.subarray(0, this.count)];
  }

  /** A shut cell is solid. */
  link(node: number, shut?: Uint8Array): number {
    const { jumpUp, jumpAcross } = this.movement;
    this.shut = shut;
    this.count = 0;
    const isOnLadder = (this.terrain[node] & TERRAIN.ladder) !== 0;
    const highest = Math.max(jumpUp, Number(isOnLadder));
    for (let rise = 0, top = node; rise <= highest && this.isFree(top); rise++) {
      if (rise > 0 && this.isHeld(top)) this.fall(top, rise, 0);
      for (let way = -1; way <= 1 && rise <= jumpUp; way += 2) {
        let cell = this.step(top, way, 0);
        for (let run = 1; run <= jumpAcross && this.isFree(cell); run++) {
          this.fall(cell, rise, way * run);
          cell = this.step(cell, way, 0);
        }
      }
      top = this.step(top, 0, -1);
    }
    const below = this.step(node, 0, 1);
    if (this.isFree(below) && this.terrain[below] & TERRAIN.ladder) this.add(below, 0, 0, 1);
    this.spend(1 + this.count);
    return this.count;
  }

  passed(from: number, to: number): number[] {
    const { linked, lengths } = this;
    const moves = [...linked.subarray(0, this.link(from)).keys()].filter((it) => linked[it] === to);
    const move = minBy(moves, (it) => lengths[it]);
    const [rise, run] = [this.rises[move], this.runs[move]];
    let cell = from;
    return Array.from({ length: lengths[move] }, (_, at) => {
      const isAcross = at >= rise && at < rise + Math.abs(run);
      return (cell = isAcross
        ? this.step(cell, Math.sign(run), 0)
        : this.step(cell, 0, at < rise ? -1 : 1));
    });
  }

  /** One step along one axis. NO_CELL past the map's edge. */
  step(cell: number, east: number, south: number): number {
    const { width, wrapsX, wrapsY } = this.lattice;
    if (cell === NO_CELL) return NO_CELL;
    if (south !== 0) {
      const next = cell + south * width;
      if (next >= 0 && next < this.size) return next;
      return wrapsY ? next - south * this.size : NO_CELL;
    }
    const x = (cell % width) + east;
    if (x >= 0 && x < width) return cell + east;
    return wrapsX ? cell + east - east * width : NO_CELL;
  }

  /** Adds the move, unless one falls out of the map or for ever. */
  private fall(from: number, rise: number, run: number): void {
    let cell = from;
    for (let drop = 0; drop < this.lattice.height && this.isFree(cell); drop++) {
      if (this.isHeld(cell)) return this.add(cell, rise, run, rise + Math.abs(run) + drop);
      cell = this.step(cell, 0, 1);
    }
  }

  private add(node: number, rise: number, run: number, length: number): void {
    this.linked[this.count] = node;
    this.rises[this.count] = rise;
    this.runs[this.count] = run;
    this.lengths[this.count++] = length;
  }

  private isFree(cell: number): boolean {
    return (
      cell !== NO_CELL &&
      (this.terrain[cell] & (TERRAIN.present | TERRAIN.solid)) === TERRAIN.present &&
      !this.shut?.[cell]
    );
  }

  private isHeld(cell: number): boolean {
    if (this.terrain[cell] & TERRAIN.ladder) return true;
    const below = this.step(cell, 0, 1);
    return below !== NO_CELL && ((this.terrain[below] & FOOTHOLD) !== 0 || !!this.shut?.[below]);
  }
}
