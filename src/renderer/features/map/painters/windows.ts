import { areaOf, clipped, flagsOf } from '../../../../core/document/areas';
import type { GridShape } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import { contains, ORIGIN, pointAt } from '../../../../core/points';
import type { Point, Rect, Size } from '../../../../core/points';
import type { Painter } from '../../../canvas/painter';
import { fillArea, outlineOf, traceArea, traceLines } from './areas';
import type { ForeignWindow } from '../../../../core/rules/overlapping/foreign-windows';
import { areVisible, cellSize, INK, strokeOutlined, toScreen } from '../../../canvas/painter';
import { subsampled } from './violations';

/** In smaller cells the dots would hide the map. */
const SMALLEST_DOTTED_CELL = 10;
const SMALLEST_BOLD_CELL = 4;

/** Windows overlap, so they share one tint and one outline, and each has a dot at its middle. */
export function windowsPainter(
  grid: GridShape,
  windows: readonly ForeignWindow[],
): Painter | undefined {
  if (windows.length === 0) return undefined;
  const parts = windows.flatMap((window) => partsOf(grid, window));
  const area = areaOf(grid, flagsOf(grid, parts));
  const outline = outlineOf(gridOf(grid), area);
  const middles = windows.map((window) => middleOf(grid, window));

  return (pen, view) => {
    const size = cellSize(view);
    fillArea(pen, view, area, `${INK.danger}40`);
    pen.lineCap = 'square';
    traceLines(pen, view, subsampled(outline));
    strokeOutlined(pen, INK.danger, size < SMALLEST_BOLD_CELL ? 1 : 2);
    if (size < SMALLEST_DOTTED_CELL) return;

    const side = Math.min(6, Math.round(size / 3));
    const dots = middles
      .map((middle) => toScreen(view, middle))
      .filter((at) => areVisible(view, [at]));
    for (const [color, width] of [
      [INK.dark, side + 2],
      [INK.danger, side],
    ] as const) {
      pen.fillStyle = color;
      for (const { x, y } of dots) {
        pen.fillRect(Math.round(x - width / 2), Math.round(y - width / 2), width, width);
      }
    }
  };
}

/** Singles one window out. */
export function windowFramePainter(window: ForeignWindow): Painter {
  return (pen, view) => {
    traceArea(pen, view, partsOf(view.grid.requireLattice(), window));
    pen.lineCap = 'square';
    strokeOutlined(pen, INK.light, 2);
  };
}

/** A window across a wrapped edge is in two or four parts. */
export function partsOf(grid: Size, { cell, n }: ForeignWindow): Rect[] {
  const { x, y } = pointAt(grid, cell);
  const copies = [y, y - grid.height].flatMap((top) =>
    [x, x - grid.width].map((left) => ({ x: left, y: top, width: n, height: n })),
  );
  return clipped(copies, grid);
}

/** In the plane. */
export function middleOf(grid: GridShape, { cell, n }: ForeignWindow): Point {
  const { x, y } = pointAt(grid, cell);
  const middle = { x: (x + n / 2) % grid.width, y: (y + n / 2) % grid.height };
  return gridOf(grid).geometry.centre({ x: middle.x - 0.5, y: middle.y - 0.5 });
}

/** Of the windows that cover a point, the one whose middle is nearest to it. */
export function windowNear(
  grid: GridShape,
  windows: readonly ForeignWindow[],
  shown: Point,
): ForeignWindow | undefined {
  if (windows.length === 0) return undefined;
  const { geometry, cellType } = gridOf(grid);
  // From the first cell's north side, a point lies so many columns along and so many rows in.
  const { along, depth } = cellType.seenFrom(cellType.sides[0], geometry.toTile(ORIGIN, shown));
  const point = { x: along, y: depth };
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
