/** Phrases that diagnostics of all kinds share. */
import { isPrivateSocket } from '../document/parts';
import type { Edge } from '../document/model';
import type { Variant } from '../document/variants';
import type { CellType, Side } from '../grid/cell-type';
import { edgeOf } from '../rules/gaps';
import { counted, listed } from '../words';

const MAX_NAMED = 3;

/** Such as `“a”, “b”, “c” and 4 others`. */
export function quoted(...names: readonly string[]): string {
  const shown = names.length > MAX_NAMED + 1 ? names.slice(0, MAX_NAMED) : names;
  const rest = shown === names ? [] : [counted(names.length - MAX_NAMED, 'other')];
  const parts = [...shown.map((name) => `“${name}”`), ...rest];
  return parts.length === 1 ? parts[0] : listed(parts);
}

/** "north edge", "north and east edges" or, for all of them, "four edges". */
export function edgesOn(sides: readonly Side[], cellType: CellType): string {
  if (sides.length === cellType.sides.length) return `${sides.length > 4 ? 'six' : 'four'} edges`;
  return sides.length === 1 ? `${sides[0]} edge` : `${listed(sides)} edges`;
}

/** Such as "wall·door·wall". */
export function describeEdge(variant: Variant, side: Side): string {
  return describeSockets(socketsAlong(variant, side));
}

export function describeSockets(sockets: readonly (string | null)[]): string {
  if (sockets.some(isPrivateSocket)) return 'the inside of a big tile';
  return sockets.map((socket) => socket ?? 'no socket').join('·');
}

export function isUnmarked({ edges }: Variant, side: Side): boolean {
  return edges[side].every(({ socket }) => socket === null);
}

export function socketsAlong(variant: Variant, side: Side): Edge {
  return variant.cellType.inReadingOrder(side, edgeOf(variant, side));
}
