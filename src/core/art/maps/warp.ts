/** Art stretched over a quad of a mesh. */
import { inverseBilinear } from '../../grid/mesh/quads';
import { over } from '../../pixels/color';
import { forSpans } from '../../pixels/convex';
import type { Raster } from '../../pixels/raster';
import type { Point } from '../../points';

/** `corners` run clockwise from the art's top left. Each pixel takes the one under its centre. */
export function drawWarped(picture: Raster, art: Raster, corners: readonly Point[]): void {
  const toArt = inverseBilinear(corners);
  const { width, height } = art;
  forSpans(picture, corners, (y, from, to) => {
    for (let x = from, at = from + y * picture.width; x < to; x++, at++) {
      const point = toArt(x + 0.5, y + 0.5);
      const column = Math.min(width - 1, (point.x * width) | 0);
      const row = Math.min(height - 1, (point.y * height) | 0);
      picture.pixels[at] = over(art.pixels[column + row * width], picture.pixels[at]);
    }
  });
}
