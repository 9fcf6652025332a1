import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import type { Segment } from '../document/footprint';
import type { Variant } from '../document/variants';
import type { Side } from '../grid/cell-type';
import { BitRows } from '../solver/bit-rows';
import type { Rules } from './rules';

/** For each variant, the variants that may lie on its given side, with `facing` towards it. */
export function adjacency(
  rules: Rules,
  side: Side,
  checkpoint: Checkpoint = UNINTERRUPTED,
  facing: Side = rules.cellType.opposite(side),
): BitRows {
  const variants = rules.variants.list;
  const allowed = new BitRows(variants.length, variants.length);
  const farGroups = groupByEdge(variants, facing);

  // Thousands of variants share a few edges, so each pair of edges is compared once.
  for (const near of groupByEdge(variants, side)) {
    checkpoint();
    const fitting = BitRows.single(
      variants.length,
      farGroups
        .filter((far) => rules.edgesFit(side, near.edge, far.edge))
        .flatMap((far) => far.members),
    );
    for (const member of near.members) allowed.copyRow(member, fitting, 0);
  }

  for (const from of variants) {
    checkpoint();
    for (const [to, kind] of rules.exceptionsOf(from, side) ?? []) {
      if (kind === 'allow') allowed.add(from.index, to.index);
      else allowed.remove(from.index, to.index);
    }
  }
  return allowed;
}

interface EdgeGroup {
  readonly edge: readonly Segment[];
  readonly members: number[];
}

function groupByEdge(variants: readonly Variant[], side: Side): EdgeGroup[] {
  const groups = new Map<string, EdgeGroup>();
  for (const { edges, index } of variants) {
    const key = JSON.stringify(edges[side].map(({ socket }) => socket));
    const group = groups.get(key) ?? { edge: edges[side], members: [] };
    group.members.push(index);
    groups.set(key, group);
  }
  return [...groups.values()];
}
