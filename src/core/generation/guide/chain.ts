import type { Checkpoint } from '../../checkpoint';
import { pointAt } from '../../points';
import { UNKNOWN } from '../../rules/overlapping/window-index';
import { WindowReader } from '../../rules/overlapping/windows';
import type { BitRows } from '../../solver/bit-rows';
import { EMPTY } from '../../solver/problem';
import type { Random } from '../../solver/random';
import type { Grid } from '../grid';
import type { OptionTable } from '../option-table';
import type { OverlappingModel } from '../overlapping-model';
import { shortfall } from './balance';
import { HashedField } from './hashed-field';

export interface Ground {
  readonly deck: OptionTable;
  readonly cards: OverlappingModel;
  readonly grid: Grid;
  readonly start: BitRows;
  /** By card, stubs aside. */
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
export class Chain {
  private readonly field: HashedField;
  private readonly cardByHash: Map<number, number>;
  /** The card that stands for every window that is no pattern, or may not be where it is. */
  private readonly foreign: number;
  /** By card. */
  private readonly weights: Float64Array;
  /** TileModel, each about as often as it is wanted. */
  private readonly bag = new Int32Array(BAG);
  /** By window. */
  private readonly shown: Int32Array;
  /** By place in the field's `touched`. */
  private readonly proposed: Int32Array;

  constructor(
    private readonly ground: Ground,
    private readonly random: Random,
  ) {
    const { cards, grid, shares } = ground;
    const variants = 1 + cards.on.reduce((most, { cells }) => Math.max(most, ...cells), 0);
    const field = (this.field = new HashedField(grid, cards.patterns.n, variants, random));
    this.cardByHash = new Map(cards.on.map(({ cells }, card) => [field.hashOf(cells), card]));
    this.foreign = shares.length;
    this.weights = new Float64Array(shares.length + 1).fill(1);
    this.weights[this.foreign] = FIRST_FOREIGN_WEIGHT;
    this.proposed = new Int32Array(field.touched.length);

    let reached = 0;
    shares.forEach((share, card) => {
      this.bag.fill(card, Math.round(reached * BAG), Math.round((reached += share) * BAG));
    });
    for (let cell = 0; cell < field.cells.length; cell++) {
      const { x, y } = pointAt(grid, cell);
      field.begin();
      field.stamp(x, y, cards.windows[this.drawCard()]);
    }
    this.shown = field.cells.map((_, window) => this.cardAt(window));
  }

  /** By cell: the option that the last picture has there, or EMPTY. */
  run(checkpoint: Checkpoint): Int32Array {
    const { width, height } = this.ground.grid;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let row = 0; row < height; row++) {
        checkpoint();
        for (let moves = 0; moves < width; moves++) this.move();
      }
      this.reweigh();
    }
    return this.options();
  }

  private move(): void {
    const { field, random, shown, proposed } = this;
    const { cards, grid } = this.ground;
    const [x, y, kind] = [random.below(grid.width), random.below(grid.height), random.fraction()];
    field.begin();
    if (kind < SHARE_OF_STAMPS) field.stamp(x, y, cards.windows[this.drawCard()]);
    else field.set(x, y, cards.variantOf[this.drawCard()]);

    let odds = 1;
    for (let at = 0; at < field.touchedCount; at++) {
      const window = field.touched[at];
      proposed[at] = this.cardAt(window);
      odds *= this.weightAt(window, proposed[at]) / this.weightAt(window, shown[window]);
    }
    if (odds < 1 && random.fraction() >= odds) return field.takeBack();
    for (let at = 0; at < field.touchedCount; at++) shown[field.touched[at]] = proposed[at];
  }

  private drawCard(): number {
    return this.bag[this.random.below(BAG)];
  }

  private cardAt(window: number): number {
    const { deck, start } = this.ground;
    const card = this.cardByHash.get(this.field.hashes[window]);
    return card !== undefined && start.has(window, deck.optionAt(window, card))
      ? card
      : this.foreign;
  }

  /** A zone's weights still count, as a lean to or from the zone. */
  private weightAt(window: number, card: number): number {
    const { deck } = this.ground;
    const option = card === this.foreign ? card : deck.optionAt(window, card);
    const lean = option === card ? 1 : deck.weights[option] / deck.weights[card];
    return this.weights[card] * lean;
  }

  private reweigh(): void {
    const { weights, foreign } = this;
    const { grid, shares } = this.ground;
    const counts = new Int32Array(weights.length);
    for (let y = 0; y < grid.core.height; y++) {
      for (let x = 0; x < grid.core.width; x++) counts[this.shown[x + y * grid.width]]++;
    }
    const patterns = grid.core.width * grid.core.height - counts[foreign];
    shares.forEach((share, card) => {
      // The eighth root: a whole step would overshoot, since a cell lies in many windows.
      weights[card] *= Math.sqrt(Math.sqrt(Math.sqrt(shortfall(share * patterns, counts[card]))));
    });
    weights[foreign] *= COOLING;
  }

  /** Read afresh, since two windows may have one hash. */
  private options(): Int32Array {
    const { deck, cards, grid, start } = this.ground;
    const reader = new WindowReader(grid, this.field.cells, cards.patterns.n);
    return this.field.cells.map((_, cell) => {
      const card = cards.find(reader.at(pointAt(grid, cell)));
      const option = card === UNKNOWN || card >= this.foreign ? EMPTY : deck.optionAt(cell, card);
      return option !== EMPTY && start.has(cell, option) ? option : EMPTY;
    });
  }
}
