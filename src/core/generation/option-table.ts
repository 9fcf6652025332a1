import type { Checkpoint } from '../checkpoint';
import { maskOf } from '../document/areas';
import { EMPTY } from '../document/maps/layout';
import type { MapLayer } from '../document/model';
import { InputError } from '../errors';
import type { Direction } from '../grid/directions';
import { LIMITS } from '../limits';
import { FOR_EACH_LAYER, lazy, Memo } from '../memo';
import { sumOf } from '../numbers';
import type { TileModel } from '../rules/tile-model';
import { weightsByZone, zoneIndexByCell } from '../rules/zones';
import { BitRows } from '../solver/bit-rows';
import { describeOptions } from '../solver/options';
import type { Options } from '../solver/options';
import { counted } from '../words';
import type { Encoding } from './encoding';

/** The latest tables without lone variants, and the latest with them. */
const knownOptions = [0, 1].map(() => new WeakMap<Encoding, { key: string; options: Options }>());

const knownSets = new Memo<Encoding, Map<string, BitRows>>(FOR_EACH_LAYER);

/** So light that a lone variant is taken only where no pattern fits. */
const LONE_WEIGHT = 1e-12;

/**
 * The solver's options for one map. The first are the states themselves. A zone gets a copy of each
 * state that it weighs differently, and masked cells get a blank that fits anything. So the solver
 * needs to know of neither zones nor masks. Last come the lone variants: see partial-windows.ts.
 */
export class OptionTable {
  /** By option: its state, or EMPTY for the blank. Lone variants are numbered on from the states. */
  readonly stateOf: readonly number[];
  /** By option: the variant that it shows, or EMPTY for the blank. */
  readonly variantOf: readonly number[];
  /** By option. */
  readonly weights: readonly number[];
  /** By zone: the options that a cell without a preset starts with. */
  readonly free: readonly BitRows[];
  readonly blank?: number;
  /** By variant: the option that shows it alone. Empty if the map needs none. */
  readonly lone: readonly number[];
  private readonly namedSets = lazy(() => {
    const added = this.stateOf.slice(this.encoding.weights.length).join();
    return knownSets.of(this.encoding, [added], () => new Map());
  });
  private readonly zones?: Uint8Array;
  private readonly mask?: Uint8Array;
  /** By zone, then by state. */
  private readonly optionOf: readonly (readonly number[])[];
  /** By variant: the states that show it. */
  private readonly showing: readonly number[][];

  constructor(
    { rules, terms }: TileModel,
    readonly encoding: Encoding,
    map: MapLayer,
    hasLoneVariants: boolean,
  ) {
    const stateOf = [...encoding.weights.keys()];
    const weights = [...encoding.weights];
    const add = (state: number, weight: number): number => {
      weights.push(weight);
      return stateOf.push(state) - 1;
    };
    const weightsByZoneIndex = weightsByZone(rules, map);
    this.optionOf = weightsByZoneIndex.map((zone) =>
      encoding.variantOf.map((variant, state) => {
        const weight = encoding.reweighed(state, zone[variant]);
        return weight === 0 || weight === weights[state] ? state : add(state, weight);
      }),
    );
    if (stateOf.length > encoding.weights.length) {
      checkCopies(stateOf.length, terms.option);
    }
    this.blank = map.mask.length > 0 ? add(EMPTY, 1) : undefined;
    this.showing = rules.variants.list.map(() => []);
    encoding.variantOf.forEach((variant, state) => this.showing[variant].push(state));
    this.lone = (hasLoneVariants ? this.showing : []).map((shown, variant) => {
      const weight = shown.reduce((sum, state) => sum + encoding.weights[state], 0);
      return add(encoding.weights.length + variant, LONE_WEIGHT * weight);
    });
    const variantOf = stateOf.map((state) =>
      state === EMPTY ? EMPTY : (encoding.variantOf.at(state) ?? state - encoding.weights.length),
    );
    this.free = this.optionOf.map((options, zone) =>
      BitRows.single(
        stateOf.length,
        [...options, ...this.lone].filter(
          (option) => weightsByZoneIndex[zone][variantOf[option]] > 0,
        ),
      ),
    );
    this.stateOf = stateOf;
    this.variantOf = variantOf;
    this.weights = weights;
    this.zones = zoneIndexByCell(map);
    this.mask = maskOf(map);
  }

  get size(): number {
    return this.variantOf.length;
  }

  zoneAt(cell: number): number {
    return this.zones?.[cell] ?? 0;
  }

  /** By zone: the options that a free cell may take, far from the map's edge and the mask. */
  innerSets(): number[][] {
    const { encoding, stateOf } = this;
    return this.free.map((set) =>
      set.members(0).filter((option) => stateOf[option] < encoding.innerStates),
    );
  }

  /** The option that stands for a state in a cell. */
  optionAt(cell: number, state: number): number {
    return this.optionOf[this.zoneAt(cell)][state];
  }

  /** The same for a variant that the layer uses, where the states are not patterns. */
  optionFor(cell: number, variant: number): number {
    return this.optionAt(cell, this.showing[variant][0]);
  }

  /** The options that show a variant in a cell: one, unless the states are patterns. */
  optionsShowing(cell: number, variant: number): number[] {
    const options = this.showing[variant].map((state) => this.optionAt(cell, state));
    return options.concat(this.lone.at(variant) ?? []);
  }

  /**
   * The set of the options whose variant passes a test. The test gets EMPTY for the blank. One that
   * depends on the rules alone may have a `name`, by which later tables share its set.
   */
  those(test: (variant: number) => boolean, name?: string): BitRows {
    const known = name === undefined ? undefined : this.namedSets().get(name);
    if (known) return known;
    const options = [...this.variantOf.keys()].filter((option) => test(this.variantOf[option]));
    const set = BitRows.single(this.size, options);
    if (name !== undefined) this.namedSets().set(name, set);
    return set;
  }

  /** By option: the mean cost of the variants that it covers. A lone variant stays the last resort. */
  meansOf(costs: readonly number[]): number[] {
    const { windows, weights } = this.encoding;
    const highest = Math.max(...costs);
    return this.stateOf.map((state, option) => {
      if (state === EMPTY || state >= weights.length) return highest;
      if (!windows) return costs[this.variantOf[option]];
      const covered = Array.from(windows[state]).filter((it) => it >= 0);
      return sumOf(covered.map((variant) => costs[variant])) / covered.length;
    });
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

  /** Options that show those cells of variants. Patterns among them need not agree: see `optionsOfMap`. */
  optionsIn(cells: Int32Array): Int32Array {
    return cells.map((variant, cell) => {
      if (this.mask?.[cell]) return this.blank!;
      if (variant === EMPTY) return EMPTY;
      const state = this.showing[variant].at(0);
      return state === undefined ? (this.lone.at(variant) ?? EMPTY) : this.optionAt(cell, state);
    });
  }

  /** The tables that the kernel works from. */
  options(directions: readonly Direction[], checkpoint: Checkpoint): Options {
    const { encoding, stateOf, weights } = this;
    const added = [stateOf, weights].map((list) => list.slice(encoding.weights.length));
    const key = JSON.stringify([added, directions]);
    const known = knownOptions[Number(this.lone.length > 0)];
    if (known.get(encoding)?.key !== key) {
      const allowed = directions.map((direction) => this.adjacency(direction, checkpoint));
      const opposites = directions.map(({ opposite }) => opposite);
      known.set(encoding, {
        key,
        options: describeOptions(weights, allowed, opposites, checkpoint),
      });
    }
    return known.get(encoding)!.options;
  }

  /** For each option, those that may lie that way from it. */
  private adjacency(direction: Direction, checkpoint: Checkpoint): BitRows {
    const { size, stateOf } = this;
    const byState = this.encoding.adjacency(direction, checkpoint);
    if (size === byState.rows) return byState;
    const isState = (state: number): boolean => state !== EMPTY && state < byState.rows;
    const byOption = new BitRows(size, size);
    stateOf.forEach((near, row) => {
      checkpoint();
      // A zone's copy of a state has the same neighbours.
      if (isState(near) && near !== row) return byOption.copyRow(row, byOption, near);
      if (isState(near)) for (const far of byState.members(near)) byOption.add(row, far);
      for (let column = isState(near) ? byState.rows : 0; column < size; column++) {
        const far = stateOf[column];
        const fits =
          isState(near) && isState(far)
            ? byState.has(near, far)
            : near === EMPTY ||
              far === EMPTY ||
              this.encoding.fitsLone!(this, row, direction.side, column);
        if (fits) byOption.add(row, column);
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
