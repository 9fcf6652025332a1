import { channels, CLEAR, rgba } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { byteOf, linearOf } from '../../pixels/linear';
import type { Surface } from '../../models/model';
import { texelAt } from '../../render/rasterise';

/** Unlit and opaque, at a point given by the shares of a triangle's corners. CLEAR in a cut-out. */
export function surfaceColor(surface: Surface, triangle: number, blend: readonly number[]): Color {
  const { indices, colors, material } = surface;
  const blended = (values: Float32Array, channel: number): number =>
    blend.reduce((sum, it, at) => sum + it * values[3 * indices[3 * triangle + at] + channel], 0);
  const texel = channels(texelAt(surface, 3 * triangle, blend[1], blend[2]));
  if (texel[3] === 0) return CLEAR;
  const [red, green, blue] = [0, 1, 2].map((channel) =>
    byteOf(
      material.color[channel] * linearOf(texel[channel]) * (colors ? blended(colors, channel) : 1),
    ),
  );
  return rgba(red, green, blue, 255);
}
