/** A blurred summary of an edge's pixels, which ignores the grain of a texture. */
import type { Side } from '../../grid/cell-type';
import { ontoSide, SQUARE } from '../../grid/square/square-cell';
import { channels, rgba } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { pixelAt } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';

/** Red, green, blue and alpha, each from 0 to 100. The colours are scaled by the alpha. */
export type Tone = readonly number[];

/** The mean tones of overlapping stretches of an edge, clockwise round the tile. */
export type Profile = readonly Tone[];

/** Odd, so that one lies in the middle. */
const STRETCHES = 7;
/** As a share of the edge. */
const STRETCH_LENGTH = 0.25;

/** The outermost pixels of a side, clockwise. */
export function edgeLine(art: Raster, side: Side): readonly Color[] {
  const length = SQUARE.isHorizontal(side) ? art.width : art.height;
  const line = Array.from({ length }, (_, at) => ontoSide(art, side, { x: at, y: at }));
  return SQUARE.inReadingOrder(side, line).map(({ x, y }) => pixelAt(art, x, y));
}

export function profileOf(line: readonly Color[]): Profile {
  const tones = line.map(toneOf);
  const length = line.length * STRETCH_LENGTH;
  return Array.from({ length: STRETCHES }, (_, stretch) => {
    const start = (stretch * (line.length - length)) / (STRETCHES - 1);
    const cover = (at: number): number =>
      Math.max(0, Math.min(start + length, at + 1) - Math.max(start, at));
    return meanTone(
      tones,
      tones.map((_, at) => cover(at)),
    );
  });
}

export function toneOf(color: Color): Tone {
  const [red, green, blue, alpha] = channels(color);
  return [red, green, blue, 255].map((value) => (value * alpha * 100) / 255 ** 2);
}

/** The tone's colour at full opacity. */
export function colorOf([red, green, blue, alpha]: Tone): Color {
  const byte = (value: number): number => Math.round((255 * value) / (alpha || 1));
  return rgba(byte(red), byte(green), byte(blue), 255);
}

export function meanTone(tones: readonly Tone[], weights?: readonly number[]): Tone {
  const total = weights?.reduce((sum, weight) => sum + weight) ?? tones.length;
  return tones[0].map(
    (_, channel) =>
      tones.reduce((sum, tone, at) => sum + tone[channel] * (weights?.[at] ?? 1), 0) / total,
  );
}

export function meanProfile(profiles: readonly Profile[], weights?: readonly number[]): Profile {
  return profiles[0].map((_, stretch) =>
    meanTone(
      profiles.map((profile) => profile[stretch]),
      weights,
    ),
  );
}

/** From 0 to 100 or so. Shading changes lightness, so a change of hue counts for more. */
export function toneDistance(a: Tone, b: Tone): number {
  const red = a[0] - b[0];
  const green = a[1] - b[1];
  const blue = a[2] - b[2];
  return Math.sqrt(squaredDistance(red, green, blue, a[3] - b[3]));
}

/** The square of `toneDistance`, from the difference in each channel. */
export function squaredDistance(red: number, green: number, blue: number, alpha: number): number {
  const light = (red + green + blue) / 3;
  const hue = red * red + green * green + blue * blue - 3 * light * light;
  return 0.5 * light * light + 1.5 * hue + 0.5 * alpha * alpha;
}

/** How far apart they are at their worst stretch. */
export function profileDistance(a: Profile, b: Profile): number {
  return Math.max(...a.map((tone, at) => toneDistance(tone, b[at])));
}

/** Profiles packed side by side, since finding the nearest of thousands is most of the work. */
export class ProfileTable {
  private readonly values: Float64Array;
  private readonly stride: number;
  private count = 0;

  constructor(capacity: number, stretches: number) {
    this.stride = 4 * stretches;
    this.values = new Float64Array(capacity * this.stride);
  }

  set(row: number, profile: Profile): void {
    profile.forEach((tone, at) => this.values.set(tone, row * this.stride + 4 * at));
    this.count = Math.max(this.count, row + 1);
  }

  /** The row with the least profile distance below `within`. */
  nearest(profile: Profile, within: number): { row: number; distance: number } | undefined {
    const { values, stride, count } = this;
    const wanted = new Float64Array(stride);
    profile.forEach((tone, at) => wanted.set(tone, 4 * at));
    let [found, least] = [-1, within * within];
    for (let row = 0; row < count; row++) {
      let worst = 0;
      for (let at = 0, from = row * stride; at < stride && worst < least; at += 4, from += 4) {
        const squared = squaredDistance(
          values[from] - wanted[at],
          values[from + 1] - wanted[at + 1],
          values[from + 2] - wanted[at + 2],
          values[from + 3] - wanted[at + 3],
        );
        if (squared > worst) worst = squared;
      }
      if (worst < least) [found, least] = [row, worst];
    }
    return found < 0 ? undefined : { row: found, distance: Math.sqrt(least) };
  }
}
