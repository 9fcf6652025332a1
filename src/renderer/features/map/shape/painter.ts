import { clamp } from '../../../../core/numbers';
import { rgba } from '../../../../core/pixels/color';
import { rasterFrom } from '../../../../core/pixels/raster';
import type { Point, Size } from '../../../../core/points';
import {
  cellSize,
  drawCrisp,
  gridBox,
  INK,
  strokeOutlined,
  toCanvas,
  toScreen,
  traceCircle,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';

/** Light where a field asks for more, and dark where it asks for less. */
export function levelsPainter(size: Size, levels: Float32Array, opacity: number): Painter {
  const canvas = toCanvas(
    rasterFrom(size, (x, y) => {
      const level = clamp(levels[y * size.width + x], -1, 1);
      const grey = level > 0 ? 255 : 0;
      return rgba(grey, grey, grey, Math.round(255 * opacity * Math.abs(level)));
    }),
  );
  return (pen, view) => drawCrisp(pen, canvas, gridBox(view));
}

/** The outline of the grey brush. */
export function circlePainter(centre: Point, diameter: number): Painter {
  return (pen, view) => {
    pen.beginPath();
    traceCircle(pen, toScreen(view, centre), (diameter * cellSize(view)) / 2);
    strokeOutlined(pen, INK.light, 1);
  };
}
