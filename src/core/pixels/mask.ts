/** Masks say which pixels of a raster a tool acts on, and ink is applied through them. */
import { contains, indexAt, isInside, pointAt, samePoint, wrapped } from '../points';
import type { Point, Rect, Size } from '../points';
import { CLEAR, over } from './color';
import type { Color } from './color';
import { pixelOf } from './pixel-turn';
import type { PixelTurn } from './pixel-turn';
import type { Raster } from './raster';

/** By rows, 1 for each pixel that is in it. */
export interface Mask extends Size {
  readonly marks: Uint8Array;
}

/** Ordered dithering: a pixel is inked when the density is above its number of sixteenths. */
const THRESHOLDS = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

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
export function floodFillMask(
  raster: Raster,
  start: Point,
  isOpen?: (pixel: Point) => boolean,
): Mask {
  const mask = blankMask(raster);
  const color = raster.pixels[indexAt(raster, start)];
  const open = [start];
  for (let point = open.pop(); point; point = open.pop()) {
    const index = indexAt(raster, point);
    if (!contains(raster, point) || (isOpen && !isOpen(point))) continue;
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
 * the same after each of the `turns` that is exact.
 */
export function dithered(mask: Mask, density: number, turns: readonly PixelTurn[] = []): Mask {
  const exact = turns.filter(({ isExact }) => isExact);
  return thinned(mask, (point) => {
    const images = exact
      .map((turn) => pixelOf(turn.forth(point)))
      .filter((it) => contains(mask, it));
    const { x, y } = pointAt(mask, Math.min(...[point, ...images].map((it) => indexAt(mask, it))));
    return THRESHOLDS[(x % 4) + 4 * (y % 4)] < 16 * density;
  });
}

/**
 * The mask together with its images. The exact turns come last and repeat the others' images too, so
 * that they hold pixel for pixel. Only an upright turn repeats what is not on the ground.
 */
export function mirrored(
  mask: Mask,
  turns: readonly PixelTurn[],
  isGround: (pixel: Point) => boolean = () => true,
): Mask {
  const repeated = (source: Mask, isExact: boolean): Mask => {
    const marks = source.marks.slice();
    for (const turn of turns.filter((it) => it.isExact === isExact)) {
      const takes = (pixel: Point): boolean =>
        contains(mask, pixel) && (turn.isUpright || isGround(pixel));
      forEachMark(source, (index) => {
        const pixel = pointAt(mask, index);
        if (!takes(pixel)) return;
        for (const image of imagesOf(pixel, turn).filter(takes)) marks[indexAt(mask, image)] = 1;
      });
    }
    return { ...mask, marks };
  };
  return repeated(repeated(mask, false), true);
}

/** Those that come from it, so that a patch has no holes, or else the nearest, so that a line has no gaps. */
function imagesOf(pixel: Point, turn: PixelTurn): Point[] {
  const nearest = pixelOf(turn.forth(pixel));
  if (turn.isExact) return [nearest];
  const images = AROUND.map(({ x, y }) => ({ x: nearest.x + x, y: nearest.y + y })).filter(
    (image) => samePoint(pixelOf(turn.back(image)), pixel),
  );
  return images.length > 0 ? images : [nearest];
}

export function forEachMark({ marks }: Mask, visit: (index: number) => void): void {
  for (let index = marks.indexOf(1); index >= 0; index = marks.indexOf(1, index + 1)) visit(index);
}

export function thinned(mask: Mask, keeps: (point: Point) => boolean): Mask {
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
