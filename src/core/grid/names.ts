/** A map's cells and size, as messages name them. */
import type { Point } from '../points';
import { sizeOf } from '../words';
import type { GridShape } from './grid';
import { gridOf } from './grids';

/** "(3, 4)", or on a mesh "quad 12". */
export function nameCell(map: GridShape, cell: Point | number): string {
  const grid = gridOf(map);
  return grid.nameOf(typeof cell === 'number' ? grid.placeOf(cell) : cell);
}

/** "8×8", "8×8×4", or on a mesh "120-quad", to go before "map". */
export function nameSize(map: GridShape): string {
  const { plan, levels, cellType } = gridOf(map);
  if (!cellType.isSolid) return plan.rows ? sizeOf(map) : `${plan.cellCount}-quad`;
  return plan.rows ? `${sizeOf(plan.rows)}×${levels}` : `${plan.cellCount}-quad, ${levels}-level`;
}
