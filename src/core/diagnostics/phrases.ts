/** Phrases that diagnostics of all kinds share. */
import { groupsOf } from '../collections';
import type { Edge } from '../document/model';
import { isPrivateSocket } from '../document/tiles/parts';
import type { Variant } from '../document/tiles/variants';
import type { CellType, Side } from '../grid/cell-type';
import { nameSide } from '../grid/names';
import { edgeOf } from '../rules/gaps';
import { counted, listed } from '../words';

const MAX_NAMED = 3;
/** A face with more is told by its sockets' shares. */
const MOST_PATCHES = 9;

/** Such as `“a”, “b”, “c” and 4 others`. */
export function quoted(...names: readonly string[]): string {
  const shown = names.length > MAX_NAMED + 1 ? names.slice(0, MAX_NAMED) : names;
  const rest = shown === names ? [] : [counted(names.length - MAX_NAMED, 'other')];
  const parts = [...shown.map((name) => `“${name}”`), ...rest];
  return parts.length === 1 ? parts[0] : listed(parts);
}

/** "north edge", "north and east edges" or, for all of them, "four edges". A cube has faces. */
export function edgesOn(sides: readonly Side[], cellType: CellType): string {
  const noun = cellType.isSolid ? 'face' : 'edge';
  if (sides.length === cellType.sides.length)
    return `${sides.length > 4 ? 'six' : 'four'} ${noun}s`;
  return `${listed(sides.map(nameSide))} ${noun}${sides.length === 1 ? '' : 's'}`;
}

/** Such as "wall·door·wall". */
export function describeEdge(variant: Variant, side: Side): string {
  return describeSockets(variant.cellType, side, edgeOf(variant, side));
}

/** The two sides of a seam read alike. A face is told by rows, as in "air·air / rock·air". */
export function describeSockets(cellType: CellType, side: Side, edge: Edge): string {
  if (edge.some(isPrivateSocket)) return 'the inside of a big tile';
  const names = cellType.inReadingOrder(side, edge).map((socket) => socket ?? 'no socket');
  if (!cellType.isSolid) return names.join('·');
  const rows = coarsest(cellType.rowsOf(names));
  const columns = coarsest(rows[0].map((_, at) => rows.map((row) => row[at])));
  if (rows.length * columns.length <= MOST_PATCHES)
    return rows.map((_, at) => columns.map((column) => column[at]).join('·')).join(' / ');
  const shares = groupsOf(names, (name) => name)
    .sort((a, b) => b.length - a.length)
    .map((group) => `${group.length} ${group[0]}`);
  return `${counted(names.length, 'patch', 'patches')} (${shares.join(', ')})`;
}

/** As few equal parts as say the same. */
function coarsest<Line extends readonly string[]>(lines: readonly Line[]): Line[] {
  const repeats = (step: number): boolean =>
    lines.length % step === 0 &&
    lines.every((line, at) => line.every((name, k) => name === lines[at - (at % step)][k]));
  const step = lines.map((_, at) => at + 1).findLast(repeats)!;
  return lines.filter((_, at) => at % step === 0);
}

export function isUnmarked({ edges }: Variant, side: Side): boolean {
  return edges[side].every(({ socket }) => socket === null);
}

export function socketsAlong(variant: Variant, side: Side): Edge {
  return variant.cellType.inReadingOrder(side, edgeOf(variant, side));
}
