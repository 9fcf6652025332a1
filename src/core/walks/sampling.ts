/** Reads edges and faces at the same points, however finely each is divided. */
import type { CellType } from '../grid/cell-type';
import { faceFrom, faceSide } from '../grid/cube/face';

/** The segments along an edge, or the patches each way on a face. */
export function divisionsOf(cellType: CellType, edge: readonly unknown[]): number {
  return cellType.isSolid ? faceSide(edge) : edge.length;
}

/** What lies at each of some fractions of an edge. A face is read at them each way, by rows. */
export function sampledAt<T>(
  cellType: CellType,
  edge: readonly T[],
  fractions: readonly number[],
): T[] {
  const divisions = divisionsOf(cellType, edge);
  const at = fractions.map((fraction) => Math.floor(fraction * divisions));
  return cellType.isSolid
    ? faceFrom(at.length, (row, column) => edge[at[row] * divisions + at[column]])
    : at.map((index) => edge[index]);
}
