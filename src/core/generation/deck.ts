import type { Checkpoint } from '../checkpoint';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { BitRows } from '../solver/bit-rows';
import { describeOptions } from '../solver/options';
import type { Options } from '../solver/options';
import { adjacency } from '../tileset/adjacency';
import { maskOf } from '../tileset/areas';
import { EMPTY } from '../tileset/layout';
import type { MapSpec } from '../tileset/model';
import { SIDES } from '../tileset/orientation';
import type { Rules } from '../tileset/rules';
import { groundsOf, weightsByGround } from '../tileset/zones';
import { counted } from '../words';

const knownOptions = new WeakMap<Rules, { key: string; options: Options }>();

/**
 * The solver's options for one map. The first are the variants themselves. A zone gets a copy of
 * each variant that it weighs differently, and masked cells get a blank that fits anything. So the
 * solver needs to know of neither zones nor masks.
 */
export class Deck {
  /** By option: its variant, or EMPTY for the blank. */
  readonly variantOf: readonly number[];
  /** By option. */
  readonly weights: readonly number[];
  /** By ground: the options that a cell without a preset starts with. */
  readonly free: readonly BitRows[];
  readonly blank?: number;
  private readonly grounds?: Uint8Array;
  private readonly mask?: Uint8Array;
  /** By ground, then by variant. */
  private readonly optionOf: readonly (readonly number[])[];

  constructor(
    private readonly rules: Rules,
    map: MapSpec,
  ) {
    const variantOf = rules.variants.list.map(({ index }) => index);
    const weights = rules.variants.list.map(({ weight }) => weight);
    const add = (variant: number, weight: number): number => {
      weights.push(weight);
      return variantOf.push(variant) - 1;
    };
    const byGround = weightsByGround(rules, map);
    this.optionOf = byGround.map((ground) =>
      ground.map((weight, variant) =>
        weight === 0 || weight === weights[variant] ? variant : add(variant, weight),
      ),
    );
    checkCopies(variantOf.length);
    this.blank = map.mask.length > 0 ? add(EMPTY, 1) : undefined;
    this.free = this.optionOf.map((options, ground) =>
      BitRows.single(
        variantOf.length,
        options.filter((_, variant) => byGround[ground][variant] > 0),
      ),
    );
    this.variantOf = variantOf;
    this.weights = weights;
    this.grounds = groundsOf(map);
    this.mask = maskOf(map);
  }

  get size(): number {
    return this.variantOf.length;
  }

  groundAt(cell: number): number {
    return this.grounds?.[cell] ?? 0;
  }

  /** The option that stands for a variant in a cell. */
  optionAt(cell: number, variant: number): number {
    return this.optionOf[this.groundAt(cell)][variant];
  }

  /** The set of the options whose variant passes a test. The test gets EMPTY for the blank. */
  those(test: (variant: number) => boolean): BitRows {
    const options = [...this.variantOf.keys()].filter((option) => test(this.variantOf[option]));
    return BitRows.single(this.size, options);
  }

  /** Turns cells of options, or EMPTY, into cells of variants. */
  variantsIn(cells: Int32Array): Int32Array {
    if (this.isPlain) return cells;
    return cells.map((option) => (option === EMPTY ? EMPTY : this.variantOf[option]));
  }

  /** The reverse. */
  optionsIn(cells: Int32Array): Int32Array {
    return cells.map((variant, cell) => {
      if (this.mask?.[cell]) return this.blank!;
      return variant === EMPTY ? EMPTY : this.optionAt(cell, variant);
    });
  }

  /** The tables that the kernel works from. */
  options(checkpoint: Checkpoint): Options {
    const { rules, variantOf, weights } = this;
    const key = [variantOf, weights].map((list) => list.slice(rules.variants.list.length)).join();
    if (knownOptions.get(rules)?.key !== key) {
      const allowed = SIDES.map((side) =>
        this.widened(adjacency(rules, side, checkpoint), checkpoint),
      );
      knownOptions.set(rules, { key, options: describeOptions(weights, allowed, checkpoint) });
    }
    return knownOptions.get(rules)!.options;
  }

  private get isPlain(): boolean {
    return this.size === this.rules.variants.list.length;
  }

  /** From a table by variants to one by options. */
  private widened(byVariant: BitRows, checkpoint: Checkpoint): BitRows {
    if (this.isPlain) return byVariant;
    const byOption = new BitRows(this.size, this.size);
    this.variantOf.forEach((near, row) => {
      checkpoint();
      this.variantOf.forEach((far, column) => {
        if (near === EMPTY || far === EMPTY || byVariant.has(near, far)) byOption.add(row, column);
      });
    });
    return byOption;
  }
}

function checkCopies(options: number): void {
  if (options <= LIMITS.variants) return;
  throw new InputError(
    `A variant counts again for each zone that reweighs it. That makes ${counted(options, 'variant')}; the limit is ${LIMITS.variants.toLocaleString('en')}.`,
  );
}
