import type { ForeignWindow } from '../../../../core/checker/foreign-windows';
import { areaOf, flagsOf } from '../../../../core/document/areas';
import type { Size } from '../../../../core/points';
import { INK, isInSight, strokeOutlined, toScreen } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { cellSize, fillArea, traceArea, traceLines } from './areas';
import { thinned } from './faults';
import { outlineOf } from './outline';
import { middleOf, partsOf } from './window-places';

/** In smaller cells the dots would hide the map. */
const SMALLEST_DOTTED_CELL = 10;
const SMALLEST_BOLD_CELL = 4;

/** Windows overlap, so they share one tint and one outline, and each has a dot at its middle. */
export function windowsPainter(grid: Size, windows: readonly ForeignWindow[]): Painter | undefined {
  if (windows.length === 0) return undefined;
  const parts = windows.flatMap((window) => partsOf(grid, window));
  const area = areaOf(grid, flagsOf(grid, parts));
  const outline = outlineOf(area);
  const middles = windows.map((window) => middleOf(grid, window));

  return (pen, view) => {
    const size = cellSize(view);
    fillArea(pen, view, area, `${INK.danger}40`);
    pen.lineCap = 'square';
    traceLines(pen, view, thinned(outline));
    strokeOutlined(pen, INK.danger, size < SMALLEST_BOLD_CELL ? 1 : 2);
    if (size < SMALLEST_DOTTED_CELL) return;

    const side = Math.min(6, Math.round(size / 3));
    const dots = middles
      .map((middle) => toScreen(view, middle))
      .filter((at) => isInSight(view, { ...at, width: 0, height: 0 }));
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
    traceArea(pen, view, partsOf(view.grid, window));
    strokeOutlined(pen, INK.light, 2);
  };
}
