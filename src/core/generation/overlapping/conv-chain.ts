import type { Checkpoint } from '../../checkpoint';
import { pointAt } from '../../points';
import { shortfall } from '../../rules/overlapping/proportions';
import { UNKNOWN } from '../../rules/overlapping/window-index';
import { WindowReader } from '../../rules/overlapping/windows';
import type { BitRows } from '../../solver/bit-rows';
import { EMPTY } from '../../solver/problem';
import type { Random } from '../../solver/random';
import type { Running } from '../../solver/running';
import type { WindowLattice } from '../lattice';
import type { OptionTable } from '../option-table';
import { HashedField } from './hashed-field';
import type { PatternEncoding } from './pattern-encoding';

export interface ChainInput {
  readonly table: OptionTable;
  readonly encoding: PatternEncoding;
  readonly grid: WindowLattice;
  readonly start: BitRows;
  /** By state, stubs aside. */
  readonly shares: readonly number[];
}

const SWEEPS = 60;
/** The weight of a window that is no pattern, and what each sweep leaves of it. */
const FIRST_FOREIGN_WEIGHT = 0.3;
const COOLING = 0.955;
/** The other moves change one cell, which cannot start a shape that is several cells thick. */
const SHARE_OF_STAMPS = 0.2;
const BAG = 4096;

/**
 * A Metropolis chain after ConvChain: a picture is as likely as the product of its windows' weights.
 * The sample's counts, taken as weights, would favour its commonest patterns far too much. So the
 * weights begin level, and each sweep moves them towards whatever gives the wanted shares.
 */
export class ConvChain {
  private readonly field: HashedField;
  private readonly stateByHash: Map<number, number>;
  /** The state that stands for every window that is no pattern, or may not be where it is. */
  private readonly foreign: number;
  /** By state. */
  private readonly weights: Float64Array;
  /** States, each about as often as it is wanted. */
  private readonly bag = new Int32Array(BAG);
  /** By window. */
  private readonly shown: Int32Array;
  /** By place in the field's `touched`. */
  private readonly proposed: Int32Array;

  constructor(
    private readonly input: ChainInput,
    private readonly random: Random,
  ) {
    const { encoding, grid, shares } = input;
    const variants = 1 + encoding.on.reduce((most, { cells }) => Math.max(most, ...cells), 0);
    const field = (this.field = new HashedField(grid, encoding.patterns.n, variants, random));
    this.stateByHash = new Map(encoding.on.map(({ cells }, state) => [field.hashOf(cells), state]));
    this.foreign = shares.length;
    this.weights = new Float64Array(shares.length + 1).fill(1);
    this.weights[this.foreign] = FIRST_FOREIGN_WEIGHT;
    this.proposed = new Int32Array(field.touched.length);

    let reached = 0;
    shares.forEach((share, state) => {
      this.bag.fill(state, Math.round(reached * BAG), Math.round((reached += share) * BAG));
    });
    for (let cell = 0; cell < field.cells.length; cell++) {
      const { x, y } = pointAt(grid, cell);
      field.begin();
      field.stamp(x, y, encoding.windows[this.drawState()]);
    }
    this.shown = field.cells.map((_, window) => this.stateAt(window));
  }

  /** By cell: the option that the last picture has there, or EMPTY. */
  *run(checkpoint: Checkpoint): Running<Int32Array> {
    const { width, height } = this.input.grid;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let row = 0; row < height; row++) {
        checkpoint();
        for (let moves = 0; moves < width; moves++) this.move();
      }
      this.reweigh();
      yield { progress: 0, cells: () => this.options() };
    }
    return this.options();
  }

  private move(): void {
    const { field, random, shown, proposed } = this;
    const { encoding, grid } = this.input;
    const [x, y, kind] = [random.below(grid.width), random.below(grid.height), random.fraction()];
    field.begin();
    if (kind < SHARE_OF_STAMPS) field.stamp(x, y, encoding.windows[this.drawState()]);
    else field.set(x, y, encoding.variantOf[this.drawState()]);

    let odds = 1;
    for (let at = 0; at < field.touchedCount; at++) {
      const window = field.touched[at];
      proposed[at] = this.stateAt(window);
      odds *= this.weightAt(window, proposed[at]) / this.weightAt(window, shown[window]);
    }
    if (odds < 1 && random.fraction() >= odds) return field.takeBack();
    for (let at = 0; at < field.touchedCount; at++) shown[field.touched[at]] = proposed[at];
  }

  private drawState(): number {
    return this.bag[this.random.below(BAG)];
  }

  private stateAt(window: number): number {
    const { table, start } = this.input;
    const state = this.stateByHash.get(this.field.hashes[window]);
    return state !== undefined && start.has(window, table.optionAt(window, state))
      ? state
      : this.foreign;
  }

  /** A zone's weights still count, as a lean to or from the zone. */
  private weightAt(window: number, state: number): number {
    const { table } = this.input;
    const option = state === this.foreign ? state : table.optionAt(window, state);
    const lean = option === state ? 1 : table.weights[option] / table.weights[state];
    return this.weights[state] * lean;
  }

  private reweigh(): void {
    const { weights, foreign } = this;
    const { grid, shares } = this.input;
    const counts = new Int32Array(weights.length);
    for (let y = 0; y < grid.core.height; y++) {
      for (let x = 0; x < grid.core.width; x++) counts[this.shown[x + y * grid.width]]++;
    }
    const patterns = grid.core.width * grid.core.height - counts[foreign];
    shares.forEach((share, state) => {
      // The eighth root: a whole step would overshoot, since a cell lies in many windows.
      weights[state] *= Math.sqrt(Math.sqrt(Math.sqrt(shortfall(share * patterns, counts[state]))));
    });
    weights[foreign] *= COOLING;
  }

  /** Read afresh, since two windows may have one hash. */
  private options(): Int32Array {
    const { table, encoding, grid, start } = this.input;
    const reader = new WindowReader(grid, this.field.cells, encoding.patterns.n);
    return this.field.cells.map((_, cell) => {
      const state = encoding.find(reader.at(pointAt(grid, cell)));
      const option =
        state === UNKNOWN || state >= this.foreign ? EMPTY : table.optionAt(cell, state);
      return option !== EMPTY && start.has(cell, option) ? option : EMPTY;
    });
  }
}
