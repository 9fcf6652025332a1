/** Colours for new sockets, which must show against the art that they mark and against each other. */
import { range } from '../../collections';
import { brightness, fromHex, fromHsv, toHex, toHsv } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { toneDistance, toneOf } from './edge-profile';
import type { Tone } from './edge-profile';

/** Grey art takes the first, which little art has. */
const MARKER_COLORS = [
  ...['#a578ff', '#f25fd6', '#ffa3c4', '#9230b8', '#dcc7ff', '#1fd5f5', '#f5506a', '#3d8bff'],
  ...['#ff9a2e', '#ffd028', '#c2f53a', '#1fe08f', '#b5e8ff', '#fff2a0', '#c4ffcf'],
  ...['#c2571a', '#0f8a6a', '#3348d6', '#b81f52'],
];
/** Of the art's own hue, for when none of those has it. */
const SHADES = [
  { saturation: 0.3, value: 1 },
  { saturation: 1, value: 0.6 },
];
/** In degrees. */
const SAME_HUE = 22;
/** In the units of `toneDistance`. Two shades of one material are mostly under half of it apart. */
const LEAST_CONTRAST = 36;
const LEAST_APART = 15;
/** Of 255. `toneDistance` makes light of brightness, as it must for shaded art. */
const LEAST_BRIGHTNESS_GAP = 85;
/** Below this, a colour has no hue to speak of. */
const LEAST_CHROMA = 0.2;
/** Enough to go round all hues, so some stand out from any art. */
const SPARE_TRIES = 24;
const GOLDEN_ANGLE = 137.5;

export function standsOut(socketColor: string, art: Color): boolean {
  const color = fromHex(socketColor);
  return (
    toneDistance(toneOf(color), toneOf(art)) >= LEAST_CONTRAST ||
    Math.abs(brightness(color) - brightness(art)) >= LEAST_BRIGHTNESS_GAP
  );
}

/** Of the free colours that stand out, the nearest in hue, so that grass still has a green. */
export function socketColorOn(art: Color, taken: readonly { color: string }[]): string {
  const { hue, saturation, value } = toHsv(art);
  const hasHue = saturation * value >= LEAST_CHROMA;
  const hueGap = (color: string): number => {
    const gap = Math.abs(toHsv(fromHex(color)).hue - hue);
    return hasHue ? Math.min(gap, 360 - gap) : 0;
  };
  const toneOfHex = (color: string): Tone => toneOf(fromHex(color));
  const isFree = (color: string): boolean =>
    taken.every((it) => toneDistance(toneOfHex(it.color), toneOfHex(color)) >= LEAST_APART);
  const byHue = MARKER_COLORS.toSorted((a, b) => hueGap(a) - hueGap(b));
  const found = [
    ...byHue.filter((color) => hueGap(color) <= SAME_HUE),
    ...(hasHue ? SHADES.map((shade) => toHex(fromHsv({ hue, ...shade, alpha: 1 }))) : []),
    ...byHue,
  ].find((color) => standsOut(color, art) && isFree(color));
  if (found) return found;
  const spares = range(SPARE_TRIES)
    .map((at) => spareSocketColor(taken.length + at))
    .filter((color) => standsOut(color, art));
  return spares.find((color) => taken.every((it) => it.color !== color)) ?? spares[0];
}

/** For when a palette has run out. Those with near numbers differ. */
export function spareSocketColor(number: number): string {
  return toHex(
    fromHsv({
      hue: (number * GOLDEN_ANGLE) % 360,
      saturation: [0.8, 0.35, 0.6][number % 3],
      value: [0.75, 0.95][number % 2],
      alpha: 1,
    }),
  );
}
