/** Plain ground, made from one colour. */
import { shade } from '../pixels/color';
import type { Color } from '../pixels/color';
import { rasterFrom, scaleRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Size } from '../points';

export const TEXTURES = ['tufts', 'grains', 'pebbles', 'ripples', 'flat'] as const;
export type Texture = (typeof TEXTURES)[number];

/** Small marks, where "+" is lit and "-" is shaded. */
const MARKS: Record<Texture, readonly (readonly string[])[]> = {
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
export function paintTexture(size: Size, color: Color, texture: Texture, variation = 0): Raster {
  // Large tiles get larger marks, or they would look bare.
  const zoom = Math.max(1, Math.floor(Math.min(size.width, size.height) / SIDE_PER_ZOOM));
  const coarse = { width: Math.ceil(size.width / zoom), height: Math.ceil(size.height / zoom) };
  return scaleRaster(scatterMarks(coarse, color, texture, variation), size);
}

function scatterMarks(size: Size, color: Color, texture: Texture, variation: number): Raster {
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
    for (const [y, row] of rows.entries()) {
      for (const [x, sign] of [...row].entries()) {
        raster.pixels[left + x + (top + y) * size.width] = shade(color, CONTRAST[sign] ?? 0);
      }
    }
  }
  return raster;
}
