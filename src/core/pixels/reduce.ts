/**
 * Colour reduction: groups of colours are split where that removes most error, then refined by
 * k-means. It never dithers, since every speck would be a new pattern.
 */
import { maxBy, minBy } from '../collections';
import { channels, CLEAR } from './color';
import type { Color } from './color';
import { LINEAR } from './linear';
import { colorUses } from './palette';
import type { Raster } from './raster';

/** The least and the most colours that a picture can be reduced to. */
export const REDUCED_COLORS = [2, 256] as const;

/** Past this many colours, those that differ only in their low bits go together from the start. */
const MAX_BINS = 8192;
const ROUNDS = 8;
const AXES = [0, 1, 2, 3] as const;

interface ColorBin {
  /** The most used of the colours that it stands for. */
  readonly color: Color;
  readonly lab: Oklab;
  readonly weight: number;
}

type Group = readonly ColorBin[];

/** The result has only colours of the picture's own. Clear pixels stay clear, and count as one. */
export function reduceColors(picture: Raster, most: number): Raster {
  const uses = colorUses([picture]);
  if (uses.size <= most) return picture;
  const wanted = uses.delete(CLEAR) ? most - 1 : most;
  const { colorBins, keyOf } = binColors(uses);
  const replacements = new Map<number, Color>();
  for (const group of refined(split(colorBins, wanted))) {
    const { color } = representative(group);
    for (const bin of group) replacements.set(keyOf(bin.color), color);
  }
  const pixels = picture.pixels.map((color) =>
    color === CLEAR ? CLEAR : replacements.get(keyOf(color))!,
  );
  return { ...picture, pixels };
}

function binColors(uses: ReadonlyMap<Color, number>): {
  colorBins: ColorBin[];
  keyOf: (color: Color) => number;
} {
  for (let dropped = 0; ; dropped++) {
    const kept = ((255 << dropped) & 255) * 0x01010101;
    const keyOf = (color: Color): number => color & kept;
    const bins = new Map<number, { color: Color; top: number; all: number }>();
    for (const [color, count] of uses) {
      const bin = bins.get(keyOf(color)) ?? { color, top: 0, all: 0 };
      if (count > bin.top) [bin.color, bin.top] = [color, count];
      bin.all += count;
      if (bins.set(keyOf(color), bin).size > MAX_BINS) break;
    }
    if (bins.size > MAX_BINS) continue;
    // Weighted by the square root of area, or a wide sky would take all the colours.
    const colorBins = [...bins.values()].map(({ color, all }) => ({
      color,
      lab: toOklab(color),
      weight: Math.sqrt(all),
    }));
    return { colorBins, keyOf };
  }
}

function split(colorBins: Group, wanted: number): Group[] {
  const cuts = [bestCut(colorBins)];
  while (cuts.length < wanted) {
    const best = maxBy(cuts, ({ gain }) => gain);
    if (best.at === 0) break;
    const halves = [best.sorted.slice(0, best.at), best.sorted.slice(best.at)];
    cuts.splice(cuts.indexOf(best), 1, ...halves.map(bestCut));
  }
  return cuts.map(({ sorted }) => sorted);
}

/** The place along one axis where a cut removes most squared error. `at` is 0 if none does. */
function bestCut(group: Group): { sorted: Group; at: number; gain: number } {
  const mean = meanOf(group);
  const total = group.reduce((sum, { weight }) => sum + weight, 0);
  let best = { sorted: group, at: 0, gain: 0 };
  for (const axis of AXES) {
    const sorted = group.toSorted((a, b) => a.lab[axis] - b.lab[axis]);
    const deviation = [0, 0, 0, 0];
    for (let at = 1, before = 0; at < sorted.length; at++) {
      const { lab, weight } = sorted[at - 1];
      before += weight;
      for (const along of AXES) deviation[along] += weight * (lab[along] - mean[along]);
      const gain =
        deviation.reduce((sum, it) => sum + it * it, 0) * (1 / before + 1 / (total - before));
      if (gain > best.gain) best = { sorted, at, gain };
    }
  }
  return best;
}

function refined(start: Group[]): Group[] {
  let groups = start;
  for (let round = 0; round < ROUNDS; round++) {
    const means = groups.map(meanOf);
    const next = means.map((): ColorBin[] => []);
    for (const bin of groups.flat()) {
      next[means.indexOf(minBy(means, (mean) => squaredDistance(mean, bin.lab)))].push(bin);
    }
    if (next.some(({ length }) => length === 0)) break;
    groups = next;
  }
  return groups;
}

function representative(group: Group): ColorBin {
  const mean = meanOf(group);
  return minBy(group, ({ lab }) => squaredDistance(lab, mean));
}

function meanOf(group: Group): Oklab {
  const total = group.reduce((sum, { weight }) => sum + weight, 0);
  const along = (axis: number): number =>
    group.reduce((sum, { lab, weight }) => sum + lab[axis] * weight, 0) / total;
  return [along(0), along(1), along(2), along(3)];
}

/** L, a, b and opacity. Equal distances look about equally different. */
export type Oklab = readonly [number, number, number, number];

/** Ottosson's Oklab, scaled by opacity, since a colour matters less the less of it shows. */
function toOklab(color: Color): Oklab {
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

export function squaredDistance(a: Oklab, b: Oklab): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2;
}
