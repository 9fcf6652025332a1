import { clamp } from '../../../../core/numbers';
import { rgba } from '../../../../core/pixels/color';
import { rasterFrom } from '../../../../core/pixels/raster';
import type { Point } from '../../../../core/points';
import type { CellBitmap } from '../../../canvas/cell-bitmap';
import { INK, strokeOutlined, toScreen } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';

const DOT = { width: 1, height: 1 };
/** Each way from no effect. */
const STEPS = 32;
const SHADES = Array.from({ length: 2 * STEPS + 1 }, (_, shade) => {
  const level = shade / STEPS - 1;
  const grey = level > 0 ? 255 : 0;
  return rasterFrom(DOT, () => rgba(grey, grey, grey, Math.round(255 * Math.abs(level))));
});

/** Light where a field asks for more, and dark where it asks for less. `levels` is by cell. */
export function levelsPainter(bitmap: CellBitmap, levels: Float32Array, opacity: number): Painter {
  const paint = bitmap.painter(
    DOT,
    (cell) => SHADES[Math.round(STEPS * (1 + clamp(levels[cell], -1, 1)))],
  );
  return (pen, view) => {
    pen.globalAlpha = opacity;
    paint(pen, view);
  };
}

/** The outline of the grey brush, which is round on the ground. */
export function circlePainter(centre: Point, diameter: number): Painter {
  return (pen, view) => {
    const { x, y } = toScreen(view, centre);
    const { width, height } = view.cell;
    pen.beginPath();
    pen.ellipse(x, y, (diameter * width) / 2, (diameter * height) / 2, 0, 0, 2 * Math.PI);
    strokeOutlined(pen, INK.light, 1);
  };
}
