import type { Checkpoint } from '../checkpoint';
import type { MapLayer } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import type { Side } from '../grid/cell-type';
import type { Direction } from '../grid/directions';
import type { Size } from '../points';
import { adjacency } from '../rules/adjacency';
import type { Rules } from '../rules/rules';
import type { BitRows } from '../solver/bit-rows';
import type { Constraint } from '../solver/constraint';
import { EMPTY } from '../solver/problem';
import type { Guide, Problem } from '../solver/problem';
import type { WindowLattice } from './lattice';
import type { OptionTable } from './option-table';

/** A tile model as the solver sees it. A state is what a cell may be in: a variant, or a pattern. */
export interface Encoding {
  /** By state: the variant that it shows in its cell. */
  readonly variantOf: readonly number[];
  readonly weights: readonly number[];
  /** So many states, the first, may stand far from the map's edge. */
  readonly innerStates: number;
  /** Whether some states may stand only in some cells. */
  readonly isConfined: boolean;
  /** A state's weight where its variant has been given this one in place of its own. */
  reweighed(state: number, variantWeight: number): number;
  /** For each state, those that may lie that way from it. */
  adjacency(direction: Direction, checkpoint: Checkpoint): BitRows;
  /** By cell of an example: the state that it is in, or EMPTY. */
  statesIn(example: Size & { readonly cells: Int32Array }): Int32Array;

  // The rest is for states that cover more than their own cell.

  /** By state: the variants that it covers, with negative numbers where it leaves the map. */
  readonly windows?: readonly ArrayLike<number>[];
  /** For two options, of which one at least is a lone variant. */
  fitsLone?(table: OptionTable, near: number, side: Side, far: number): boolean;
  /** Takes from each cell the options that may not stand there. */
  confine?(start: BitRows, map: MapLayer, table: OptionTable, checkpoint: Checkpoint): void;
  /** What adjacency alone does not ensure. */
  constraints?(map: MapLayer, table: OptionTable, checkpoint: Checkpoint): Constraint[];
  /** See `optionsOfMap`. */
  match?(problem: CompiledProblem, variants: Int32Array, checkpoint: Checkpoint): Int32Array;
  guide?(map: MapLayer, table: OptionTable, checkpoint: Checkpoint): Guide | undefined;
}

/** The adjacent model: each state is one of the variants in `list`. */
export function variantEncoding(
  rules: Rules,
  list: readonly Variant[] = rules.variants.list,
): Encoding {
  return {
    variantOf: list.map(({ index }) => index),
    weights: list.map(({ weight }) => weight),
    innerStates: list.length,
    isConfined: false,
    reweighed: (_state, variantWeight) => variantWeight,
    adjacency: ({ side, facing }, checkpoint) => adjacency(rules, side, checkpoint, facing, list),
    statesIn: ({ cells }) => {
      const states = new Map(list.map(({ index }, state) => [index, state]));
      return cells.map((variant) => states.get(variant) ?? EMPTY);
    },
  };
}

export interface CompiledProblem extends Problem {
  /** What the problem's options stand for. */
  readonly table: OptionTable;
  /** Only if the map's grid has rows, with none of its seams left out. */
  readonly lattice?: WindowLattice;
}

/** Works back from a finished map. By cell: its option, or EMPTY where none would give what is there. */
export function optionsOfMap(
  problem: CompiledProblem,
  variants: Int32Array,
  checkpoint: Checkpoint,
): Int32Array {
  const { table } = problem;
  return table.encoding.match?.(problem, variants, checkpoint) ?? table.optionsIn(variants);
}
