/** A map's cells, sides and size, as messages name them. */
import type { Point } from '../points';
import { sizeOf } from '../words';
import type { Side } from './cell-type';
import { DOWN, UP } from './cube/cube-cell';
import type { GridShape } from './grid';
import { gridOf } from './grids';

/** "(3, 4)", or on a mesh "quad 12". */
export function nameCell(map: GridShape, cell: Point | number): string {
  const grid = gridOf(map);
  return grid.nameOf(typeof cell === 'number' ? grid.placeOf(cell) : cell);
}

/** To follow "its" or "the": "north", or "top". */
export function nameSide(side: Side): string {
  return side === UP ? 'top' : side === DOWN ? 'bottom' : side;
}

/** To go between two tiles: "north of", or "above". Without a side, "beside". */
export function nameRelation(side?: Side): string {
  if (!side) return 'beside';
  return side === UP ? 'above' : side === DOWN ? 'below' : `${side} of`;
}

/** "8×8", "8×8×4", or on a mesh "120-quad", to go before "map". */
export function nameSize(map: GridShape): string {
  const { plan, levels, cellType } = gridOf(map);
  if (!cellType.isSolid) return plan.rows ? sizeOf(map) : `${plan.cellCount}-quad`;
  return plan.rows ? `${sizeOf(plan.rows)}×${levels}` : `${plan.cellCount}-quad, ${levels}-level`;
}
