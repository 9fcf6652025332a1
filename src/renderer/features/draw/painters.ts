import { cellsIn } from '../../../core/document/areas';
import { footprintOf, isBig } from '../../../core/document/footprint';
import type { Tile } from '../../../core/document/model';
import type { Orientation } from '../../../core/grid/cell-type';
import { orientPoint } from '../../../core/grid/square/square-cell';
import { CLEAR, toHex } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import { forEachMark } from '../../../core/pixels/mask';
import type { Mask } from '../../../core/pixels/mask';
import type { Raster } from '../../../core/pixels/raster';
import { contains, indexAt, pointAt } from '../../../core/points';
import type { Point, Rect } from '../../../core/points';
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
} from '../../canvas/painter';
import type { Painter } from '../../canvas/painter';
import type { ShownNeighbour } from './surroundings.svelte';

/** The cell of a surface that shows one tile. */
export const ONE_PIXEL = { width: 1, height: 1 };

/** Below this many CSS pixels a pixel, a grid would hide the art. */
const GRID_FROM = 6;
const TICK = 12;
const CELL_LINE = '#ffffff50';
const COPY_VEIL = '#10131a80';

export function artPainter(art: Raster | undefined, showsGrid: boolean): Painter {
  const image = art && toCanvas(art);
  return (pen, view) => {
    const box = gridBox(view);
    fillChecker(pen, box);
    if (image) drawCrisp(pen, image, box);
    if (!showsGrid || view.cell.width < GRID_FROM) return;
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

/** Lines between a big tile's cells, and a veil over its holes. */
export function footprintPainter(tile: Tile, orientation: Orientation = 0): Painter | undefined {
  if (!isBig(tile)) return undefined;
  const size = footprintOf(tile, orientation);
  const holes = cellsIn(tile.holes ?? []).map((cell) =>
    orientPoint(footprintOf(tile), cell, orientation),
  );
  return (pen, view) => {
    const box = gridBox(view);
    const [width, height] = [box.width / size.width, box.height / size.height];
    pen.fillStyle = CELL_LINE;
    for (let x = 1; x < size.width; x++) pen.fillRect(box.x + x * width, box.y, 1, box.height);
    for (let y = 1; y < size.height; y++) pen.fillRect(box.x, box.y + y * height, box.width, 1);
    for (const { x, y } of holes) {
      const hole = { x: box.x + x * width, y: box.y + y * height, width, height };
      pen.fillStyle = `${INK.dark}c0`;
      pen.fillRect(hole.x, hole.y, width, height);
      pen.beginPath();
      traceCross(pen, centreOf(hole), Math.min(width, height) / 6);
      strokeWith(pen, CELL_LINE, 1.5);
    }
  };
}

/** The neighbours lie right against the tile, so without the grid only ticks at its corners mark it out. */
export function neighboursPainter(
  neighbours: readonly ShownNeighbour[],
  showsGrid: boolean,
): Painter {
  const arts = new Set(neighbours.flatMap(({ art }) => art ?? []));
  const images = new Map([...arts].map((art) => [art, toCanvas(art)]));
  return (pen, view) => {
    if (neighbours.length === 0) return;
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
    if (showsGrid) {
      pen.strokeStyle = '#ffffff70';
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
  const has = (x: number, y: number): boolean =>
    contains(reach, { x, y }) && reach.marks[indexAt(reach, { x, y })] === 1;
  return (pen, view) => {
    pen.fillStyle = toHex(color ?? CLEAR);
    pen.beginPath();
    const side = (from: Point, to: Point): void => {
      const [a, b] = [toScreen(view, from), toScreen(view, to)];
      pen.moveTo(a.x, a.y);
      pen.lineTo(b.x, b.y);
    };
    forEachMark(reach, (index) => {
      const { x, y } = pointAt(reach, index);
      const box = cellBox(view, { x, y });
      pen.fillRect(box.x, box.y, box.width, box.height);
      if (!has(x, y - 1)) side({ x, y }, { x: x + 1, y });
      if (!has(x, y + 1)) side({ x, y: y + 1 }, { x: x + 1, y: y + 1 });
      if (!has(x - 1, y)) side({ x, y }, { x, y: y + 1 });
      if (!has(x + 1, y)) side({ x: x + 1, y }, { x: x + 1, y: y + 1 });
    });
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
