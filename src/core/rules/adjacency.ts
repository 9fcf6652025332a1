import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { getOrInsert } from '../collections';
import type { Rule } from '../document/model';
import { isPrivateSocket } from '../document/tiles/parts';
import type { Segment } from '../document/tiles/parts';
import type { Variant } from '../document/tiles/variants';
import type { Side } from '../grid/cell-type';
import { BitRows } from '../solver/bit-rows';
import { withSideMoved } from './pairs';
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
  // Each part of a big tile has edges of its own, which fit only their like, on the opposite side.
  const farGroups = new Map<string | null, EdgeGroup[]>();
  for (const group of groupByEdge(variants, facing)) {
    const key = privateSocketOf(group);
    if (key !== null && facing !== rules.cellType.opposite(side)) continue;
    getOrInsert(farGroups, key, () => []).push(group);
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

  if (rules.source.rules.length > 0)
    addExceptions(allowed, rules, side, facing, variants, checkpoint);
  return allowed;
}

function addExceptions(
  allowed: BitRows,
  rules: Rules,
  side: Side,
  facing: Side,
  variants: readonly Variant[],
  checkpoint: Checkpoint,
): void {
  const places = new Map(variants.map((variant, place) => [variant, place]));
  const forEachException = (
    own: Side,
    other: Side,
    visit: (near: number, far: number, kind: Rule['kind']) => void,
  ): void => {
    const usual = rules.cellType.opposite(own);
    for (const [near, place] of places) {
      checkpoint();
      for (const [straight, kind] of rules.exceptionsOf(near, own) ?? []) {
        const far = places.get(withSideMoved(rules.variants, straight, usual, other));
        if (far !== undefined) visit(place, far, kind);
      }
    }
  };
  const set = (row: number, column: number, kind: Rule['kind']): void =>
    kind === 'allow' ? allowed.add(row, column) : allowed.remove(row, column);

  forEachException(side, facing, set);
  if (facing === rules.cellType.opposite(side)) return;
  // The two cells then differ on which way is north, so an exact rule may show from only one.
  forEachException(facing, side, (column, row, kind) => set(row, column, kind));
  forEachException(side, facing, (row, column, kind) => kind === 'ban' && set(row, column, kind));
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
