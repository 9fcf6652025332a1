import { cellsIn } from '../../../core/document/areas';
import type { FootprintArt } from '../../../core/document/tiles/footprint-art';
import { CLEAR, toHex } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import { forEachMark } from '../../../core/pixels/mask';
import type { Mask } from '../../../core/pixels/mask';
import type { Raster } from '../../../core/pixels/raster';
import { pointAt } from '../../../core/points';
import type { Point, Rect } from '../../../core/points';
import { boundsOfPoints } from '../../../core/polygons';
import {
  cellBox,
  centreOf,
  drawCrisp,
  fillChecker,
  gridBox,
  INK,
  strokeOutlined,
  strokeWith,
  toCanvas,
  toScreen,
  traceCross,
  tracePolygon,
} from '../../canvas/painter';
import type { Painter } from '../../canvas/painter';
import { clipToCells, outlineOf, traceLines } from './cell-painters';
import type { ShownNeighbour } from './surroundings.svelte';

/** The cell of a surface that shows one tile. */
export const ONE_PIXEL = { width: 1, height: 1 };

/** Below this many CSS pixels a pixel, a grid would hide the art. */
const GRID_FROM = 6;
const TICK = 12;
const CELL_LINE = '#ffffff50';
const COPY_VEIL = '#10131a80';

interface ArtLook {
  readonly whole?: FootprintArt;
  readonly showsGrid?: boolean;
  /** Whether only the cells can be drawn on. */
  readonly isConfined?: boolean;
}

export function artPainter(
  art: Raster | undefined,
  { whole, showsGrid, isConfined }: ArtLook,
): Painter {
  const image = art && toCanvas(art);
  const cells = whole && !whole.footprint.cellType.fillsBox ? whole : undefined;
  return (pen, view) => {
    const box = gridBox(view);
    pen.save();
    if (cells) clipToCells(pen, view, cells);
    fillChecker(pen, box);
    pen.restore();
    if (image) drawCrisp(pen, image, box);
    if (!showsGrid || view.cell.width < GRID_FROM) return;
    if (cells && isConfined) clipToCells(pen, view, cells);
    const hair = 1 / view.density;
    pen.fillStyle = INK.faint;
    for (let x = 1; x < view.grid.geometry.extent.width; x++) {
      pen.fillRect(box.x + x * view.cell.width, box.y, hair, box.height);
    }
    for (let y = 1; y < view.grid.geometry.extent.height; y++) {
      pen.fillRect(box.x, box.y + y * view.cell.height, box.width, hair);
    }
  };
}

/** Lines between a big tile's cells, and a cross on each of its holes. */
export function footprintPainter(whole: FootprintArt): Painter | undefined {
  const { footprint } = whole;
  const { grid, cellType, size } = footprint;
  if (grid.cellCount === 1) return undefined;
  return (pen, view) => {
    const onScreen = (point: Point): Point => toScreen(view, whole.toPixels(point));
    for (const cell of cellsIn([{ x: 0, y: 0, ...size }])) {
      const corners = grid.geometry.polygon(cell).map(onScreen);
      pen.beginPath();
      for (const side of cellType.forwardSides.filter((it) => grid.across({ ...cell, side: it }))) {
        const { from, to } = grid.geometry.sideLine({ ...cell, side });
        tracePolygon(pen, [from, to].map(onScreen));
      }
      strokeWith(pen, CELL_LINE, 1);
      if (footprint.covers(cell)) continue;
      const hole = boundsOfPoints(corners);
      // On other grids, the art of the cells in front may stand over it.
      pen.fillStyle = `${INK.dark}c0`;
      if (cellType.fillsBox) pen.fillRect(hole.x, hole.y, hole.width, hole.height);
      pen.beginPath();
      traceCross(pen, centreOf(hole), Math.min(hole.width, hole.height) / 6);
      strokeWith(pen, CELL_LINE, 1.5);
    }
  };
}

export function neighboursPainter(neighbours: readonly ShownNeighbour[]): Painter {
  const arts = new Set(neighbours.flatMap(({ art }) => art ?? []));
  const images = new Map([...arts].map((art) => [art, toCanvas(art)]));
  return (pen, view) => {
    const { x, y, width, height } = gridBox(view);
    neighbours.forEach(({ offset, art, isCopy }) => {
      const box = { x: x + offset.x * width, y: y + offset.y * height, width, height };
      const image = art && images.get(art);
      if (!image) return;
      fillChecker(pen, box);
      drawCrisp(pen, image, box);
      if (!isCopy) return;
      pen.fillStyle = COPY_VEIL;
      pen.fillRect(box.x, box.y, width, height);
    });
  };
}

/** A line would hide the seams, so without the grid the tile has only ticks at its corners. */
export function framePainter(showsGrid: boolean): Painter {
  return (pen, view) => {
    const { x, y, width, height } = gridBox(view);
    if (showsGrid) {
      pen.strokeStyle = '#ffffffb0';
      pen.lineWidth = 1;
      pen.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
    }
    pen.beginPath();
    for (const [cornerX, outX] of [
      [x, -TICK],
      [x + width, TICK],
    ]) {
      for (const [cornerY, outY] of [
        [y, -TICK],
        [y + height, TICK],
      ]) {
        pen.moveTo(cornerX + outX, cornerY);
        pen.lineTo(cornerX, cornerY);
        pen.lineTo(cornerX, cornerY + outY);
      }
    }
    strokeOutlined(pen, INK.light, 2);
  };
}

/** Outlines the pixels that a click would reach, filled with the colour that they would get. */
export function brushCursor(reach: Mask, color?: Color): Painter {
  const outline = outlineOf(reach);
  return (pen, view) => {
    pen.fillStyle = toHex(color ?? CLEAR);
    forEachMark(reach, (index) => {
      const box = cellBox(view, pointAt(reach, index));
      pen.fillRect(box.x, box.y, box.width, box.height);
    });
    traceLines(pen, view, outline);
    if (view.cell.width >= GRID_FROM || color === undefined) strokeOutlined(pen, INK.light, 1);
  };
}

export function marqueePainter(rect: Rect): Painter {
  return (pen, view) => {
    const { x, y } = toScreen(view, rect);
    pen.beginPath();
    pen.rect(x, y, rect.width * view.cell.width, rect.height * view.cell.height);
    pen.lineWidth = 2;
    pen.strokeStyle = INK.dark;
    pen.stroke();
    pen.setLineDash([5, 4]);
    pen.strokeStyle = INK.light;
    pen.stroke();
  };
}
