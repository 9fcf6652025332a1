/** The marks that follow the pointer, and the selection. */
import type { Area } from '../../../../core/document/model';
import type { Line } from '../../../../core/grid/geometry';
import type { CellSide, Grid } from '../../../../core/grid/grid';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import { sidesMeetingAt } from '../../../canvas/corners';
import {
  badgeCorner,
  cellBox,
  cellSize,
  centreOf,
  fillWith,
  frameCell,
  INK,
  strokeOutlined,
  strokeWith,
  toScreen,
  traceCircle,
  tracePolygons,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { Highlight } from '../scene/highlights';
import { fillArea, outlineOf, strokeDashed, traceLines } from './areas';

/** Cells that are about to be painted, under a tint or a preview of their tiles. */
export function brushPreviewPainter(grid: Grid, area: Area, fill?: string | Painter): Painter {
  const outline = outlineOf(grid, area);
  return (pen, view) => {
    if (typeof fill === 'string') fillArea(pen, view, area, fill);
    else fill?.(pen, view);
    pen.lineCap = 'square';
    traceLines(pen, view, outline);
    strokeOutlined(pen, INK.light, 1);
  };
}

/** Corners that are about to be painted, each with the ground that is nearest to it. */
export function cornersPreviewPainter(
  grid: Grid,
  corners: readonly CellSide[],
  color: string,
): Painter {
  const { geometry, cellType } = grid;
  const kites = corners
    .flatMap((corner) => sidesMeetingAt(grid, corner))
    .map((side) => [
      geometry.pointOn(side, 0.5),
      geometry.centre(side),
      geometry.pointOn({ ...side, side: cellType.nextSide(side.side, -1) }, 0.5),
      geometry.pointOn(side, 0),
    ]);
  const outline = kites.flatMap(([a, middle, b]) => [a, b].map((to) => ({ from: middle, to })));
  return (pen, view) => {
    tracePolygons(pen, view, kites);
    fillWith(pen, color);
    pen.lineCap = 'round';
    traceLines(pen, view, outline);
    strokeOutlined(pen, INK.light, 1);
  };
}

export function selectionPainter(grid: Grid, area: Area): Painter {
  const outline = outlineOf(grid, area);
  return (pen, view) => {
    fillArea(pen, view, area, `${INK.light}1c`);
    traceLines(pen, view, outline);
    strokeDashed(pen, INK.light, 2, 6);
  };
}

/** Seams that are about to be erased, or that a click would take. */
export function seamHintPainter(lines: readonly Line[], color: string): Painter {
  return (pen, view) => {
    pen.lineCap = 'round';
    traceLines(pen, view, lines);
    strokeOutlined(pen, color, 2);
  };
}

/** Where a road or a wall would begin. */
export function dotPainter(point: Point, color: string): Painter {
  return (pen, view) => {
    traceCircle(pen, toScreen(view, point), 3.5);
    strokeOutlined(pen, INK.light, 2);
    fillWith(pen, color);
  };
}

/** A "no entry" sign: nothing that the brush paints can stand in the cell. */
export function forbiddenPainter(cell: Point): Painter {
  return (pen, view) => {
    const radius = clamp(cellSize(view) / 4, 5, 8);
    // At the corner, where the pointer does not hide it.
    const { x, y } = badgeCorner(view, cell);
    const reach = radius / Math.SQRT2;
    frameCell(pen, view, cell, INK.danger);
    traceCircle(pen, { x, y }, radius);
    fillWith(pen, INK.light);
    pen.moveTo(x - reach, y - reach);
    pen.lineTo(x + reach, y + reach);
    strokeWith(pen, INK.danger, 2);
  };
}

/** A ring round the cell that the Problems list points at. */
export function ringPainter(cell: number): Painter {
  return (pen, view) => {
    const box = cellBox(view, view.grid.placeOf(cell));
    traceCircle(pen, centreOf(box), Math.max(16, box.width, box.height));
    strokeOutlined(pen, INK.light, 2);
  };
}

/** The same in 3D. */
export function ringHighlight(place: Point): Highlight {
  return {
    spots: [place],
    color: INK.light,
    isUrgent: true,
    badge(pen, { x, y, scale }) {
      traceCircle(pen, { x, y }, Math.max(16, scale));
      strokeOutlined(pen, INK.light, 2);
    },
  };
}
