/** Phrases that diagnostics of all kinds share. */
import { isPrivateSocket } from '../document/footprint';
import type { Edge } from '../document/model';
import type { Variant } from '../document/variants';
import type { CellType, Side } from '../grid/cell-type';
import type { GridShape } from '../grid/grid';
import { gridOf } from '../grid/grids';
import type { Point } from '../points';
import { edgeOf } from '../rules/gaps';
import { counted, listed, sizeOf } from '../words';

const MAX_NAMED = 3;

/** Such as `“a”, “b”, “c” and 4 others`. */
export function quoted(...names: readonly string[]): string {
  const shown = names.length > MAX_NAMED + 1 ? names.slice(0, MAX_NAMED) : names;
  const rest = shown === names ? [] : [counted(names.length - MAX_NAMED, 'other')];
  const parts = [...shown.map((name) => `“${name}”`), ...rest];
  return parts.length === 1 ? parts[0] : listed(parts);
}

/** "north edge", "north and east edges" or, for all of them, "four edges". */
export function edgesOn(sides: readonly Side[], cellType?: CellType): string {
  if (sides.length >= (cellType?.sides.length ?? 4))
    return `${['four', 'five', 'six'][sides.length - 4]} edges`;
  return sides.length === 1 ? `${sides[0]} edge` : `${listed(sides)} edges`;
}

/** "(3, 4)", or on a mesh "quad 12". */
export function nameCell(map: GridShape, cell: Point | number): string {
  const grid = gridOf(map);
  return grid.nameOf(typeof cell === 'number' ? grid.placeOf(cell) : cell);
}

/** "8×8", or on a mesh "120-quad", to go before "map". */
export function nameSize(map: GridShape): string {
  return gridOf(map).rows ? sizeOf(map) : `${gridOf(map).cellCount}-quad`;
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
