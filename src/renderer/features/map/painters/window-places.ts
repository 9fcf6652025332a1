/** Where foreign windows lie on the map, for drawing them and for finding the one under the pointer. */
import type { ForeignWindow } from '../../../../core/checker/foreign-windows';
import { clipped } from '../../../../core/document/areas';
import { contains, pointAt } from '../../../../core/points';
import type { Point, Rect, Size } from '../../../../core/points';

/** A window across a wrapped edge is in two or four parts. */
export function partsOf(grid: Size, { cell, n }: ForeignWindow): Rect[] {
  const { x, y } = pointAt(grid, cell);
  const copies = [y, y - grid.height].flatMap((top) =>
    [x, x - grid.width].map((left) => ({ x: left, y: top, width: n, height: n })),
  );
  return clipped(copies, grid);
}

export function middleOf(grid: Size, { cell, n }: ForeignWindow): Point {
  const { x, y } = pointAt(grid, cell);
  return { x: (x + n / 2) % grid.width, y: (y + n / 2) % grid.height };
}

/** Of the windows that cover a point, the one whose middle is nearest to it. */
export function windowNear(
  grid: Size,
  windows: readonly ForeignWindow[],
  point: Point,
): ForeignWindow | undefined {
  if (!contains(grid, point)) return undefined;
  const { width, height } = grid;
  let nearest: ForeignWindow | undefined;
  let least = Infinity;
  for (const window of windows) {
    const { cell, n } = window;
    const across = (point.x - (cell % width) + width) % width;
    const down = (point.y - Math.floor(cell / width) + height) % height;
    if (across >= n || down >= n) continue;
    const distance = Math.hypot(across - n / 2, down - n / 2);
    if (distance < least) [nearest, least] = [window, distance];
  }
  return nearest;
}
