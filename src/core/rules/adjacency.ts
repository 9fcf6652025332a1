import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { isPrivateSocket } from '../document/footprint';
import type { Segment } from '../document/footprint';
import type { Variant } from '../document/variants';
import type { Side } from '../grid/cell-type';
import { BitRows } from '../solver/bit-rows';
import type { Rules } from './rules';

/**
 * For each variant, the variants that may lie on its given side, with `facing` towards it. Rows and
 * columns are places in `variants`.
 */
export function adjacency(
  rules: Rules,
  side: Side,
  checkpoint: Checkpoint = UNINTERRUPTED,
  facing: Side = rules.cellType.opposite(side),
  variants: readonly Variant[] = rules.variants.list,
): BitRows {
  const allowed = new BitRows(variants.length, variants.length);
  // Each part of a big tile has edges of its own, which fit only their like.
  const farGroups = new Map<string | null, EdgeGroup[]>();
  for (const group of groupByEdge(variants, facing)) {
    const key = privateSocketOf(group);
    if (!farGroups.has(key)) farGroups.set(key, []);
    farGroups.get(key)!.push(group);
  }

  // Thousands of variants share a few edges, so each pair of edges is compared once.
  for (const near of groupByEdge(variants, side)) {
    checkpoint();
    const fitting = BitRows.single(
      variants.length,
      (farGroups.get(privateSocketOf(near)) ?? [])
        .filter((far) => rules.edgesFit(side, near.edge, far.edge))
        .flatMap((far) => far.members),
    );
    for (const member of near.members) allowed.copyRow(member, fitting, 0);
  }

  const places = new Map(variants.map((variant, place) => [variant, place]));
  for (const [from, row] of places) {
    checkpoint();
    for (const [to, kind] of rules.exceptionsOf(from, side) ?? []) {
      const column = places.get(to);
      if (column === undefined) continue;
      if (kind === 'allow') allowed.add(row, column);
      else allowed.remove(row, column);
    }
  }
  return allowed;
}

interface EdgeGroup {
  readonly edge: readonly Segment[];
  readonly members: number[];
}

function privateSocketOf({ edge: [{ socket }] }: EdgeGroup): string | null {
  return isPrivateSocket(socket) ? socket : null;
}

function groupByEdge(variants: readonly Variant[], side: Side): EdgeGroup[] {
  const groups = new Map<string, EdgeGroup>();
  for (const [index, { edges }] of variants.entries()) {
    let key = '';
    for (const { socket } of edges[side]) key += `${socket?.length ?? -1} ${socket}`;
    const group = groups.get(key) ?? { edge: edges[side], members: [] };
    group.members.push(index);
    groups.set(key, group);
  }
  return [...groups.values()];
}
