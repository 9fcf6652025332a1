import { LIMITS } from '../limits';
import { brightness, CLEAR, toHex, toHsv } from './color';
import type { Color } from './color';
import type { Raster } from './raster';

/** For a tileset without a palette of its own: greys, then ramps for earth, plants and water. */
export const DEFAULT_PALETTE: readonly string[] = [
  ['#15131d', '#2b2a3a', '#484a5e', '#6f7488', '#a3a9b5', '#e9e4d4', '#ffffff'],
  ['#4a2a2a', '#7a4632', '#b0733f', '#dfae68', '#f7dc8a'],
  ['#7c2338', '#c43f3f', '#ee7f43', '#e58aa8', '#8b4a9e'],
  ['#1f4038', '#2f7044', '#5aa64c', '#a5d263'],
  ['#232f63', '#2f5fa8', '#4a9fd6', '#9be0e6'],
].flat();

/** Below this saturation a colour goes with the greys. */
const GREY = 0.18;
const DEGREES_IN_A_RAMP = 45;

/** How many pixels have each colour. */
export function colorUses(images: Iterable<Raster>): Map<Color, number> {
  const uses = new Map<Color, number>();
  for (const { pixels } of images) {
    for (const color of pixels) uses.set(color, (uses.get(color) ?? 0) + 1);
  }
  return uses;
}

/** The most used colours, in ramps of one hue from dark to light. */
export function paletteOf(images: Iterable<Raster>): string[] {
  const uses = colorUses(images);
  uses.delete(CLEAR);
  return [...uses]
    .sort((a, b) => b[1] - a[1])
    .slice(0, LIMITS.palette)
    .map(([color]) => color)
    .sort((a, b) => rampOf(a) - rampOf(b) || brightness(a) - brightness(b))
    .map(toHex);
}

function rampOf(color: Color): number {
  const { hue, saturation } = toHsv(color);
  // Reds lie on both sides of 0 degrees.
  return saturation < GREY ? -1 : Math.floor(((hue + 30) % 360) / DEGREES_IN_A_RAMP);
}
