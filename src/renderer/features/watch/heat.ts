import { channels, fromHex, rgba } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import { rasterFrom } from '../../../core/pixels/raster';
import type { Raster } from '../../../core/pixels/raster';
import type { CellBitmap } from '../../canvas/cell-bitmap';
import type { Painter } from '../../canvas/painter';

/** From no entropy to the most. Each is lighter than the last, so hue need not be told apart. */
export const HEAT_COLORS = ['#45207a', '#a3307e', '#e85a47', '#fba63c', '#fcf5a8'];
export const FORCED_COLOR = '#0b0d14';

const DOT = { width: 1, height: 1 };
const OPACITY = 200;
const SHADES_BETWEEN = 8;

const FORCED = dot(channels(fromHex(FORCED_COLOR)));
const SHADES = Array.from({ length: SHADES_BETWEEN * (HEAT_COLORS.length - 1) + 1 }, (_, shade) => {
  const place = shade / SHADES_BETWEEN;
  const [from, to] = [Math.floor(place), Math.ceil(place)].map((stop) =>
    channels(fromHex(HEAT_COLORS[stop])),
  );
  return dot(from.map((byte, at) => Math.round(byte + (to[at] - byte) * (place % 1))));
});

/** `entropyAt` gives 0 for a cell that had no choice, and NaN for one to leave uncovered. */
export function heatPainter(
  bitmap: CellBitmap,
  highest: number,
  entropyAt: (cell: number) => number,
): Painter {
  return bitmap.painter(DOT, (cell) => shadeOf(entropyAt(cell), highest));
}

export function heatColorOf(entropy: number, highest: number): Color | undefined {
  return shadeOf(entropy, highest)?.pixels[0];
}

function shadeOf(entropy: number, highest: number): Raster | undefined {
  if (Number.isNaN(entropy)) return undefined;
  return entropy === 0 ? FORCED : SHADES[Math.round((entropy / highest) * (SHADES.length - 1))];
}

function dot([red, green, blue]: readonly number[]): Raster {
  return rasterFrom(DOT, () => rgba(red, green, blue, OPACITY));
}
