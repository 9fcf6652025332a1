import type { Checkpoint } from '../checkpoint';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { BitRows } from '../solver/bit-rows';
import { describeOptions } from '../solver/options';
import type { Options } from '../solver/options';
import { maskOf } from '../tileset/areas';
import { EMPTY } from '../tileset/layout';
import type { MapSpec } from '../tileset/model';
import { SIDES } from '../tileset/orientation';
import type { Rules } from '../tileset/rules';
import { groundsOf, weightsByGround } from '../tileset/zones';
import { counted } from '../words';
import { cardsOf } from './cards';
import type { Cards } from './cards';

const knownOptions = new WeakMap<Cards, { key: string; options: Options }>();

/**
 * The solver's options for one map. The first are the cards themselves. A zone gets a copy of each
 * card that it weighs differently, and masked cells get a blank that fits anything. So the solver
 * needs to know of neither zones nor masks.
 */
export class Deck {
  readonly cards: Cards;
  /** By option: its card, or EMPTY for the blank. */
  readonly cardOf: readonly number[];
  /** By option: the variant that it shows, or EMPTY for the blank. */
  readonly variantOf: readonly number[];
  /** By option. */
  readonly weights: readonly number[];
  /** By ground: the options that a cell without a preset starts with. */
  readonly free: readonly BitRows[];
  readonly blank?: number;
  private readonly grounds?: Uint8Array;
  private readonly mask?: Uint8Array;
  /** By ground, then by card. */
  private readonly optionOf: readonly (readonly number[])[];
  /** By variant: the cards that show it. */
  private readonly showing: readonly number[][];

  constructor(rules: Rules, map: MapSpec) {
    const cards = (this.cards = cardsOf(rules));
    const cardOf = [...cards.weights.keys()];
    const weights = [...cards.weights];
    const add = (card: number, weight: number): number => {
      weights.push(weight);
      return cardOf.push(card) - 1;
    };
    const byGround = weightsByGround(rules, map);
    this.optionOf = byGround.map((ground) =>
      cards.variantOf.map((variant, card) => {
        const weight = cards.reweighed(card, ground[variant]);
        return weight === 0 || weight === weights[card] ? card : add(card, weight);
      }),
    );
    if (cardOf.length > cards.weights.length) {
      checkCopies(cardOf.length, rules.patterns ? 'pattern' : 'variant');
    }
    this.blank = map.mask.length > 0 ? add(EMPTY, 1) : undefined;
    this.free = this.optionOf.map((options, ground) =>
      BitRows.single(
        cardOf.length,
        options.filter((_, card) => byGround[ground][cards.variantOf[card]] > 0),
      ),
    );
    this.cardOf = cardOf;
    this.variantOf = cardOf.map((card) => (card === EMPTY ? EMPTY : cards.variantOf[card]));
    this.weights = weights;
    this.grounds = groundsOf(map);
    this.mask = maskOf(map);
    this.showing = rules.variants.list.map(() => []);
    cards.variantOf.forEach((variant, card) => this.showing[variant].push(card));
  }

  get size(): number {
    return this.variantOf.length;
  }

  groundAt(cell: number): number {
    return this.grounds?.[cell] ?? 0;
  }

  /** The option that stands for a card in a cell. */
  optionAt(cell: number, card: number): number {
    return this.optionOf[this.groundAt(cell)][card];
  }

  /** The options that show a variant in a cell: one, unless the cards are patterns. */
  optionsShowing(cell: number, variant: number): number[] {
    return this.showing[variant].map((card) => this.optionAt(cell, card));
  }

  /** The set of the options whose variant passes a test. The test gets EMPTY for the blank. */
  those(test: (variant: number) => boolean): BitRows {
    const options = [...this.variantOf.keys()].filter((option) => test(this.variantOf[option]));
    return BitRows.single(this.size, options);
  }

  /** Turns cells of options, or EMPTY, into cells of variants. */
  variantsIn(cells: Int32Array): Int32Array {
    const { variantOf } = this;
    if (variantOf.every((variant, option) => variant === option)) return cells;
    const variants = new Int32Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++) {
      variants[cell] = cells[cell] === EMPTY ? EMPTY : variantOf[cells[cell]];
    }
    return variants;
  }

  /** Options that show those cells of variants. Patterns among them need not agree: see `recall`. */
  optionsIn(cells: Int32Array): Int32Array {
    return cells.map((variant, cell) => {
      if (this.mask?.[cell]) return this.blank!;
      const card = variant === EMPTY ? undefined : this.showing[variant].at(0);
      return card === undefined ? EMPTY : this.optionAt(cell, card);
    });
  }

  /** The tables that the kernel works from. */
  options(checkpoint: Checkpoint): Options {
    const { cards, cardOf, weights } = this;
    const key = [cardOf, weights].map((list) => list.slice(cards.weights.length)).join();
    if (knownOptions.get(cards)?.key !== key) {
      const allowed = SIDES.map((side) =>
        this.widened(cards.adjacency(side, checkpoint), checkpoint),
      );
      knownOptions.set(cards, { key, options: describeOptions(weights, allowed, checkpoint) });
    }
    return knownOptions.get(cards)!.options;
  }

  /** From a table by cards to one by options. */
  private widened(byCard: BitRows, checkpoint: Checkpoint): BitRows {
    const { size, cardOf } = this;
    if (size === byCard.rows) return byCard;
    const byOption = new BitRows(size, size);
    cardOf.forEach((near, row) => {
      checkpoint();
      if (near !== EMPTY) for (const far of byCard.members(near)) byOption.add(row, far);
      for (let column = near === EMPTY ? 0 : byCard.rows; column < size; column++) {
        const far = cardOf[column];
        if (near === EMPTY || far === EMPTY || byCard.has(near, far)) byOption.add(row, column);
      }
    });
    return byOption;
  }
}

function checkCopies(options: number, noun: string): void {
  if (options <= LIMITS.variants) return;
  throw new InputError(
    `A ${noun} counts again for each zone that reweighs it. That makes ${counted(options, noun)}; the limit is ${LIMITS.variants.toLocaleString('en')}.`,
  );
}
