import { InputError } from '../errors';
import type { Preview } from '../generation/generate';
import type { OptionTable } from '../generation/option-table';
import { NO_CELL } from '../grid/grid';
import type { GridShape } from '../grid/grid';
import { nameSize } from '../grid/names';
import type { Size } from '../points';
import { BitRows } from '../solver/bit-rows';
import { EMPTY } from '../solver/problem';
import { counted } from '../words';
import { FAULT, KIND, STEP_FIELDS, STEP_KINDS, WATCH_LIMITS } from './recording';
import type { Limits, Recording, Step, StepKind } from './recording';
import { SetPool } from './set-pool';

/** `purpose` completes "too large …". */
export function checkWatchable(map: GridShape, purpose: string): void {
  if (map.width * map.height <= WATCH_LIMITS.cells) return;
  const most = counted(WATCH_LIMITS.cells, 'cell');
  throw new InputError(`A ${nameSize(map)} map is too large ${purpose}: the limit is ${most}.`);
}

/** Writes a recording: it is shown cells, notes those that have changed, and closes steps. */
export class RecordingWriter {
  private readonly pool: SetPool;
  /** By cell of the map: its set. */
  private readonly cells: Int32Array;
  /** A strict search lacks the table's lone variants, so its rows are padded in this one. */
  private readonly wide: BitRows;
  private readonly steps: number[] = [];
  private readonly changes: number[] = [];
  private readonly entropies: number[] = [];
  private entropy = 0;
  private changesClosed = 0;
  private comparisons = 0;

  constructor(
    map: Size,
    private readonly optionTable: OptionTable,
    private readonly limits: Limits = WATCH_LIMITS,
  ) {
    this.pool = new SetPool(optionTable);
    this.wide = new BitRows(1, optionTable.size);
    this.cells = new Int32Array(map.width * map.height);
  }

  get size(): number {
    return this.cells.length;
  }

  /** Once it is, only `finish` should be called. */
  get isFull(): boolean {
    const { limits } = this;
    return (
      this.entropies.length >= limits.steps ||
      this.changes.length >= 2 * limits.changes ||
      this.pool.wordCount >= limits.words ||
      this.comparisons >= limits.comparisons
    );
  }

  /** Whether a cell has changed since the last step. */
  get hasChanges(): boolean {
    return this.changes.length > this.changesClosed;
  }

  /** The cell of the map now has the options of that row. */
  note(cell: number, rows: BitRows, row: number): void {
    const { pool, cells, wide } = this;
    if (rows.wordsPerRow < wide.wordsPerRow) {
      wide.words
        .fill(0)
        .set(rows.words.subarray(row * rows.wordsPerRow, (row + 1) * rows.wordsPerRow));
      return this.note(cell, wide, 0);
    }
    const before = cells[cell];
    this.comparisons += rows.wordsPerRow;
    if (pool.matches(before, rows, row)) return;
    const after = (cells[cell] = pool.numberOf(rows, row));
    this.changes.push(cell, before ^ after);
    this.entropy += pool.entropies[after] - pool.entropies[before];
  }

  /** `places` gives each row's cell, unless the rows are those of the whole map. */
  noteAll(rows: BitRows, places?: Int32Array): void {
    for (let row = 0; row < rows.rows; row++) this.note(places ? places[row] : row, rows, row);
  }

  close(kind: StepKind, { cell = NO_CELL, fault = NO_CELL }: Partial<Step> = {}): void {
    this.changesClosed = this.changes.length;
    this.steps.push(STEP_KINDS.indexOf(kind), cell, fault, this.changesClosed);
    // Sums and differences can leave a little less than nothing.
    this.entropies.push(Math.max(0, this.entropy));
  }

  /** The last step turns out to have run into a contradiction. */
  blame(kind: StepKind, fault: number): void {
    const last = this.steps.length - STEP_FIELDS;
    this.steps[last + KIND] = STEP_KINDS.indexOf(kind);
    this.steps[last + FAULT] = fault;
  }

  /** Adds the step to the result. */
  finish(result: Preview, isCut: boolean = false): Recording {
    const { optionTable } = this;
    const rows = new BitRows(this.size, optionTable.size);
    optionTable.optionsIn(result.layout.cells).forEach((option, cell) => {
      if (option === EMPTY) return;
      // Many patterns show one variant, and a cell keeps the one that it was given.
      const given = this.pool.soleOptionOf(this.cells[cell]) ?? option;
      rows.add(
        cell,
        optionTable.variantOf[given] === optionTable.variantOf[option] ? given : option,
      );
    });
    this.noteAll(rows);
    this.close('end');
    return {
      sets: this.pool.table,
      steps: Int32Array.from(this.steps),
      changes: Int32Array.from(this.changes),
      entropies: Float32Array.from(this.entropies),
      isCut,
      result,
    };
  }
}
