import type { Orientation } from '../grid/cell-type';
import { isQuarterTurn, SQUARE } from '../grid/square/square-cell';
import { clamp } from '../numbers';
import { contains, sameSize } from '../points';
import type { Point, Rect, Size } from '../points';
import { CLEAR } from './color';
import type { Color } from './color';

/** Colours by rows. Once in a document a raster never changes, so it can key a cache. */
export interface Raster extends Size {
  readonly pixels: Uint32Array<ArrayBuffer>;
  /** For art that the tileset names by a path: the whole path, and the pixels' digest when read. */
  readonly file?: {
    readonly path: string;
    readonly digest: string;
    /** It is one of the tileset's `artFiles`, which a save writes, moves and removes. */
    readonly isOwn?: boolean;
  };
}

export function blankRaster({ width, height }: Size): Raster {
  return { width, height, pixels: new Uint32Array(width * height) };
}

export function rasterFrom(size: Size, colorAt: (x: number, y: number) => Color): Raster {
  const raster = blankRaster(size);
  for (let y = 0, index = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) raster.pixels[index++] = colorAt(x, y);
  }
  return raster;
}

export function pixelAt({ width, pixels }: Raster, x: number, y: number): Color {
  return pixels[x + y * width];
}

/** Beyond the raster, all is clear. */
export function pixelOrClear(raster: Raster, pixel: Point): Color {
  return contains(raster, pixel) ? pixelAt(raster, pixel.x, pixel.y) : CLEAR;
}

/** The rectangle must lie within the raster. */
export function cropRaster(source: Raster, rect: Rect): Raster {
  return rasterFrom(rect, (x, y) => pixelAt(source, rect.x + x, rect.y + y));
}

/** The least part of a raster that holds all that is drawn on it, and some more points. */
export function drawnBounds(raster: Raster, points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [raster.width, raster.height, 0, 0];
  const take = (x: number, y: number, size: number): void => {
    [left, top] = [Math.min(left, Math.floor(x)), Math.min(top, Math.floor(y))];
    [right, bottom] = [Math.max(right, Math.ceil(x + size)), Math.max(bottom, Math.ceil(y + size))];
  };
  for (const { x, y } of points) take(x, y, 0);
  raster.pixels.forEach((color, at) => {
    if (color !== CLEAR) take(at % raster.width, Math.floor(at / raster.width), 1);
  });
  const [x, y] = [clamp(left, 0, raster.width - 1), clamp(top, 0, raster.height - 1)];
  return {
    x,
    y,
    width: clamp(right - x, 1, raster.width - x),
    height: clamp(bottom - y, 1, raster.height - y),
  };
}

export function mapColors(
  { width, height, pixels }: Raster,
  change: (color: Color) => Color,
): Raster {
  return { width, height, pixels: pixels.map(change) };
}

export function sameRaster(a: Raster, b: Raster): boolean {
  return sameSize(a, b) && a.pixels.every((color, index) => color === b.pixels[index]);
}

export function orientRaster(source: Raster, orientation: Orientation): Raster {
  if (orientation === 0) return source;
  const { width, height } = source;
  const right = width - 1;
  const bottom = height - 1;
  const read = (x: number, y: number): Color =>
    pixelAt(source, SQUARE.isMirrored(orientation) ? right - x : x, y);
  const turned: ((x: number, y: number) => Color)[] = [
    read,
    (x, y) => read(y, bottom - x),
    (x, y) => read(right - x, bottom - y),
    (x, y) => read(right - y, x),
  ];
  const size = isQuarterTurn(orientation) ? { width: height, height: width } : source;
  return rasterFrom(size, turned[orientation % 4]);
}

/** Takes the nearest pixel, so that no new colours appear. */
export function scaleRaster(source: Raster, size: Size): Raster {
  return rasterFrom(size, (x, y) =>
    pixelAt(
      source,
      Math.floor(((x + 0.5) * source.width) / size.width),
      Math.floor(((y + 0.5) * source.height) / size.height),
    ),
  );
}

/** Copies `source` into a raster that is still being built. It must fit. */
export function blit(target: Raster, source: Raster, at: Point): void {
  for (let y = 0, from = 0; y < source.height; y++) {
    let to = at.x + (at.y + y) * target.width;
    for (let x = 0; x < source.width; x++) target.pixels[to++] = source.pixels[from++];
  }
}

const MULTIPLIERS = [0x9e3779b1, 0x85ebca6b];

/** 16 hex digits that identify a picture. Files store them, so the hash must never change. */
export function digestOf(raster: Raster): string {
  return MULTIPLIERS.map((it) => (hashOf(raster, it) >>> 0).toString(16).padStart(8, '0')).join('');
}

export function hashOf({ pixels }: Raster, multiplier: number = MULTIPLIERS[0]): number {
  let hash = 0;
  for (const color of pixels) hash = Math.imul(hash ^ color ^ (hash >>> 15), multiplier) + 1;
  return hash;
}
