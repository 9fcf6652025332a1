/**
 * Colour reduction: groups of colours are split where that removes most error, then refined by
 * k-means. It never dithers, since every speck would be a new pattern.
 */
import { CLEAR } from './color';
import type { Color } from './color';
import { lookOf, squaredDistance } from './oklab';
import type { Look } from './oklab';
import { colorUses } from './palette';
import type { Raster } from './raster';

/** The least and the most colours that a picture can be reduced to. */
export const REDUCED_COLORS = [2, 256] as const;

/** Past this many colours, those that differ only in their low bits go together from the start. */
const MOST_SHADES = 8192;
const ROUNDS = 8;
const AXES = [0, 1, 2, 3] as const;

interface Shade {
  /** The most used of the colours that it stands for. */
  readonly color: Color;
  readonly look: Look;
  readonly weight: number;
}

type Group = readonly Shade[];

/** The result has only colours of the picture's own. Clear pixels stay clear, and count as one. */
export function reduceColors(picture: Raster, most: number): Raster {
  const uses = colorUses([picture]);
  if (uses.size <= most) return picture;
  const wanted = uses.delete(CLEAR) ? most - 1 : most;
  const { shades, keyOf } = shadesOf(uses);
  const replacements = new Map<number, Color>();
  for (const group of refined(split(shades, wanted))) {
    const { color } = representative(group);
    for (const shade of group) replacements.set(keyOf(shade.color), color);
  }
  const pixels = picture.pixels.map((color) =>
    color === CLEAR ? CLEAR : replacements.get(keyOf(color))!,
  );
  return { ...picture, pixels };
}

function shadesOf(uses: ReadonlyMap<Color, number>): {
  shades: Shade[];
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
      if (bins.set(keyOf(color), bin).size > MOST_SHADES) break;
    }
    if (bins.size > MOST_SHADES) continue;
    // By the root of its area, or a wide sky would take the colours that small flowers need.
    const shades = [...bins.values()].map(({ color, all }) => ({
      color,
      look: lookOf(color),
      weight: Math.sqrt(all),
    }));
    return { shades, keyOf };
  }
}

function split(shades: Group, wanted: number): Group[] {
  const cuts = [bestCut(shades)];
  while (cuts.length < wanted) {
    const best = cuts.reduce((a, b) => (b.gain > a.gain ? b : a));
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
    const sorted = group.toSorted((a, b) => a.look[axis] - b.look[axis]);
    const pull = [0, 0, 0, 0];
    for (let at = 1, before = 0; at < sorted.length; at++) {
      const { look, weight } = sorted[at - 1];
      before += weight;
      for (const along of AXES) pull[along] += weight * (look[along] - mean[along]);
      const gain = pull.reduce((sum, it) => sum + it * it, 0) * (1 / before + 1 / (total - before));
      if (gain > best.gain) best = { sorted, at, gain };
    }
  }
  return best;
}

function refined(start: Group[]): Group[] {
  let groups = start;
  for (let round = 0; round < ROUNDS; round++) {
    const means = groups.map(meanOf);
    const next = means.map((): Shade[] => []);
    for (const shade of groups.flat()) {
      next[indexOfLeast(means, (mean) => squaredDistance(mean, shade.look))].push(shade);
    }
    if (next.some(({ length }) => length === 0)) break;
    groups = next;
  }
  return groups;
}

function representative(group: Group): Shade {
  const mean = meanOf(group);
  return group[indexOfLeast(group, ({ look }) => squaredDistance(look, mean))];
}

function meanOf(group: Group): Look {
  const total = group.reduce((sum, { weight }) => sum + weight, 0);
  const along = (axis: number): number =>
    group.reduce((sum, { look, weight }) => sum + look[axis] * weight, 0) / total;
  return [along(0), along(1), along(2), along(3)];
}

function indexOfLeast<T>(items: readonly T[], measure: (item: T) => number): number {
  let [found, least] = [0, Infinity];
  for (let at = 0; at < items.length; at++) {
    const value = measure(items[at]);
    if (value < least) [found, least] = [at, value];
  }
  return found;
}
