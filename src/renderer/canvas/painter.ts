import type { Context } from 'konva/lib/Context';
import { getOrInsert, maxBy } from '../../core/collections';
import type { CellType, Side } from '../../core/grid/cell-type';
import { lengthOf, pointAlong } from '../../core/grid/geometry';
import type { Line } from '../../core/grid/geometry';
import type { Raster } from '../../core/pixels/raster';
import { grown } from '../../core/points';
import type { Point, Rect } from '../../core/points';
import type { View } from './viewport.svelte';

export type Pen = Context;
type AnyPen = Pen | OffscreenCanvasRenderingContext2D;

/** Draws one layer of a surface, in CSS pixels. A new painter means that the layer has changed. */
export type Painter = (pen: Pen, view: View) => void;

export type Box = Rect;

/** Drawn over art, so the same in both themes. */
export const INK = {
  dark: '#10131a',
  light: '#ffffff',
  danger: '#ff4757',
  preset: '#3d8bff',
  faint: '#8088983a',
} as const;

/** Several painters on one layer, from back to front. Konva is slow with more than a few layers. */
export function stacked(...painters: readonly (Painter | undefined)[]): Painter {
  return (pen, view) => {
    for (const painter of painters) {
      pen.save();
      painter?.(pen, view);
      pen.restore();
    }
  };
}

export function toScreen({ origin, cell }: View, { x, y }: Point): Point {
  return { x: origin.x + x * cell.width, y: origin.y + y * cell.height };
}

/** A box of one cell's size, round the cell's centre. */
export function cellBox(view: View, place: Point): Box {
  const { x, y } = toScreen(view, view.grid.geometry.centre(place));
  const { width, height } = view.cell;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function gridBox({ origin, cell, grid }: View): Box {
  const { width, height } = grid.geometry.extent;
  return { ...origin, width: width * cell.width, height: height * cell.height };
}

/** In CSS pixels. */
export function cellSize({ cell }: View): number {
  return Math.min(cell.width, cell.height);
}

export function lineOnScreen(view: View, { from, to }: Line): Line {
  return { from: toScreen(view, from), to: toScreen(view, to) };
}

/** Where a point of a tile's unit square lies when the tile fills a box. */
export function pointIn(box: Box, { x, y }: Point): Point {
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

/** One side of a tile that fills a box. */
export function sideIn(box: Box, cellType: CellType, side: Side): Line {
  const [from, to] = [0, 1].map((along) => pointIn(box, cellType.pointFrom(side, along, 0)));
  return { from, to };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function isVisible({ frame }: View, { x, y, width, height }: Box): boolean {
  return x + width >= 0 && y + height >= 0 && x <= frame.width && y <= frame.height;
}

/** Whether the box round the points is on screen. Each bit is one edge of the frame. */
export function areVisible({ frame }: View, points: readonly Point[]): boolean {
  let edges = 0;
  for (const { x, y } of points)
    edges |=
      +(x >= 0) | (+(y >= 0) << 1) | (+(x <= frame.width) << 2) | (+(y <= frame.height) << 3);
  return edges === 0b1111;
}

export function floorPoint({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function strokeWith(pen: AnyPen, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

export function fillWith(pen: AnyPen, style: Pen['fillStyle']): void {
  pen.fillStyle = style;
  pen.fill();
}

/** Strokes the current path with a dark edge, so that it shows on any art. */
export function strokeOutlined(pen: Pen, color: string, width: number): void {
  strokeWith(pen, INK.dark, width + 2);
  strokeWith(pen, color, width);
}

export function frameBox(pen: Pen, box: Box, color: string, width: number): void {
  pen.beginPath();
  pen.rect(box.x + width / 2, box.y + width / 2, box.width - width, box.height - width);
  strokeOutlined(pen, color, width);
}

export function tracePolygon(pen: AnyPen, points: readonly Point[]): void {
  points.forEach(({ x, y }, at) => (at === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
}

/** Begins a path round those of some polygons of the plane that are in sight. */
export function tracePolygons(pen: Pen, view: View, polygons: Iterable<readonly Point[]>): void {
  pen.beginPath();
  for (const polygon of polygons) {
    const points = polygon.map((point) => toScreen(view, point));
    // Not by closePath, whose cost grows with the length of the whole path.
    if (areVisible(view, points)) tracePolygon(pen, [...points, points[0]]);
  }
}

/** Begins a path round a cell, `margin` CSS pixels outside it. */
export function traceCell(pen: Pen, view: View, place: Point, margin: number = 0): void {
  pen.beginPath();
  tracePolygon(pen, cellOnScreen(view, place, margin));
  pen.closePath();
}

/** The corners of a cell, with its box grown by `margin` CSS pixels. */
export function cellOnScreen(view: View, place: Point, margin: number = 0): Point[] {
  const box = grown(cellBox(view, place), margin);
  const centre = view.grid.geometry.centre(place);
  return view.grid.geometry
    .polygon(place)
    .map(({ x, y }) => pointIn(box, { x: x - centre.x + 0.5, y: y - centre.y + 0.5 }));
}

/** The corner of a cell that lies furthest to the upper right. */
export function badgeCorner(view: View, place: Point, margin: number = 0): Point {
  return maxBy(cellOnScreen(view, place, margin), ({ x, y }) => x - y);
}

export function frameCell(pen: Pen, view: View, place: Point, color: string, margin = 0): void {
  traceCell(pen, view, place, margin - 1);
  strokeOutlined(pen, color, 2);
}

/** Begins a path round a bar along a line, which stops `trim` short of each end. */
export function traceBar(pen: Pen, line: Line, thickness: number, trim: number, radius = 0): void {
  const { from, to } = line;
  const length = Math.max(1, lengthOf(line) - 2 * trim);
  const middle = pointAlong(line, 0.5);
  pen.save();
  pen.translate(middle.x, middle.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x) % Math.PI);
  pen.beginPath();
  pen.roundRect(-length / 2, -thickness / 2, length, thickness, radius);
  pen.restore();
}

export function traceCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function traceCross(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x - radius, y - radius);
  pen.lineTo(x + radius, y + radius);
  pen.moveTo(x + radius, y - radius);
  pen.lineTo(x - radius, y + radius);
}

/** Runs `draw` in a square of `units` a side, shown `size` CSS pixels wide round `centre`. */
export function drawScaled(
  pen: AnyPen,
  centre: Point,
  { size, units }: { size: number; units: number },
  draw: () => void,
): void {
  pen.save();
  pen.translate(centre.x - size / 2, centre.y - size / 2);
  pen.scale(size / units, size / units);
  draw();
  pen.restore();
}

const CHECKER_SQUARE = 8;
let checker: OffscreenCanvas | undefined;

/** The sign for "nothing here": clear pixels, and undecided cells. */
export function fillChecker(pen: Pen, box: Box): void {
  pen.beginPath();
  pen.rect(box.x, box.y, box.width, box.height);
  fillCheckered(pen, box);
}

/** The same within the current path, with a square's corner at the point. */
export function fillCheckered(pen: Pen, { x, y }: Point): void {
  if (!checker) {
    checker = new OffscreenCanvas(2 * CHECKER_SQUARE, 2 * CHECKER_SQUARE);
    const context = checker.getContext('2d')!;
    context.fillStyle = '#80889822';
    context.fillRect(0, 0, checker.width, checker.height);
    for (const at of [0, CHECKER_SQUARE]) context.fillRect(at, at, CHECKER_SQUARE, CHECKER_SQUARE);
  }
  pen.save();
  pen.translate(x, y);
  fillWith(pen, pen.createPattern(checker, 'repeat')!);
  pen.restore();
}

export function toImageData({ width, height, pixels }: Raster): ImageData {
  const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  return new ImageData(bytes, width, height);
}

export function toCanvas(raster: Raster): OffscreenCanvas {
  const canvas = new OffscreenCanvas(raster.width, raster.height);
  canvas.getContext('2d')!.putImageData(toImageData(raster), 0, 0);
  return canvas;
}

const canvases = new WeakMap<Raster, OffscreenCanvas>();

/** As `toCanvas`, but made once for art that is drawn on every frame. */
export function canvasOf(art: Raster): OffscreenCanvas {
  return getOrInsert(canvases, art, () => toCanvas(art));
}

export function drawCrisp(pen: Pen, image: OffscreenCanvas, { x, y, width, height }: Box): void {
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, x, y, width, height);
}
