/** Masks say which pixels of a raster a tool acts on, and ink is applied through them. */
import type { Orientation } from '../grid/cell-type';
import { isQuarterTurn, orientPoint } from '../grid/square/square-cell';
import { contains, indexAt, isInside, pointAt, wrapped } from '../points';
import type { Point, Rect, Size } from '../points';
import { CLEAR, over } from './color';
import type { Color } from './color';
import type { Raster } from './raster';

/** By rows, 1 for each pixel that is in it. */
export interface Mask extends Size {
  readonly marks: Uint8Array;
}

/** Ordered dithering: a pixel is inked when the density is above its number of sixteenths. */
const THRESHOLDS = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Where a brush's tip touches on its way along a path. */
export function traced(
  size: Size & { readonly wraps?: boolean },
  path: readonly Point[],
  tip: readonly Point[] = [{ x: 0, y: 0 }],
): Mask {
  const mask = blankMask(size);
  for (const point of path) {
    for (const offset of tip) {
      const touched = { x: point.x + offset.x, y: point.y + offset.y };
      const { x, y } = size.wraps ? wrapped(size, touched) : touched;
      if (x >= 0 && y >= 0 && x < size.width && y < size.height) mask.marks[x + y * size.width] = 1;
    }
  }
  return mask;
}

/** Four-connected flood fill: the pixels of one colour that are joined to `start`. */
export function floodFillMask(raster: Raster, start: Point, within?: Rect): Mask {
  const mask = blankMask(raster);
  const color = raster.pixels[indexAt(raster, start)];
  const open = [start];
  for (let point = open.pop(); point; point = open.pop()) {
    const index = indexAt(raster, point);
    if (!contains(raster, point) || (within && !isInside(within, point))) continue;
    if (mask.marks[index] || raster.pixels[index] !== color) continue;
    mask.marks[index] = 1;
    const { x, y } = point;
    open.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
  return mask;
}

export function maskWhere(size: Size, test: (index: number) => boolean): Mask {
  const mask = blankMask(size);
  for (let index = 0; index < mask.marks.length; index++) mask.marks[index] = Number(test(index));
  return mask;
}

export function clipped(mask: Mask, rect: Rect): Mask {
  return thinned(mask, (point) => isInside(rect, point));
}

/**
 * `density` runs from 0 to 1. The pattern is fixed to the tile, so that strokes join up, and looks
 * the same in each of the `orientations`.
 */
export function dithered(
  mask: Mask,
  density: number,
  orientations: readonly Orientation[] = [],
): Mask {
  const possible = turnsThatFit(mask, orientations);
  return thinned(mask, (point) => {
    const images = possible.map((turn) => indexAt(mask, orientPoint(mask, point, turn)));
    const { x, y } = pointAt(mask, Math.min(indexAt(mask, point), ...images));
    return THRESHOLDS[(x % 4) + 4 * (y % 4)] < 16 * density;
  });
}

/** The mask together with its images in these orientations. */
export function mirrored(mask: Mask, orientations: readonly Orientation[]): Mask {
  const possible = turnsThatFit(mask, orientations);
  const marks = mask.marks.slice();
  forEachMark(mask, (index) => {
    const point = pointAt(mask, index);
    for (const turn of possible) marks[indexAt(mask, orientPoint(mask, point, turn))] = 1;
  });
  return { ...mask, marks };
}

export function forEachMark({ marks }: Mask, visit: (index: number) => void): void {
  for (let index = marks.indexOf(1); index >= 0; index = marks.indexOf(1, index + 1)) visit(index);
}

function turnsThatFit({ width, height }: Size, turns: readonly Orientation[]): Orientation[] {
  return turns.filter((turn) => width === height || !isQuarterTurn(turn));
}

function thinned(mask: Mask, keeps: (point: Point) => boolean): Mask {
  return maskWhere(mask, (index) => mask.marks[index] === 1 && keeps(pointAt(mask, index)));
}

function blankMask({ width, height }: Size): Mask {
  return { width, height, marks: new Uint8Array(width * height) };
}

export interface Ink {
  readonly color: Color;
  /** Whether a translucent colour is blended over the old pixel, or replaces it. */
  readonly blends: boolean;
}

export const ERASING: Ink = { color: CLEAR, blends: false };

export function inked(raster: Raster, mask: Mask, { color, blends }: Ink): Raster {
  const pixels = raster.pixels.slice();
  forEachMark(mask, (index) => (pixels[index] = blends ? over(color, pixels[index]) : color));
  return pixels.every((pixel, index) => pixel === raster.pixels[index])
    ? raster
    : { ...raster, pixels };
}

export function recolored(raster: Raster, from: Color, to: Color): Raster {
  if (from === to || !raster.pixels.includes(from)) return raster;
  return { ...raster, pixels: raster.pixels.map((color) => (color === from ? to : color)) };
}
