/** Plain ground, made from one colour. */
import type { Projection } from '../document/tiles/projection';
import { CLEAR, shade } from '../pixels/color';
import type { Color } from '../pixels/color';
import { pixelAt, rasterFrom, scaleRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Point, Size } from '../points';

export const TEXTURES = ['tufts', 'grains', 'pebbles', 'ripples', 'flat'] as const;
export type TerrainTexture = (typeof TEXTURES)[number];

/** Small marks, where "+" is lit and "-" is shaded. */
const MARKS: Record<TerrainTexture, readonly (readonly string[])[]> = {
  tufts: [['+ +', '-+-'], ['- -', ' - '], ['+', '-'], ['-']],
  grains: [['-'], ['+'], ['--'], ['+-']],
  pebbles: [['++ ', '+ -', ' --'], ['+-'], ['++', '--'], ['-']],
  ripples: [[' ++ ', '+  +'], ['--'], ['+++'], ['-']],
  flat: [],
};
const CONTRAST: Record<string, number> = { '+': 0.16, '-': -0.11 };
const PIXELS_PER_MARK = 44;
const SIDE_PER_ZOOM = 24;
/** The plastic number. Steps by its powers scatter points evenly, yet in no visible rows. */
const PLASTIC = 1.324717957;

/** Marks keep off the border, so that the picture meets itself however it is turned. */
export function paintTexture(
  projection: Projection,
  color: Color,
  texture: TerrainTexture,
  variation = 0,
): Raster {
  const { cell: size, tileSize } = projection;
  // Large tiles get larger marks, or they would look bare.
  const zoom = Math.max(1, Math.floor(Math.min(size.width, size.height) / SIDE_PER_ZOOM));
  const coarse = { width: Math.ceil(size.width / zoom), height: Math.ceil(size.height / zoom) };
  const hasRoom = ({ x, y }: Point): boolean =>
    projection.fillsCell ||
    isWellInside(projection, {
      x: size.x + Math.floor(((x + 0.5) * size.width) / coarse.width),
      y: size.y + Math.floor(((y + 0.5) * size.height) / coarse.height),
    });
  const box = scaleRaster(scatterMarks(coarse, color, texture, variation, hasRoom), size);
  return rasterFrom(tileSize, (x, y) => {
    if (!projection.covers({ x, y })) return CLEAR;
    const isOnRim = !projection.fillsCell && !isWellInside(projection, { x, y });
    return isOnRim ? color : pixelAt(box, x - size.x, y - size.y);
  });
}

/** Whether the pixel and the four beside it are in the cell. */
export function isWellInside(projection: Projection, { x, y }: Point): boolean {
  return [-1, 1].every(
    (step) => projection.covers({ x: x + step, y }) && projection.covers({ x, y: y + step }),
  );
}

function scatterMarks(
  size: Size,
  color: Color,
  texture: TerrainTexture,
  variation: number,
  hasRoom: (pixel: Point) => boolean,
): Raster {
  const raster = rasterFrom(size, () => color);
  const marks = MARKS[texture];
  const count = marks.length && Math.round((size.width * size.height) / PIXELS_PER_MARK);
  for (let at = 0; at < count; at++) {
    const step = at + 1 + variation * 7;
    const rows = marks[Math.floor(((step * step * PLASTIC) % 1) * marks.length)];
    const room = { x: size.width - 1 - rows[0].length, y: size.height - 1 - rows.length };
    if (room.x < 1 || room.y < 1) continue;
    const left = 1 + Math.floor(((step / PLASTIC) % 1) * room.x);
    const top = 1 + Math.floor(((step / PLASTIC ** 2) % 1) * room.y);
    const corners = [top, top + rows.length - 1].flatMap((y) =>
      [left, left + rows[0].length - 1].map((x) => ({ x, y })),
    );
    if (!corners.every(hasRoom)) continue;
    for (const [y, row] of rows.entries()) {
      for (const [x, sign] of [...row].entries()) {
        raster.pixels[left + x + (top + y) * size.width] = shade(color, CONTRAST[sign] ?? 0);
      }
    }
  }
  return raster;
}
