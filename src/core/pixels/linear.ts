/** Between the bytes of sRGB and shares of full light, in which light adds up. */

/** By a byte of sRGB: its share of full light. */
export const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => {
  const share = byte / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
});

/** The reverse of `LINEAR`. More than full light counts as full. */
export function byteOf(linear: number): number {
  const share = linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
  return Math.max(0, Math.min(255, Math.round(255 * share)));
}

/** Red, green and blue. */
export function linearChannels(color: number): [number, number, number] {
  return [LINEAR[color & 255], LINEAR[(color >>> 8) & 255], LINEAR[(color >>> 16) & 255]];
}
