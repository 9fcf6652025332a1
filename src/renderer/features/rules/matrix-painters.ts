/** The matrix has a row for each variant, and a column for each that might lie beside it. */
import type { Rule } from '../../../core/document/model';
import type { Variant } from '../../../core/document/tiles/variants';
import type { Side } from '../../../core/grid/cell-type';
import { fromHex } from '../../../core/pixels/color';
import { rasterFrom } from '../../../core/pixels/raster';
import type { Point } from '../../../core/points';
import { adjacency } from '../../../core/rules/adjacency';
import { facingPairs } from '../../../core/rules/pairs';
import type { Verdict } from '../../../core/rules/rules';
import {
  canvasOf,
  cellBox,
  centreOf,
  drawCrisp,
  frameBox,
  gridBox,
  INK,
  toCanvas,
  toScreen,
  traceCross,
} from '../../canvas/painter';
import type { Painter, Pen } from '../../canvas/painter';
import type { View } from '../../canvas/viewport.svelte';
import type { PairTable } from './pair-table';

export const MATRIX_COLORS: Record<Verdict, string> = {
  'sockets-fit': '#5f8fd6',
  'sockets-clash': '#80889830',
  allowed: '#5fd38a',
  banned: '#e0313f',
};

/** The strips of pictures above and beside the cells, in CSS pixels. */
export const HEADER = 26;
/** Cells smaller than this cannot be aimed at. */
export const LEAST_CELL = 7;
/** Up to this many exceptions get a mark even where their cells are too small for one. */
const FEW_EXCEPTIONS = 400;
/** Of a ban on a pair that would not fit anyway. */
const IDLE_OPACITY = 0.3;
const SELECTED_ROW = '#f0a020';
/** The least room for a picture in a header. */
const LEAST_PICTURE = 17;

/** The headers follow the cells, but stay in sight. This is the corner where they meet them. */
export function headerCorner({ origin }: View): Point {
  return { x: Math.max(HEADER, origin.x), y: Math.max(HEADER, origin.y) };
}

function rangeInSight(view: View): { first: Point; end: Point } {
  const { origin, cell, frame } = view;
  const grid = view.grid.requireLattice();
  const corner = headerCorner(view);
  const first = (axis: keyof Point): number =>
    Math.floor((corner[axis] - origin[axis]) / cell.width);
  const end = (length: number): number => Math.min(grid.width, Math.ceil(length / cell.width));
  return {
    first: { x: first('x'), y: first('y') },
    end: { x: end(frame.width - origin.x), y: end(frame.height - origin.y) },
  };
}

function clipToCells(pen: Pen, view: View): void {
  const { x, y } = headerCorner(view);
  pen.beginPath();
  pen.rect(x, y, view.frame.width, view.frame.height);
  pen.clip();
}

export function cellsPainter(table: PairTable, side: Side): Painter {
  const { rules, variants } = table;
  const legal = adjacency(rules, side);
  const fits = (from: Variant, to: Variant): boolean =>
    (from.part ?? to.part)
      ? facingPairs(rules.variants, { from, side, to }).some((pair) =>
          legal.has(pair.from.index, pair.to.index),
        )
      : legal.has(from.index, to.index);
  const [fit, clash] = [MATRIX_COLORS['sockets-fit'], MATRIX_COLORS['sockets-clash']].map(fromHex);
  return (pen, view) => {
    const { first, end } = rangeInSight(view);
    const [columns, rows] = [end.x - first.x, end.y - first.y];
    if (columns <= 0 || rows <= 0) return;
    clipToCells(pen, view);

    // At most one sample for each pixel, so that the work is bounded by the pane and not the set.
    const step = Math.max(1, 1 / view.cell.width);
    const size = { width: Math.ceil(columns / step), height: Math.ceil(rows / step) };
    const picture = rasterFrom(size, (x, y) =>
      fits(variants[first.y + Math.floor(y * step)], variants[first.x + Math.floor(x * step)])
        ? fit
        : clash,
    );
    const box = {
      ...toScreen(view, first),
      width: columns * view.cell.width,
      height: rows * view.cell.height,
    };
    drawCrisp(pen, toCanvas(picture), box);

    const exceptions: (Point & { kind: Rule['kind'] })[] = [];
    for (let y = first.y; y < end.y; y++) {
      for (const [x, kind] of table.exceptionsOf(y, side)) {
        if (x >= first.x && x < end.x) exceptions.push({ x, y, kind });
      }
    }
    if (view.cell.width >= LEAST_CELL - 2) {
      const gapBefore = (at: number): number =>
        view.cell.width >= LEAST_CELL && variants[at - 1]?.tileId !== variants[at].tileId ? 2 : 1;
      for (let x = first.x; x < end.x; x++)
        pen.clearRect(toScreen(view, { x, y: 0 }).x, box.y, gapBefore(x), box.height);
      for (let y = first.y; y < end.y; y++)
        pen.clearRect(box.x, toScreen(view, { x: 0, y }).y, box.width, gapBefore(y));
    }
    const markSize = Math.max(
      view.cell.width,
      exceptions.length <= FEW_EXCEPTIONS ? LEAST_CELL : 1,
    );
    for (const { kind, ...cell } of exceptions) {
      const box = cellBox(view, cell);
      if (view.cell.width >= LEAST_CELL) pen.clearRect(box.x, box.y, box.width, box.height);
      const isIdle =
        kind === 'ban' && table.isMisfit({ from: variants[cell.y], side, to: variants[cell.x] });
      pen.globalAlpha = isIdle ? IDLE_OPACITY : 1;
      drawException(pen, kind, centreOf(box), markSize);
    }
  };
}

/** A ban is a square with a cross, and an allowance a disc with a plus. */
function drawException(pen: Pen, kind: Rule['kind'], { x, y }: Point, size: number): void {
  const radius = size / 2;
  pen.fillStyle = MATRIX_COLORS[kind === 'ban' ? 'banned' : 'allowed'];
  if (kind === 'ban' || size < LEAST_CELL) pen.fillRect(x - radius, y - radius, size, size);
  if (size < LEAST_CELL) return;
  pen.beginPath();
  if (kind === 'ban') traceCross(pen, { x, y }, radius / 2);
  else {
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.beginPath();
    pen.moveTo(x - 0.6 * radius, y);
    pen.lineTo(x + 0.6 * radius, y);
    pen.moveTo(x, y - 0.6 * radius);
    pen.lineTo(x, y + 0.6 * radius);
  }
  pen.strokeStyle = kind === 'ban' ? INK.light : INK.dark;
  pen.lineWidth = Math.max(1, size / 7);
  pen.stroke();
}

/** Where the cells are too small for a picture each, every so many get one. */
export function headersPainter(table: PairTable): Painter {
  const { variants } = table;
  return (pen, view) => {
    const { first, end } = rangeInSight(view);
    const corner = headerCorner(view);
    const cell = view.cell.width;
    const stride = cell >= LEAST_CELL ? 1 : Math.ceil(LEAST_PICTURE / cell);
    const size = Math.min(HEADER - 2, Math.floor(stride * cell) - 1);
    const inset = stride === 1 ? Math.ceil((cell - size) / 2) : 0;
    for (const [along, across] of [
      ['x', 'y'],
      ['y', 'x'],
    ] as const) {
      for (let at = first[along] - (first[along] % stride); at < end[along]; at += stride) {
        const place = { x: 0, y: 0 };
        place[along] = Math.round(view.origin[along] + at * cell) + inset;
        place[across] = corner[across] - size - 2;
        if (at + stride > variants.length || place[along] < corner[along] - 2) continue;
        const art = table.artOf(variants[at]);
        const scale = size / Math.max(art.width, art.height);
        pen.imageSmoothingEnabled = scale < 1;
        pen.drawImage(canvasOf(art), place.x, place.y, art.width * scale, art.height * scale);
      }
    }
  };
}

/** Outlines the selected variant's row, and runs guides from the pointer to its two pictures. */
export function guidesPainter(selectedRow?: number, pointed?: Point): Painter {
  return (pen, view) => {
    const grid = gridBox(view);
    const corner = headerCorner(view);
    if (selectedRow !== undefined) {
      const { y, height } = cellBox(view, { x: 0, y: selectedRow });
      const left = corner.x - HEADER;
      pen.strokeStyle = SELECTED_ROW;
      pen.lineWidth = 1;
      if (y >= corner.y) pen.strokeRect(left + 0.5, y + 0.5, grid.x + grid.width - left, height);
    }
    if (!pointed) return;
    const box = cellBox(view, pointed);
    pen.fillStyle = '#80889855';
    pen.fillRect(corner.x, box.y, box.x - corner.x, box.height);
    pen.fillRect(box.x, corner.y, box.width, box.y - corner.y);
    frameBox(
      pen,
      { x: box.x - 1, y: box.y - 1, width: box.width + 3, height: box.height + 3 },
      INK.light,
      1,
    );
  };
}
