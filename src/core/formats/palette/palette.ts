/** Palettes as GIMP and Aseprite (.gpl) and Lospec (.hex) save them. */
import { checkNotEmpty, InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { parseHex, rgba, toHex } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { megabytes } from '../../words';

export function parsePalette(text: string): string[] {
  if (text.length > LIMITS.paletteBytes) {
    throw new InputError(`is larger than the limit of ${megabytes(LIMITS.paletteBytes)}`);
  }
  checkNotEmpty(text);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const isGimp = /^GIMP Palette/i.test(lines[0]);
  const hasAlpha = lines.some((line) => /^Channels:\s*RGBA/i.test(line));
  const isIdle = isGimp ? /^($|#|GIMP Palette|[a-z]+:)/i : /^($|;|\/\/)/;

  const colors = new Set<string>();
  for (const [index, line] of lines.entries()) {
    if (isIdle.test(line)) continue;
    const color = isGimp ? parseChannels(line, hasAlpha ? 4 : 3) : parseHex(line);
    if (color === undefined) {
      const expected = isGimp
        ? 'red, green and blue, each from 0 to 255'
        : 'a colour such as 4fb0e8';
      throw new InputError(`line ${index + 1}: must be ${expected}`);
    }
    if (colors.add(toHex(color)).size > LIMITS.palette) {
      throw new InputError(`has more colours than the limit of ${LIMITS.palette}`);
    }
  }
  if (colors.size === 0) throw new InputError('has no colours');
  return [...colors];
}

function parseChannels(line: string, count: number): Color | undefined {
  const bytes = line.split(/\s+/, count).map((word) => (/^\d+$/.test(word) ? Number(word) : NaN));
  if (bytes.length < count || !bytes.every((byte) => byte <= 255)) return undefined;
  const [red, green, blue, alpha = 255] = bytes;
  return rgba(red, green, blue, alpha);
}
