/** How a map with levels is cut into blocks of whole columns. A column is a cell of the plan. */
import { groupBy, range } from '../../collections';
import type { Grid } from '../../grid/grid';
import { Memo } from '../../memo';

/** In cells. Of the sides from 2 to 34, this met the fewest dead ends. */
export const BLOCK_SIDE = 8;

const knownStages = new Memo<Grid, readonly Int32Array[]>();

/** The cells of each block, in an order in which solved ground never closes round a hole. */
export function stagesOf(grid: Grid): readonly Int32Array[] {
  return knownStages.of(grid, [], () =>
    blocksOf(grid, columnsOf(grid), BLOCK_SIDE, 0).map((block) => cellsOf(grid, block)),
  );
}

export function columnsOf({ plan }: Grid): number[] {
  return range(plan.cellCount);
}

/** By the square that holds their centres, row by row. Where the map wraps, one may lie over its edge. */
export function blocksOf(
  { plan }: Grid,
  columns: readonly number[],
  side: number,
  offset: number,
): number[][] {
  const { rows, geometry } = plan;
  const along = (at: number, period: number): number => Math.floor(((at + offset) % period) / side);
  const perRow = along(geometry.extent.width, Infinity) + 1;
  const squares = groupBy(columns, (column) => {
    const { x, y } = geometry.centre(plan.placeOf(column));
    const row = along(y, rows?.wrapsY ? rows.height : Infinity);
    return row * perRow + along(x, rows?.wrapsX ? rows.width : Infinity);
  });
  return [...squares].sort(([a], [b]) => a - b).map(([, block]) => block);
}

/** From the floor up. */
export function cellsOf({ plan, levels }: Grid, columns: readonly number[]): Int32Array {
  const cells = new Int32Array(columns.length * levels);
  for (let at = 0; at < cells.length; at++)
    cells[at] = columns[at % columns.length] + Math.floor(at / columns.length) * plan.cellCount;
  return cells;
}
