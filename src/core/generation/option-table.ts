import type { Checkpoint } from '../checkpoint';
import { maskOf } from '../document/areas';
import { EMPTY } from '../document/layout';
import type { MapLayer } from '../document/model';
import { InputError } from '../errors';
import { opposite, SIDES } from '../grid/orientation';
import type { Side } from '../grid/orientation';
import { LIMITS } from '../limits';
import type { Rules } from '../rules/rules';
import { zoneIndexByCell, weightsByZone } from '../rules/zones';
import { BitRows } from '../solver/bit-rows';
import { describeOptions } from '../solver/options';
import type { Options } from '../solver/options';
import { counted } from '../words';
import { OverlappingModel } from './overlapping-model';
import { needsLoneVariants } from './partial-windows';
import { tileModelOf } from './tile-model';
import type { TileModel } from './tile-model';

/** The latest tables without lone variants, and the latest with them. */
const knownOptions = [0, 1].map(() => new WeakMap<TileModel, { key: string; options: Options }>());

/** So light that a lone variant is taken only where no pattern fits. */
const LONE_WEIGHT = 1e-12;

/**
 * The solver's options for one map. The first are the cards themselves. A zone gets a copy of each
 * card that it weighs differently, and masked cells get a blank that fits anything. So the solver
 * needs to know of neither zones nor masks. Last come the lone variants: see partial-windows.ts.
 */
export class OptionTable {
  readonly cards: TileModel;
  /** By option: its card, or EMPTY for the blank. Lone variants are numbered on from the cards. */
  readonly cardOf: readonly number[];
  /** By option: the variant that it shows, or EMPTY for the blank. */
  readonly variantOf: readonly number[];
  /** By option. */
  readonly weights: readonly number[];
  /** By ground: the options that a cell without a preset starts with. */
  readonly free: readonly BitRows[];
  readonly blank?: number;
  /** By variant: the option that shows it alone. Empty if the map needs none. */
  readonly lone: readonly number[];
  private readonly grounds?: Uint8Array;
  private readonly mask?: Uint8Array;
  /** By ground, then by card. */
  private readonly optionOf: readonly (readonly number[])[];
  /** By variant: the cards that show it. */
  private readonly showing: readonly number[][];

  constructor(
    private readonly rules: Rules,
    map: MapLayer,
    hasLoneVariants: boolean = needsLoneVariants(rules, map),
  ) {
    const cards = (this.cards = tileModelOf(rules));
    const cardOf = [...cards.weights.keys()];
    const weights = [...cards.weights];
    const add = (card: number, weight: number): number => {
      weights.push(weight);
      return cardOf.push(card) - 1;
    };
    const byGround = weightsByZone(rules, map);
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
    this.showing = rules.variants.list.map(() => []);
    cards.variantOf.forEach((variant, card) => this.showing[variant].push(card));
    this.lone = (hasLoneVariants ? this.showing : []).map((shown, variant) => {
      const weight = shown.reduce((sum, card) => sum + cards.weights[card], 0);
      return add(cards.weights.length + variant, LONE_WEIGHT * weight);
    });
    const variantOf = cardOf.map((card) =>
      card === EMPTY ? EMPTY : (cards.variantOf.at(card) ?? card - cards.weights.length),
    );
    this.free = this.optionOf.map((options, ground) =>
      BitRows.single(
        cardOf.length,
        [...options, ...this.lone].filter((option) => byGround[ground][variantOf[option]] > 0),
      ),
    );
    this.cardOf = cardOf;
    this.variantOf = variantOf;
    this.weights = weights;
    this.grounds = zoneIndexByCell(map);
    this.mask = maskOf(map);
  }

  get size(): number {
    return this.variantOf.length;
  }

  groundAt(cell: number): number {
    return this.grounds?.[cell] ?? 0;
  }

  /** By ground: the options that a free cell may take, far from the map's edge and the mask. */
  inlandSets(): number[][] {
    const { cards, cardOf } = this;
    const count = cards instanceof OverlappingModel ? cards.on.length : cards.weights.length;
    return this.free.map((set) => set.members(0).filter((option) => cardOf[option] < count));
  }

  /** The option that stands for a card in a cell. */
  optionAt(cell: number, card: number): number {
    return this.optionOf[this.groundAt(cell)][card];
  }

  /** The options that show a variant in a cell: one, unless the cards are patterns. */
  optionsShowing(cell: number, variant: number): number[] {
    const options = this.showing[variant].map((card) => this.optionAt(cell, card));
    return options.concat(this.lone.at(variant) ?? []);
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
      if (variant === EMPTY) return EMPTY;
      const card = this.showing[variant].at(0);
      return card === undefined ? (this.lone.at(variant) ?? EMPTY) : this.optionAt(cell, card);
    });
  }

  /** The tables that the kernel works from. */
  options(checkpoint: Checkpoint): Options {
    const { cards, cardOf, weights } = this;
    const key = [cardOf, weights].map((list) => list.slice(cards.weights.length)).join();
    const known = knownOptions[Number(this.lone.length > 0)];
    if (known.get(cards)?.key !== key) {
      const allowed = SIDES.map((side) => this.adjacency(side, checkpoint));
      known.set(cards, { key, options: describeOptions(weights, allowed, checkpoint) });
    }
    return known.get(cards)!.options;
  }

  /** For each option, those that may lie on its given side. */
  private adjacency(side: Side, checkpoint: Checkpoint): BitRows {
    const { size, cardOf } = this;
    const byCard = this.cards.adjacency(side, checkpoint);
    if (size === byCard.rows) return byCard;
    const isCard = (card: number): boolean => card !== EMPTY && card < byCard.rows;
    const byOption = new BitRows(size, size);
    cardOf.forEach((near, row) => {
      checkpoint();
      if (isCard(near)) for (const far of byCard.members(near)) byOption.add(row, far);
      for (let column = isCard(near) ? byCard.rows : 0; column < size; column++) {
        const far = cardOf[column];
        const fits =
          isCard(near) && isCard(far)
            ? byCard.has(near, far)
            : near === EMPTY || far === EMPTY || this.fitsLone(row, side, column);
        if (fits) byOption.add(row, column);
      }
    });
    return byOption;
  }

  /** For two options, of which one at least is a lone variant. */
  private fitsLone(near: number, side: Side, far: number): boolean {
    if (side === 'north' || side === 'west') return this.fitsLone(far, opposite(side), near);
    const { rules, variantOf } = this;
    const { windows, patterns } = this.cards as OverlappingModel;
    const window = windows.at(this.cardOf[near]);
    if (window) return window[side === 'east' ? 1 : patterns.n] === variantOf[far];
    const { list } = rules.variants;
    return rules.exceptionsOf(list[variantOf[near]], side)?.get(list[variantOf[far]]) !== 'ban';
  }
}

function checkCopies(options: number, noun: string): void {
  if (options <= LIMITS.variants) return;
  throw new InputError(
    `A ${noun} counts again for each zone that reweighs it. That makes ${counted(options, noun)}; the limit is ${LIMITS.variants.toLocaleString('en')}.`,
  );
}
