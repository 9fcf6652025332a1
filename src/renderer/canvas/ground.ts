/** The ground that a grid covers, in its real shape. */
import type { Grid } from '../../core/grid/grid';
import { ORIGIN } from '../../core/points';
import type { Point } from '../../core/points';
import { cellSize, fillCheckered, INK, strokeWith, tracePolygons } from './painter';
import type { Painter } from './painter';

/** In smaller cells the lines would hide the map. */
const SMALLEST_LINED_CELL = 10;
const covers = new WeakMap<Grid, Point[][]>();

/** Polygons that together cover all the cells. */
export function coverOf(grid: Grid): Point[][] {
  if (!covers.has(grid)) {
    const last = grid.placeOf(grid.cellCount - 1);
    covers.set(grid, grid.geometry.cover({ ...ORIGIN, width: last.x + 1, height: last.y + 1 }));
  }
  return covers.get(grid)!;
}

/** What shows where there is no art. */
export const backdropPainter: Painter = (pen, view) => {
  tracePolygons(pen, view, coverOf(view.grid));
  fillCheckered(pen, view.origin);
};

/** The seams that are in sight, dark on light so that they show on any art. */
export const gridLinesPainter: Painter = (pen, view) => {
  if (cellSize(view) < SMALLEST_LINED_CELL) return;
  const { origin, cell, frame, grid } = view;
  const inSight = grid.geometry.cellsIn({
    x: -origin.x / cell.width,
    y: -origin.y / cell.height,
    width: frame.width / cell.width,
    height: frame.height / cell.height,
  });
  tracePolygons(
    pen,
    view,
    inSight.map((place) => grid.geometry.polygon(place)),
  );
  strokeWith(pen, `${INK.light}28`, 3);
  strokeWith(pen, `${INK.dark}90`, 1);
};
