import type { Bounds } from '../document/bounds';
import type { MapLayer } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import type { Direction } from '../grid/directions';
import type { Terms } from '../rules/terms';
import type { BitRows } from '../solver/bit-rows';
import type { Constraint } from '../solver/constraint';
import type { MapCells } from '../walks/playfield';

/** All that the program knows about one kind of demand on a map as a whole. */
export interface ConstraintKind<Spec, Unmet extends Spec = Spec> {
  /** Those that the map has. They are plain data, and their `kind` is their key in the table. */
  of(map: MapLayer): Spec[];
  /** The map with no others of this kind than these, which are some of its own. */
  keeping(map: MapLayer, kept: readonly Spec[]): MapLayer;

  /** For the checker: those that full cells break. It must share no logic with `compile`. */
  check(specs: readonly Spec[], filled: MapCells): Unmet[];
  /** For the solver. Nothing if any map meets it. */
  compile(spec: Spec, context: CompileContext): Constraint | Constraint[] | undefined;
  /** What a draft of scattered props heeds, so that little is left to repair. */
  draftRule?(spec: Spec, context: CompileContext): DraftRule | undefined;
  /** Whether it may fail over some earlier layers and hold over others. */
  readsBelow?(spec: Spec): boolean;
  /** What it rules out before the search begins. */
  restrict?(spec: Spec, map: MapLayer, variants: readonly Variant[]): CellRestriction[];

  /**
   * Only a kind that an endless map can keep has this: how many steps apart two cells can bear on each
   * other through it, and the tags of the tiles that are not safe to repeat for ever.
   */
  locality?(spec: Spec, map: MapLayer): Locality | undefined;

  /** The cells that it speaks of, for pointing at. */
  cellsOf?(spec: Spec, filled: MapCells): readonly number[];
  /** The same demand, with one of its bounds eased by that many steps. Nothing once it would ask for nothing. */
  eased?(spec: Spec, steps: number, end: keyof Bounds): Spec | undefined;

  /** Any one of this kind, in words that follow "broke". */
  readonly noun: string;
  /** As a cause of a conflict. Two with the same name are the same. */
  name(spec: Spec): string;
  /** In words that follow "a map that". */
  describeAim(spec: Spec, map: MapLayer): string;
  /** In words that follow "the map". */
  describeUnmet(unmet: Unmet, map: MapLayer): string;
  /** What may help a search that gave up, in words that follow "try". */
  advice(terms: Terms): string;
}

export interface CompileContext {
  readonly map: MapLayer;
  readonly variants: readonly Variant[];
  /** The solver's options. A variant is EMPTY for the one that fills masked cells. */
  readonly table: {
    readonly variantOf: readonly number[];
    those(test: (variant: number) => boolean): BitRows;
  };
  readonly directions: readonly Direction[];
  /** The grid's whole neighbour table. The solver's own may leave seams out. */
  readonly allNeighbours: () => Int32Array;
}

/** Follows one draft, a whole tile at a time. A tile is its cells and its leading variant. */
export interface DraftRule {
  admits(cells: readonly number[], variant: Variant): boolean;
  /** Is told of every tile that is placed, even one that it would not have admitted. */
  add(cells: readonly number[], variant: Variant): void;
  /** Whether the draft still has too few such tiles. */
  lacks?(variant: Variant): boolean;
}

export interface Locality {
  readonly reach: number;
  readonly tags: readonly string[];
}

export interface CellRestriction {
  readonly cells: readonly number[];
  /** It gets nothing for a masked cell. */
  readonly allows: (variant?: Variant) => boolean;
  /** If it allows the same on every map, so that the answer can be kept. */
  readonly name?: string;
}
