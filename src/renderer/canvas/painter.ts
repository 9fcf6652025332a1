import type { Context } from 'konva/lib/Context';
import type { Point, Rect } from '../../core/points';
import type { View } from './viewport.svelte';

export type Pen = Context;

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

export function cellBox(view: View, cell: Point): Box {
  return { ...toScreen(view, cell), ...view.cell };
}

export function gridBox({ origin, cell, grid }: View): Box {
  return { ...origin, width: grid.width * cell.width, height: grid.height * cell.height };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function isInSight({ frame }: View, { x, y, width, height }: Box): boolean {
  return x + width >= 0 && y + height >= 0 && x <= frame.width && y <= frame.height;
}

export function floorPoint({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Strokes the current path with a dark edge, so that it shows on any art. */
export function strokeOutlined(pen: Pen, color: string, width: number): void {
  pen.strokeStyle = INK.dark;
  pen.lineWidth = width + 2;
  pen.stroke();
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

export function frameBox(pen: Pen, box: Box, color: string, width: number): void {
  pen.beginPath();
  pen.rect(box.x + width / 2, box.y + width / 2, box.width - width, box.height - width);
  strokeOutlined(pen, color, width);
}

export function traceCross(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x - radius, y - radius);
  pen.lineTo(x + radius, y + radius);
  pen.moveTo(x + radius, y - radius);
  pen.lineTo(x - radius, y + radius);
}

/** Runs `draw` in a square of `units` a side, shown `size` CSS pixels wide round `centre`. */
export function drawScaled(
  pen: Pen,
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
export function fillChecker(pen: Pen, { x, y, width, height }: Box): void {
  if (!checker) {
    checker = new OffscreenCanvas(2 * CHECKER_SQUARE, 2 * CHECKER_SQUARE);
    const context = checker.getContext('2d')!;
    context.fillStyle = '#80889822';
    context.fillRect(0, 0, checker.width, checker.height);
    for (const at of [0, CHECKER_SQUARE]) context.fillRect(at, at, CHECKER_SQUARE, CHECKER_SQUARE);
  }
  pen.save();
  pen.translate(x, y);
  pen.fillStyle = pen.createPattern(checker, 'repeat')!;
  pen.fillRect(0, 0, width, height);
  pen.restore();
}
