import { channels } from './color';
import type { Color } from './color';

/** Lightness, two axes of hue, and opacity. Equal distances look about equally different. */
export type Look = readonly [number, number, number, number];

const LINEAR = Array.from({ length: 256 }, (_, byte) => {
  const level = byte / 255;
  return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
});

/** Ottosson's Oklab, scaled by opacity, since a colour matters less the less of it shows. */
export function lookOf(color: Color): Look {
  const [red, green, blue, alpha] = channels(color);
  const [r, g, b, opacity] = [LINEAR[red], LINEAR[green], LINEAR[blue], alpha / 255];
  const long = opacity * Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const medium = opacity * Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const short = opacity * Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  return [
    0.2104542553 * long + 0.793617785 * medium - 0.0040720468 * short,
    1.9779984951 * long - 2.428592205 * medium + 0.4505937099 * short,
    0.0259040371 * long + 0.7827717662 * medium - 0.808675766 * short,
    opacity,
  ];
}

export function squaredDistance(a: Look, b: Look): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2;
}
