import { NO_CELL } from '../../grid/grid';
import type { BitRows } from '../bit-rows';
import { Nearby } from '../nearby';
import type { Constraint, Propagator } from '../constraint';
import type { Wave } from '../wave';

/** Keeps some options out of the cells round each piece of a kind. It looks one way only. */
export interface Spacing {
  /** All the options but those that are such a piece in one cell. */
  readonly notSingle: BitRows;
  /** The options that lead such a piece of several cells. */
  readonly leading: BitRows;
  /** The cells of the piece that an option leads from a cell. */
  readonly cellsOf: (cell: number, option: number) => readonly number[];
  /** The options that may not lie within `steps` of it, and all the others. */
  readonly repelled: BitRows;
  readonly allowed: BitRows;
  readonly steps: number;
  readonly neighbours: () => Int32Array;
}

/** In place of a leading option. */
const [NO_PIECE, SINGLE] = [-1, -2];

export function spacingConstraint(spacing: Spacing): Constraint {
  return { propagator: (wave) => new SpacingPropagator(wave, spacing) };
}

/** Counts for each cell the pieces that surely lie too near it. */
class SpacingPropagator implements Propagator {
  private readonly nearby: Nearby;
  /** By cell: the piece that it surely leads. */
  private readonly pieces: Int32Array;
  private readonly nearPieces: Int32Array;
  /** Includes every cell that is too near a piece and still has a repelled option. */
  private readonly suspects = new Set<number>();

  constructor(
    private readonly wave: Wave,
    private readonly spacing: Spacing,
  ) {
    this.nearby = new Nearby(spacing.neighbours(), wave.directions);
    this.pieces = new Int32Array(wave.size).fill(NO_PIECE);
    this.nearPieces = new Int32Array(wave.size);
    for (let cell = 0; cell < wave.size; cell++) this.notice(cell);
    wave.budget.spend(wave.size);
  }

  notice(cell: number): void {
    const { rows } = this.wave;
    const piece = this.pieceIn(rows, cell);
    if (piece !== this.pieces[cell]) {
      this.count(cell, -1);
      this.pieces[cell] = piece;
      this.count(cell, 1);
    }
    if (this.nearPieces[cell] > 0 && rows.hasSomeOf(cell, this.spacing.repelled))
      this.suspects.add(cell);
  }

  /** The counts are always whole, so there is nothing more to look at. */
  audit(): number {
    return this.review();
  }

  review(): number {
    const { wave, suspects } = this;
    const { allowed } = this.spacing;
    for (const cell of suspects) if (this.isAtFault(cell)) return cell;
    for (const cell of suspects) if (this.isTooNear(cell)) wave.narrow(cell, allowed);
    suspects.clear();
    return NO_CELL;
  }

  obstacles(): number[] {
    const { start } = this.wave.problem;
    const faults = [...this.suspects].filter((cell) => this.isAtFault(cell));
    this.wave.budget.spend(this.suspects.size);
    // Where the cell can hold nothing else, the pieces near it must go.
    return faults.flatMap((cell) =>
      start.hasSomeOf(cell, this.spacing.allowed)
        ? cell
        : [...this.nearby.cells.subarray(0, this.nearby.find([cell], this.spacing.steps))],
    );
  }

  private isTooNear(cell: number): boolean {
    return this.nearPieces[cell] > 0 && this.wave.rows.hasSomeOf(cell, this.spacing.repelled);
  }

  private isAtFault(cell: number): boolean {
    return this.nearPieces[cell] > 0 && !this.wave.rows.hasSomeOf(cell, this.spacing.allowed);
  }

  private pieceIn(rows: BitRows, cell: number): number {
    const { notSingle, leading } = this.spacing;
    if (!rows.hasSomeOf(cell, notSingle)) return SINGLE;
    if (!rows.hasSomeOf(cell, leading)) return NO_PIECE;
    const options = rows.members(cell);
    return options.length === 1 ? options[0] : NO_PIECE;
  }

  private count(leader: number, change: 1 | -1): void {
    const { nearby, nearPieces, spacing, wave } = this;
    const piece = this.pieces[leader];
    if (piece === NO_PIECE) return;
    const own = piece === SINGLE ? [leader] : spacing.cellsOf(leader, piece);
    const found = nearby.find(own, spacing.steps);
    for (let at = own.length; at < found; at++) {
      const cell = nearby.cells[at];
      nearPieces[cell] += change;
      if (change > 0 && wave.rows.hasSomeOf(cell, spacing.repelled)) this.suspects.add(cell);
    }
    wave.budget.spend(found);
  }
}
