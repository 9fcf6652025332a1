import type { Checkpoint } from '../checkpoint';
import type { Side } from '../grid/cell-type';
import { adjacency } from '../rules/adjacency';
import type { Rules } from '../rules/rules';
import type { BitRows } from '../solver/bit-rows';
import { OverlappingModel } from './overlapping-model';

/** What the solver chooses among, before any map has its say: variants, or patterns of them. */
export interface TileModel {
  /** By state: the variant that it shows in its cell. */
  readonly variantOf: readonly number[];
  readonly weights: readonly number[];
  /** A state's weight where its variant has been given this one in place of its own. */
  reweighed(state: number, variantWeight: number): number;
  /** For each state, those that may lie on its given side. */
  adjacency(side: Side, checkpoint: Checkpoint): BitRows;
}

const known = new WeakMap<Rules, TileModel>();

export function tileModelOf(rules: Rules): TileModel {
  const { patterns, variants } = rules;
  if (!known.has(rules)) {
    known.set(
      rules,
      patterns ? new OverlappingModel(patterns, variants.list) : variantStates(rules),
    );
  }
  return known.get(rules)!;
}

function variantStates(rules: Rules): TileModel {
  const { list } = rules.variants;
  return {
    variantOf: list.map(({ index }) => index),
    weights: list.map(({ weight }) => weight),
    reweighed: (_card, variantWeight) => variantWeight,
    adjacency: (side, checkpoint) => adjacency(rules, side, checkpoint),
  };
}
