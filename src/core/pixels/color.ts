/** A pixel's four bytes, R, G, B and A, read as one little-endian number. */
export type Color = number;

export const CLEAR: Color = 0;
export const WHITE: Color = 0xffffffff;

export function rgba(red: number, green: number, blue: number, alpha: number): Color {
  return alpha === 0 ? CLEAR : (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}

export function channels(color: Color): [red: number, green: number, blue: number, alpha: number] {
  return [color & 255, (color >>> 8) & 255, (color >>> 16) & 255, color >>> 24];
}

/** `top` laid over `bottom`. */
export function over(top: Color, bottom: Color): Color {
  if (top >>> 24 === 255 || bottom === CLEAR) return top;
  if (top === CLEAR) return bottom;
  const [above, below] = [channels(top), channels(bottom)];
  const showing = below[3] * (1 - above[3] / 255);
  const alpha = above[3] + showing;
  const mix = (at: number): number =>
    Math.round((above[at] * above[3] + below[at] * showing) / alpha);
  return rgba(mix(0), mix(1), mix(2), Math.round(alpha));
}

/** Channel by channel, opacity included. */
export function multiplied(a: Color, b: Color): Color {
  const product = (shift: number): number =>
    Math.round((((a >>> shift) & 255) * ((b >>> shift) & 255)) / 255);
  return rgba(product(0), product(8), product(16), product(24));
}

/** With its opacity multiplied by a share from 0 to 1. */
export function faded(color: Color, opacity: number): Color {
  return multiplied(color, rgba(255, 255, 255, Math.round(255 * opacity)));
}

/** From 0 to 255, as the eye sees it. */
export function brightness(color: Color): number {
  const [red, green, blue] = channels(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** From "#rrggbb" or "#rrggbbaa". */
export function fromHex(hex: string): Color {
  const byte = (at: number): number => parseInt(hex.slice(at, at + 2) || 'ff', 16);
  return rgba(byte(1), byte(3), byte(5), byte(7));
}

/** As people type it: with or without "#", in 3, 4, 6 or 8 digits. */
export function parseHex(text: string): Color | undefined {
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1];
  if (digits === undefined) return undefined;
  return fromHex(`#${digits.length > 4 ? digits : digits.replace(/./g, '$&$&')}`);
}

/** Leaves the alpha out when the colour is opaque. */
export function toHex(color: Color): string {
  const bytes = channels(color);
  const shown = bytes[3] === 255 ? bytes.slice(0, 3) : bytes;
  return `#${shown.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Hue is in degrees. The rest run from 0 to 1. */
export interface Hsv {
  readonly hue: number;
  readonly saturation: number;
  readonly value: number;
  readonly alpha: number;
}

export function toHsv(color: Color): Hsv {
  const [red, green, blue, alpha] = channels(color);
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const [sector, lead] =
    most === red ? [6, green - blue] : most === green ? [2, blue - red] : [4, red - green];
  const hue = range && (60 * (sector + lead / range)) % 360;
  return { hue, saturation: most && range / most, value: most / 255, alpha: alpha / 255 };
}

export function fromHsv({ hue, saturation, value, alpha }: Hsv): Color {
  const channel = (offset: number): number => {
    const sector = (offset + hue / 60) % 6;
    const fade = Math.max(0, Math.min(sector, 4 - sector, 1));
    return Math.round(255 * value * (1 - saturation * fade));
  };
  return rgba(channel(5), channel(3), channel(1), Math.round(255 * alpha));
}

const SUNLIGHT = [255, 252, 222];

/**
 * Lighter for an amount from 0 to 1, and darker for one below 0. Lights lean to yellow, and
 * shadows grow richer, since plain black would turn them to mud.
 */
export function shade(color: Color, amount: number): Color {
  const [red, green, blue, alpha] = channels(color);
  const shaded = (value: number, channel: number): number =>
    Math.round(
      amount >= 0
        ? value + (SUNLIGHT[channel] - value) * amount
        : 255 * (value / 255) ** (1 - amount) * (1 + 0.6 * amount),
    );
  return rgba(shaded(red, 0), shaded(green, 1), shaded(blue, 2), alpha);
}
