/** The marks that follow the pointer, and the selection. */
import { artByName } from '../../../../core/art/art';
import type { Area, Tileset } from '../../../../core/document/model';
import type { Stamp } from '../../../../core/edits/stamps';
import type { Line } from '../../../../core/grid/geometry';
import type { Grid } from '../../../../core/grid/grid';
import { SquareGrid } from '../../../../core/grid/square/square-grid';
import { clamp } from '../../../../core/numbers';
import { indexAt } from '../../../../core/points';
import type { Point, Size } from '../../../../core/points';
import { CellBitmap } from '../../../canvas/cell-bitmap';
import {
  cellBox,
  cellSize,
  centreOf,
  drawCrisp,
  fillWith,
  frameBox,
  frameCell,
  INK,
  strokeOutlined,
  strokeWith,
  toScreen,
  traceCircle,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { boxOf, fillArea, outlineOf, strokeDashed, traceArea, traceLines } from './areas';

const PREVIEW_ALPHA = 0.8;

/** Cells that are about to be painted, under a tint or copies of a tile. */
export function brushPreviewPainter(
  grid: Grid,
  area: Area,
  fill?: string | OffscreenCanvas,
): Painter {
  const outline = outlineOf(grid, area);
  return (pen, view) => {
    if (typeof fill === 'string') fillArea(pen, view, area, fill);
    else if (fill) {
      pen.save();
      traceArea(pen, view, area);
      pen.translate(view.origin.x, view.origin.y);
      pen.scale(view.cell.width / fill.width, view.cell.height / fill.height);
      pen.imageSmoothingEnabled = false;
      pen.globalAlpha = PREVIEW_ALPHA;
      fillWith(pen, pen.createPattern(fill, 'repeat')!);
      pen.restore();
    }
    pen.lineCap = 'square';
    traceLines(pen, view, outline);
    strokeOutlined(pen, INK.light, 1);
  };
}

/** The art of a big tile that is about to be placed. */
export function bigTilePainter(art: OffscreenCanvas, tileSize: Size, corner: Point): Painter {
  const size = { width: art.width / tileSize.width, height: art.height / tileSize.height };
  return (pen, view) => {
    pen.globalAlpha = PREVIEW_ALPHA;
    drawCrisp(pen, art, boxOf(view, { ...corner, ...size }));
    pen.globalAlpha = 1;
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

/** Gives a painter for each place, and all of them share one picture of the stamp. */
export function stampPreview(tileset: Tileset, stamp: Stamp): (corner: Point) => Painter {
  const pictures = artByName(
    tileset,
    stamp.presets.map(({ tiles }) => tiles[0]),
  );
  const arts = new Map(stamp.presets.map((preset, at) => [indexAt(stamp, preset), pictures[at]]));
  const paint = new CellBitmap().artPainter(tileset, (cell) => arts.get(cell));
  const { width, height } = stamp;
  return (corner) => (pen, view) => {
    pen.globalAlpha = PREVIEW_ALPHA;
    paint(pen, { ...view, origin: toScreen(view, corner), grid: SquareGrid.of(stamp) });
    pen.globalAlpha = 1;
    frameBox(pen, boxOf(view, { ...corner, width, height }), INK.light, 1);
  };
}

/** A "no entry" sign: nothing that the brush paints can stand in the cell. */
export function forbiddenPainter(cell: Point): Painter {
  return (pen, view) => {
    const box = cellBox(view, cell);
    const radius = clamp(cellSize(view) / 4, 5, 8);
    // At the corner, where the pointer does not hide it.
    const [x, y] = [box.x + box.width, box.y];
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
