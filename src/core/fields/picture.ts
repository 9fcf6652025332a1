/** A field's picture: rows of hexadecimal digits, which are stretched over the map. */
import { revise } from '../document/patch';
import type { Line } from '../grid/geometry';
import type { GridShape } from '../grid/grid';
import { clamp } from '../numbers';
import { brightness, channels } from '../pixels/color';
import { pixelAt } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Point, Size } from '../points';
import { mix } from './noise';
import { fieldPlaneOf } from './plane';

/** The digit that asks for neither more nor less. */
export const MID_GREY = 8;
export const WHITE = 15;
/** The editor makes none larger, so that the file stays small. */
const MOST_SIDE = 96;

type Rows = readonly string[];

function pictureFrom(size: Size, greyAt: (x: number, y: number) => number): string[] {
  return Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) =>
      clamp(Math.round(greyAt(x, y)), 0, WHITE).toString(16),
    ).join(''),
  );
}

/** Each of its pixels is the mean of those that it covers. */
function reduced({ width, height }: Size, greyAt: (x: number, y: number) => number): string[] {
  const step = Math.ceil(Math.max(width, height) / MOST_SIDE);
  return pictureFrom(
    { width: Math.ceil(width / step), height: Math.ceil(height / step) },
    (column, row) => {
      let [sum, count] = [0, 0];
      for (let y = row * step; y < Math.min(height, (row + 1) * step); y++)
        for (let x = column * step; x < Math.min(width, (column + 1) * step); x++, count++)
          sum += greyAt(x, y);
      return sum / count;
    },
  );
}

/** What is transparent asks for nothing. */
export function pictureOfImage(image: Raster): string[] {
  return reduced(image, (x, y) => {
    const color = pixelAt(image, x, y);
    return mix(MID_GREY, (WHITE * brightness(color)) / 255, channels(color)[3] / 255);
  });
}

/** So that painting can begin from another shape. `levels` are by cell. */
export function pictureOfLevels(map: GridShape, levels: Float32Array): string[] {
  const plane = fieldPlaneOf(map);
  const [{ raster }, squares] = [plane, plane.toRaster(levels)];
  return reduced(raster, (x, y) => MID_GREY * (1 + clamp(squares[y * raster.width + x], -1, 1)));
}

/** A round brush along a line in the map's geometry. The radius is in cells. */
export function paintedPicture(
  rows: Rows,
  map: GridShape,
  line: Line,
  radius: number,
  grey: number,
): Rows {
  const plane = fieldPlaneOf(map);
  const [from, to] = [plane.locate(line.from), plane.locate(line.to)];
  const size = { width: rows[0].length, height: rows.length };
  const [across, down] = [plane.raster.width / size.width, plane.raster.height / size.height];
  // However coarse the picture, the brush must reach the pixel under it.
  const reach = Math.max(radius, Math.hypot(across, down) / 2);
  const run: Point = { x: to.x - from.x, y: to.y - from.y };
  const painted = pictureFrom(size, (column, row) => {
    const [x, y] = [(column + 0.5) * across - from.x, (row + 0.5) * down - from.y];
    const along = clamp((x * run.x + y * run.y) / (run.x * run.x + run.y * run.y || 1), 0, 1);
    return Math.hypot(x - along * run.x, y - along * run.y) <= reach
      ? grey
      : parseInt(rows[row][column], 16);
  });
  return revise(rows, (_, row) => painted[row]);
}
